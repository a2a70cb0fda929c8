"""What commands and buttons do, as functions of the session."""
