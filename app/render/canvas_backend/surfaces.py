"""Places to paint in a browser: the page's canvas, pixels and PNG."""

import struct
import zlib

from app.render.canvas_backend.easel import the_easel
from app.render.canvas_backend.painter import CanvasPainter, painted
from app.render.painter import Draw
from app.render.pixels import Rect
from geometry.pacing import pausing

Size = tuple[float, float]


def pixel_size(size: Size, scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def show(draw: Draw, size: Size, scale: float) -> None:
    painter = painted(draw, scale)
    the_easel().show(*painter.calls, *pixel_size(size, scale))


def image(draw: Draw, size: Size, scale: float) -> object:
    """For a `Layer`."""
    return CanvasPainter(scale).record(Rect(0, 0, *size), draw).image


def rgba(draw: Draw, size: Size, scale: float = 1.0) -> bytes:
    """Rows of straight RGBA bytes, `pixel_size(size, scale)` large."""
    painter = painted(draw, scale)
    return bytes(the_easel().pixels(*painter.calls, *pixel_size(size, scale)).to_bytes())


def png(draw: Draw, size: Size, scale: float = 1.0) -> bytes:
    """Encoded here, since not every browser lets Python wait for the canvas's own encoder."""
    (width, height), pixels = pixel_size(size, scale), rgba(draw, size, scale)
    stream, stride = zlib.compressobj(), 4 * width
    starts = pausing(range(0, len(pixels), stride), 16)
    rows = b"".join(stream.compress(b"\0" + pixels[at : at + stride]) for at in starts)
    header = struct.pack(">IIBBBBB", width, height, 8, 6, 0, 0, 0)  # 8 bits a channel, RGBA.
    chunks = b"IHDR" + header, b"IDAT" + rows + stream.flush(), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
