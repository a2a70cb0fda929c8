"""The window: tools, commands, widgets and panels. Only `desktop` needs a display."""
