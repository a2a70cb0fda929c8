"""Vectors, boxes and shapes, and the cleaned outlines that the algorithms work on."""

from geometry.shapes.model import Circle, Polygon, Segment, Shape

__all__ = ["Circle", "Polygon", "Segment", "Shape"]
