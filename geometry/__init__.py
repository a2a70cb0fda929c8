"""Exact 2D collision geometry, on the standard library alone."""
