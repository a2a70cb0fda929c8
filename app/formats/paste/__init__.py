"""Shapes from coordinates as people have them: code, logs, tables, WKT, GeoJSON and SVG."""

from app.formats.paste.findings import Pose
from app.formats.paste.pasted import Pasted
from app.formats.paste.reader import read_shapes
from app.formats.paste.rounding import could_flip, rounding_warning

__all__ = ["Pasted", "Pose", "could_flip", "read_shapes", "rounding_warning"]
