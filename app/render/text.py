"""The type styles, and fitting text into a width."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from app.render.painter import Font

TITLE = Font("bold", 19)
HEADING = Font("bold", 10.5)
STRONG = Font("bold", 13.5)
BODY = Font("regular", 13.5)
SMALL = Font("regular", 12)
MONO = Font("mono", 13)
MONO_SMALL = Font("mono", 11)
LINE_HEIGHT = 1.45
_PLAIN_SPACE = re.compile(r"(?<![=×<>≤≥+−/]) (?![=×<>≤≥+/] |− |-?−?[\d.e-]+[\])])")
"""A space that is not beside an operator or inside a pair of numbers."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
"""They are part of the spelling in Persian."""

_measure: Callable[[str, Font], float] | None = None
_shaped_carets: Callable[[str, Font], Sequence[float]] | None = None


def measure_text_with(
    measure: Callable[[str, Font], float],
    shaped_carets: Callable[[str, Font], Sequence[float]] | None = None,
) -> None:
    """A back end calls this as it loads, since only it knows how wide it will draw a text.

    One that draws Arabic and Hebrew from the right also gives their `caret_offsets`.
    """
    global _measure, _shaped_carets
    _measure, _shaped_carets = measure, shaped_carets
    for remembered in (text_width, wrap, elide, shrunk):
        remembered.cache_clear()


def printable(text: str) -> str:
    """Of the same length, with spaces for control characters.

    Python reads the bytes of a file name that are not UTF-8 as surrogates. They become �.
    """
    if text.isprintable():
        return text
    text = _SURROGATE.sub("�", text)
    return "".join(char if char.isprintable() or char in _JOINERS else " " for char in text)


def is_right_to_left(text: str) -> bool:
    """Whether any of it is."""
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def caret_offsets(text: str, font: Font) -> Sequence[float]:
    """How far from the text's left edge the caret is before each character, and after the last."""
    if _shaped_carets and is_right_to_left(text):
        return _shaped_carets(text, font)
    return list(accumulate((text_width(char, font) for char in text), initial=0.0))


@lru_cache(maxsize=4096)
def text_width(text: str, font: Font) -> float:
    if _measure is None:
        raise RuntimeError("text cannot be measured until a painter's back end is loaded")
    return _measure(text, font)


@lru_cache(maxsize=512)
def wrap(text: str, font: Font, width: float) -> tuple[str, ...]:
    """Lines no wider than `width`. A word that is wider still is broken."""
    lines = []
    for paragraph in text.split("\n"):
        if len(paragraph) < 200 and text_width(paragraph, font) <= width:
            lines.append(paragraph)
            continue
        line, used, space = "", 0.0, text_width(" ", font)
        for word in _words(paragraph, font, width):
            if line and used + space + text_width(word, font) > width:
                lines.append(line)
                line, used = "", 0.0
            while len(word) > 1 and text_width(word[:400], font) > width:
                fitting = max(1, _fitting(word, font, width))
                lines.append(word[:fitting])
                word = word[fitting:]
            used += text_width(word, font) + (space if line else 0)
            line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=512)
def elide(text: str, font: Font, width: float) -> str:
    if text_width(text[:400], font) <= width:
        return text
    return text[: _fitting(text, font, width, "…")] + "…"


@lru_cache(maxsize=512)
def shrunk(text: str, font: Font, width: float, smallest: float = 10) -> Font:
    """The font at the largest size at which the text fits on a line, down to `smallest`."""
    natural = text_width(text, font)
    if natural <= width:
        return font
    return Font(font.face, max(smallest, int(font.size * width / natural * 2) / 2))


def _words(paragraph: str, font: Font, width: float) -> Iterator[str]:
    """A short formula counts as one word, so that a line does not end in the middle of it."""
    for phrase in _PLAIN_SPACE.split(paragraph):
        yield from [phrase] if text_width(phrase[:400], font) <= width * 0.75 else phrase.split(" ")


def _fitting(text: str, font: Font, width: float, ending: str = "") -> int:
    """How many characters fit. Arabic letters change width as they join, so measure them whole."""
    text = text[:400]

    def width_of(count: int) -> float:
        return text_width(text[:count] + ending, font)

    # Most letters are about as wide as each other, so the answer is seldom far from this guess.
    count = max(0, min(len(text), int(len(text) * width / (width_of(len(text)) or 1.0))))
    while count and width_of(count) > width:
        count -= 1
    while count < len(text) and width_of(count + 1) <= width:
        count += 1
    return count
