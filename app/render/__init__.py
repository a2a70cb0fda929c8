"""Turns marks into pixels or vectors: camera, themes, labels and the painter."""
