"""Places to paint that need no display: pixels, PNG, SVG and PDF."""

import io
from collections.abc import Iterable
from typing import Any

import skia

from app.render.painter import Draw
from app.render.skia_backend.painter import SkiaPainter

Size = tuple[float, float]


def pixel_size(size: Size, scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def bgra(width: int, height: int) -> Any:
    return skia.ImageInfo.Make(width, height, skia.kBGRA_8888_ColorType, skia.kPremul_AlphaType)


def image(draw: Draw, size: Size, scale: float) -> Any:
    surface = skia.Surface.MakeRaster(bgra(*pixel_size(size, scale)))
    draw(SkiaPainter(surface.getCanvas(), scale))
    return surface.makeImageSnapshot()


def rgba(draw: Draw, size: Size, scale: float = 1.0) -> bytes:
    """Rows of straight RGBA bytes, `pixel_size(size, scale)` large."""
    pixels = image(draw, size, scale).toarray(
        colorType=skia.kRGBA_8888_ColorType, alphaType=skia.kUnpremul_AlphaType
    )
    return bytes(pixels.tobytes())


def png(draw: Draw, size: Size, scale: float = 1.0) -> bytes:
    """Encoded by Pillow, which lets other threads run meanwhile. Skia's encoder does not."""
    from PIL import Image  # Most starts never export.

    file = io.BytesIO()
    pixels = rgba(draw, size, scale)
    Image.frombuffer("RGBA", pixel_size(size, scale), pixels).save(file, "PNG")
    return file.getvalue()


def svg(draw: Draw, size: Size, scale: float = 1.0) -> bytes:
    """Text becomes outlines, so the file needs no fonts."""
    stream = skia.DynamicMemoryWStream()
    bounds = skia.Rect.MakeWH(*pixel_size(size, scale))
    canvas = skia.SVGCanvas.Make(bounds, stream, skia.SVGCanvas.kConvertTextToPaths_Flag)
    draw(SkiaPainter(canvas, scale))
    del canvas  # Only this writes the closing tag.
    return bytes(stream.detachAsData())


def pdf(pages: Iterable[Draw], size: Size, scale: float = 1.0) -> bytes:
    """A page for each draw function, `size` times `scale` points large."""
    stream = skia.DynamicMemoryWStream()
    document = skia.PDF.MakeDocument(stream)
    try:
        for draw in pages:
            draw(SkiaPainter(document.beginPage(size[0] * scale, size[1] * scale), scale))
            document.endPage()
    except BaseException:
        # Left open, it would write to the stream after that is gone, and crash Python.
        document.close()
        raise
    document.close()
    return bytes(stream.detachAsData())
