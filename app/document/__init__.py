"""The immutable scene, edits as pure functions, the undo history and the schema."""
