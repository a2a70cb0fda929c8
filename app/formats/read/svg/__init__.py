"""Shapes from an SVG drawing, a few of its elements, or the data of one path."""

from app.formats.read.svg.drawing import ELEMENT_MARK, PATH_MARK, read

__all__ = ["ELEMENT_MARK", "PATH_MARK", "read"]
