"""Godot's scenes and resources (.tscn, .tres), whole or in part. Shapes keep local coordinates."""

from app.formats.read.godot.colliders import read
from app.formats.read.godot.sections import MARK

__all__ = ["MARK", "read"]
