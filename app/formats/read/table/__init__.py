"""Shapes from spreadsheet columns, CSV and printed tables."""

from app.formats.read.table.rows import read

__all__ = ["read"]
