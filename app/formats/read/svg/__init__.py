"""Shapes from an SVG drawing, a few of its elements, or the data of one path."""

from app.formats.read.svg.drawing import MARK, read

__all__ = ["MARK", "read"]
