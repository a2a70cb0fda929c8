"""Concave shapes: their convex pieces, their Minkowski difference and their MTV."""
