"""A very long line is painted in a quicker way, and looks nearly the same."""

import math
import random

import pytest
from PIL import ImageChops, ImageStat

from app.render.painter import Ink
from app.render.pixels import Pixel
from app.render.skia_backend import painter
from tests.geometry.samples import star
from tests.ui.screen import PlainSurface, picture_on


def darkness(ink, scale):
    points, surface = star(random.Random(1), 512).points, PlainSurface((800, 800))
    zoom = 390 / scale / max(point.length for point in points)
    brush = surface.painter(scale)
    brush.fill(painter.Rect(0, 0, 800, 800), 0xFFFFFF)
    brush.path([Pixel(400 / scale + x * zoom, 400 / scale + y * zoom) for x, y in points], ink)
    return ImageChops.invert(picture_on(surface).convert("L"))


@pytest.mark.parametrize("scale", [1.0, 2.0])
@pytest.mark.parametrize("ink", [Ink(0, 1.0, 2.0), Ink(0, 0.25, 7.0)])
def test_it_has_the_same_weight_in_the_same_places(ink, scale, monkeypatch):
    quick = darkness(ink, scale)
    monkeypatch.setattr(painter, "LONG_LINE", math.inf)
    plain = darkness(ink, scale)
    (weight,), (error,) = (
        ImageStat.Stat(picture).sum for picture in (plain, ImageChops.difference(plain, quick))
    )
    assert 0 < error < 0.12 * weight
