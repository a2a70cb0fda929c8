"""Pixels in memory that the X server shares, so that showing a patch takes no copy of ours.

It has a connection of its own, since a failed attempt to share closes the one that made it.
"""

import ctypes
import mmap
import os
from collections.abc import Sequence
from typing import Any

from app.render.tiles import Patch

Z_PIXMAP = 2
DEPTH, MASKS = 24, (0xFF0000, 0x00FF00, 0x0000FF)


class _Cookie(ctypes.Structure):
    """Stands for a request that has been sent."""

    _fields_ = (("sequence", ctypes.c_uint),)


class _Handle(ctypes.c_void_p):
    """Unlike a plain `c_void_p`, a result of this type stays a pointer."""


def _function(library: str, name: str, result: Any = _Cookie) -> Any:
    function = getattr(ctypes.CDLL(library), name)
    function.restype = result
    return function


class SharedMemory:
    def __init__(self, native: Any) -> None:
        """Raises OSError where memory cannot be shared, as with a display on another machine."""
        visual = native.config.get_visual_info()
        if (visual.depth, (visual.red_mask, visual.green_mask, visual.blue_mask)) != (DEPTH, MASKS):
            raise OSError("the display's pixels are not BGRA")
        xcb, shm = "libxcb.so.1", "libxcb-shm.so.0"
        self._new_id = _function(xcb, "xcb_generate_id", ctypes.c_uint)
        self._error_of = _function(xcb, "xcb_request_check", ctypes.c_void_p)
        self._is_closed = _function(xcb, "xcb_connection_has_error", ctypes.c_int)
        self._attach = _function(shm, "xcb_shm_attach_fd_checked")
        self._detach = _function(shm, "xcb_shm_detach")
        self._put = _function(shm, "xcb_shm_put_image")
        self._nothing = _function(xcb, "xcb_no_operation_checked")
        self._server = _function(xcb, "xcb_connect", _Handle)(None, None)
        self._native, self._size = native, (0, 0)
        self._segment, self._context = 0, self._new_id(self._server)
        self.memory((1, 1))
        _function(xcb, "xcb_create_gc")(self._server, self._context, native._view, 0, None)
        native.context.flip = lambda: None  # OpenGL's own empty picture would cover ours.

    def memory(self, size: tuple[int, int]) -> mmap.mmap:
        if self._segment:
            self._detach(self._server, self._segment)
        file = os.memfd_create("sepaxis")
        os.ftruncate(file, 4 * size[0] * size[1])
        pixels = mmap.mmap(file, 0)
        self._size, self._segment = size, self._new_id(self._server)
        request = self._attach(self._server, self._segment, file, True)  # This closes the file.
        if self._error_of(self._server, request) or self._is_closed(self._server):
            raise OSError("the X server would not share memory")
        return pixels

    def show(self, patches: Sequence[Patch]) -> None:
        target = self._server, self._native._view, self._context, *self._size
        source = DEPTH, Z_PIXMAP, False, self._segment, 0
        for patch in patches:
            self._put(*target, *patch, *patch[:2], *source)
        # This waits until the server has read them, after which they may be painted over.
        self._error_of(self._server, self._nothing(self._server))
