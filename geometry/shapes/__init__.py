"""Vectors, boxes and shapes, and the cleaned outlines that the algorithms work on."""

from geometry.shapes.model import (
    Capsule,
    Circle,
    Polygon,
    RoundedPolygon,
    Segment,
    Shape,
    shape_around,
)

__all__ = ["Capsule", "Circle", "Polygon", "RoundedPolygon", "Segment", "Shape", "shape_around"]
