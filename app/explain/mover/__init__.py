"""One shape against all the others."""
