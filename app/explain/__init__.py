"""Turns a geometry result into words and marks. It decides nothing itself."""
