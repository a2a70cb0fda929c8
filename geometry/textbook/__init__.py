"""The algorithms as a textbook gives them, one to a file."""
