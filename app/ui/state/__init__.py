"""The parts of a session. Each owns its state: others read it, and call methods to change it."""
