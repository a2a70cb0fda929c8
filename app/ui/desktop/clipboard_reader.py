"""A program that prints the clipboard's text in UTF-8. It imports little, so it starts quickly."""

import os
import sys
import threading

LONGEST_LIFE = 30.0
"""pyglet would wait for ever, even once the window that asked has gone."""


def clipboard_text() -> str:
    try:
        import copykitten
    except ImportError:
        return _through_pyglet()
    try:
        return copykitten.paste()
    except copykitten.CopykittenError as error:
        return "" if "empty" in str(error) else _through_pyglet()


def _through_pyglet() -> str:
    import pyglet

    pyglet.options.shadow_window = False
    return "".join(pyglet.window.Window(1, 1, visible=False).get_clipboard_text() or "")


if __name__ == "__main__":
    limit = threading.Timer(LONGEST_LIFE, os._exit, [1])
    limit.daemon = True
    limit.start()
    sys.stdout.buffer.write(clipboard_text().encode(errors="replace"))
