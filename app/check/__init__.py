"""Testing a user's own collision function against the exact answers."""
