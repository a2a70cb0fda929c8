"""The writers. `export.py` has the table of them."""
