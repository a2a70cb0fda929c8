"""The parts of a session: the document, the view, playback, and what is kept on disk."""
