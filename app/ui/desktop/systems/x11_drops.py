"""Mends dropping files on X11.

pyglet 2.1 raises when the source offers three formats or fewer, or none that is a file. It
reads nothing when the source calls its list of files text, and never says that the drop is over.
It also garbles a name that is not UTF-8.
"""

import os
from ctypes import byref
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

from pyglet.libs.x11 import xlib


def mend_drops(window: Any) -> None:
    atoms = window._xdnd_atoms
    enter, drop = window._event_drag_enter, window._event_drag_drop
    read = window.get_single_property

    def on_enter(event: Any) -> None:
        source, flags, *formats = event.xclient.data.l
        if flags & 1:  # The formats are in a list of their own, which pyglet reads well.
            enter(event)
            return
        files = atoms["text/uri-list"]
        window._xdnd_source, window._xdnd_version = source, flags >> 24
        window._xdnd_format = files if files in formats else None

    def on_drop(event: Any) -> None:
        if window._xdnd_format:
            drop(event)
        else:
            finish(accepted=False)

    def read_property(owner: int, name: int, kind: int) -> Any:
        return read(owner, name, xlib.AnyPropertyType if name == atoms["XdndSelection"] else kind)

    def finish(accepted: bool) -> None:
        reply = xlib.XEvent()
        reply.xclient.type, reply.xclient.format = xlib.ClientMessage, 32
        reply.xclient.message_type = atoms["XdndFinished"]
        reply.xclient.window = window._xdnd_source
        reply.xclient.data.l[:3] = window._window, accepted, atoms["XdndActionCopy"] * accepted
        xlib.XSendEvent(window._x_display, window._xdnd_source, False, 0, byref(reply))
        xlib.XFlush(window._x_display)

    window._event_drag_enter, window._event_drag_drop = on_enter, on_drop
    window.get_single_property, window.parse_filenames = read_property, paths_in
    window.push_handlers(on_file_drop=lambda *_: finish(accepted=True))


def paths_in(uri_list: str) -> list[str]:
    uris = filter(None, uri_list.splitlines())
    return [os.fsdecode(unquote_to_bytes(urlsplit(uri).path)) for uri in uris]
