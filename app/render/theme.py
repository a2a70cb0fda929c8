"""Colours, as 0xRRGGBB. The pair's blue and orange stay distinct for colour-blind viewers."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from app.document.scene import Scene
from app.explain.roles import Role

LEAST_CONTRAST = 3.5
Palette = Mapping[Role, int]


@dataclass(frozen=True, eq=False)
class Theme:
    """It is compared by identity, since every control on screen is looked up by its theme."""

    name: str
    canvas: int
    panel: int
    raised: int
    """Behind a hovered or chosen row."""
    border: int
    grid: int
    origin: int
    ink: int
    muted: int
    first: int
    second: int
    shared: int
    other: int
    good: int
    wrong: int
    weight: float = 1.0
    """Multiplies the width of strokes on the canvas."""

    def color_for(self, text: str | None, default: int) -> int:
        """A user's own colour, moved towards the ink only as far as it takes to be legible."""
        return _legible(color_of(text), self.panel, self.ink) if text else default

    def palette(self, scene: Scene) -> Palette:
        """Each role's colour. A shape keeps its colour when the pair is swapped."""
        a, b = self.first, self.second
        if focus := scene.focus:
            if not scene.has_first_color(focus[0].name):
                a, b = b, a
            # Two shapes of one colour could not be told apart in the working.
            own = focus[1].color if focus[1].color != focus[0].color else None
            a, b = self.color_for(focus[0].color, a), self.color_for(own, b)
        elif scene.items and not scene.asks_broad_phase:
            a = self.color_for(scene.in_focus[0].color, a)
        return {
            Role.A: a,
            Role.B: b,
            Role.SHARED: self.shared,
            Role.OTHER: self.other,
            Role.INK: self.ink,
            Role.MUTED: self.muted,
            Role.GOOD: self.good,
            Role.WRONG: self.wrong,
            Role.PAPER: self.canvas,
        }


def blend(color: int, other: int, share: float) -> int:
    return sum(
        round((color >> shift & 255) * (1 - share) + (other >> shift & 255) * share) << shift
        for shift in (0, 8, 16)
    )


@lru_cache(maxsize=8)
def for_enlarging(theme: Theme) -> Theme:
    """For a canvas that is drawn twice as large for its labels' sake. Its lines need less."""
    return replace(theme, weight=0.75, grid=blend(theme.grid, theme.canvas, 0.35))


def contrast(color: int, other: int) -> float:
    """The WCAG ratio, from 1 to 21."""

    def luminance(rgb: int) -> float:
        channels = ((rgb >> shift & 255) / 255 for shift in (16, 8, 0))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return float(0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05)

    darker, lighter = sorted((luminance(color), luminance(other)))
    return lighter / darker


@lru_cache(maxsize=256)
def _legible(color: int, background: int, ink: int) -> int:
    shades = (blend(color, ink, tenths / 10) for tenths in range(11))
    return next(shade for shade in shades if contrast(shade, background) >= LEAST_CONTRAST)


def color_of(text: str) -> int:
    """A scene's "#rrggbb" as a number."""
    digits = text.removeprefix("#")
    if len(digits) == 3:
        digits = "".join(digit * 2 for digit in digits)
    return int(digits[:6], 16)


LIGHT = Theme(
    "light",
    canvas=0xFBFBF9,
    panel=0xFFFFFF,
    raised=0xF0F1F5,
    border=0xE1E3E8,
    grid=0xEEEEEB,
    origin=0xD0D0CC,
    ink=0x1B1E25,
    muted=0x646B7A,
    first=0x1F6FD6,
    second=0xBA5A06,
    shared=0xC2257A,
    other=0x7B8494,
    good=0x0B7D62,
    wrong=0xCF2A27,
)
DARK = Theme(
    "dark",
    canvas=0x14161A,
    panel=0x1B1E25,
    raised=0x2A2F39,
    border=0x2F343F,
    grid=0x1E2127,
    origin=0x383D48,
    ink=0xE9EBF0,
    muted=0x9BA3B2,
    first=0x62A8FF,
    second=0xFFA552,
    shared=0xFF6FB5,
    other=0x838C9C,
    good=0x45D3A8,
    wrong=0xFF6B61,
)
CONTRAST = Theme(
    "contrast",
    canvas=0xFFFFFF,
    panel=0xFFFFFF,
    raised=0xE6E8EC,
    border=0x8A8F99,
    grid=0xE4E4E4,
    origin=0x9A9A9A,
    ink=0x000000,
    muted=0x3A3F48,
    first=0x0055B8,
    second=0xA84A00,
    shared=0x86106B,
    other=0x555B66,
    good=0x00634F,
    wrong=0xAD0E0E,
    weight=1.25,
)
THEMES = {theme.name: theme for theme in (LIGHT, DARK, CONTRAST)}
