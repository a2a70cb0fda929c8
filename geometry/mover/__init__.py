"""One shape against all the others of a level. `Level` offers these questions."""
