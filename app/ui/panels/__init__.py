"""The fixed parts of the window, drawn afresh from the session in every frame."""
