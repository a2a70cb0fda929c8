"""Places labels so that they never cover each other or leave the picture, and keep off lines."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from app.render.painter import Font, Ink, Painter
from app.render.pixels import Pixel, Rect
from app.render.text import MONO_SMALL, text_width, wrap


class PixelLabel(NamedTuple):
    text: str
    at: Pixel
    color: int
    style: str
    away: Pixel | None


_Line = tuple[float, float, float, float, float, float, float, float, int]
"""Its bounds as in `_Box`, then its start, its offset to the end, and its weight."""
_Box = tuple[float, float, float, float]
"""A `Rect` as a plain tuple, which is several times quicker to make and to take apart."""
_Stretches = Iterable[tuple[Pixel, Pixel]]
_Bounded = TypeVar("_Bounded", _Box, _Line)


class _Style(NamedTuple):
    font: Font
    padding: Pixel
    distances: tuple[float, ...]
    essential: bool = False
    """With no room near its point, it goes wherever there is some."""


# In the order of placing: the ones that must stay close to their point choose first.
_STYLES = {
    "small": _Style(MONO_SMALL, Pixel(1, 1), (8.0, 15.0)),
    "boxed": _Style(Font("mono", 12), Pixel(7, 5), (12.0, 24.0, 42.0, 66.0, 96.0), True),
    "name": _Style(Font("bold", 19), Pixel(2, 1), (9.0, 22.0, 36.0), True),
    "symbol": _Style(Font("regular", 15), Pixel(2, 1), (6.0, 14.0), True),
    "other": _Style(Font("bold", 13), Pixel(2, 1), (7.0, 18.0)),
}
_ORDER = {name: place for place, name in enumerate(_STYLES)}
_TURNS = [
    (math.cos(angle), math.sin(angle))
    for eighths in (0, 1, -1, 2, -2, 3, -3, 4)
    for angle in [eighths * math.pi / 4]
]
LEADER_FROM = 30
"""A label further from its point than this is joined to it by a line."""
LINE_PITCH = 1.2
WIDEST_SHARE = 0.8
"""Of the picture. A wider label is broken into lines."""
NARROWEST = 105
MOST_TO_AVOID = 80
"""In a picture as full as this, a label far from its point would only confuse."""
STROKE_WEIGHT = 10
"""A label would rather cross this many of the figure's lines than one that the user drew."""
DETOUR = 2.5
"""How many times further than usual a label may go from its point, to get off such a line."""
FAR_PLACES = 14
"""How many places along each side of the picture are tried for a label that has no room nearby."""


class LabelBoard:
    def __init__(
        self, area: Rect, taken: Iterable[Rect], lines: _Stretches, strokes: _Stretches = ()
    ) -> None:
        """`lines` are the figure's, and `strokes` those of the user's arrows and pen."""
        self._screen, self._area = area, area.grown(-3)[:]
        self._taken: list[_Box] = [box[:] for box in taken]
        self._strokes = _weighted(strokes, STROKE_WEIGHT)
        self._lines = _weighted(lines, 1) + self._strokes

    @property
    def has_strokes(self) -> bool:
        return bool(self._strokes)

    def place_all(self, labels: Iterable[PixelLabel]) -> list[tuple[PixelLabel, Rect | None]]:
        ranked = self._narrowed(sorted(labels, key=lambda label: _ORDER[label.style]), WIDEST_SHARE)
        fixed = len(self._taken)
        placed = [(label, self.place(label)) for label in ranked]
        crowded_out = [
            label
            for label, box in placed
            if box is None and _STYLES[label.style].essential and self._screen.contains(label.at)
        ]
        if crowded_out and len(self._taken) <= MOST_TO_AVOID:
            del self._taken[fixed:]
            ranked.sort(key=lambda label: label not in crowded_out)
            ranked[: len(crowded_out)] = self._narrowed(crowded_out, 0.5)
            placed = [(label, self.place(label)) for label in ranked]
        return placed

    def _narrowed(self, labels: list[PixelLabel], share: float) -> list[PixelLabel]:
        widest = max(NARROWEST, (self._area[2] - self._area[0]) * share - 14)
        return [
            label
            if text_width(label.text, font := _STYLES[label.style].font) <= widest
            else label._replace(text="\n".join(wrap(label.text.replace("\n", " "), font, widest)))
            for label in labels
        ]

    def place(self, label: PixelLabel) -> Rect | None:
        """Claim the best free spot. A label with none, or whose point is off screen, gets None."""
        if not self._screen.contains(label.at):
            return None
        distances = _STYLES[label.style].distances
        best = self._search_nearby(label, distances) or self._search_everywhere(label)
        if best and self._strokes and _lines_through(best, self._strokes):
            further = self._search_nearby(label, [DETOUR * one for one in distances])
            if further and not _lines_through(further, self._strokes):
                best = further
        if best is not None:
            self._taken.append((best.left - 1, best.top - 1, best.right + 1, best.bottom + 1))
        return best

    def _search_nearby(self, label: PixelLabel, distances: Sequence[float]) -> Rect | None:
        width, height = _size(label.text, label.style)
        x, y, reach = label.at.x, label.at.y, distances[-1] + 1
        around = x - width - reach, y - height - reach, x + width + reach, y + height + reach
        taken, lines = _near(around, self._taken), _near(around, self._lines)
        return _best_box(_candidates(label, distances), self._area, taken, lines)

    def _search_everywhere(self, label: PixelLabel) -> Rect | None:
        if not _STYLES[label.style].essential or len(self._taken) > MOST_TO_AVOID:
            return None
        (width, height), area = _size(label.text, label.style), Rect(*self._area)
        shares = [index / FAR_PLACES for index in range(FAR_PLACES + 1)]
        lefts = (round(area.left + 1 + (area.width - width - 2) * share) for share in shares)
        tops = [round(area.top + 1 + (area.height - height - 2) * share) for share in shares]
        boxes = (Rect(left, top, left + width, top + height) for left in lefts for top in tops)
        free = (box for box in boxes if _is_free(box, area, self._taken))
        nearest = sorted(free, key=lambda box: _leader_length(label, box))[:FAR_PLACES]
        return min(
            nearest,
            key=lambda box: _leader_length(label, box) + 12 * _lines_through(box, self._lines),
            default=None,
        )


def _weighted(stretches: _Stretches, weight: int) -> list[_Line]:
    lines = []
    for start, end in stretches:
        x0, y0, x1, y1 = start.x, start.y, end.x, end.y
        left, right = (x0, x1) if x0 < x1 else (x1, x0)
        top, bottom = (y0, y1) if y0 < y1 else (y1, y0)
        lines.append((left, top, right, bottom, x0, y0, x1 - x0, y1 - y0, weight))
    return lines


@lru_cache(maxsize=256)
def _size(text: str, style: str) -> tuple[float, float]:
    font, padding, *_ = _STYLES[style]
    lines = text.split("\n")
    width = max([text_width(line, font) for line in lines])
    height = font.size * (1 + LINE_PITCH * (len(lines) - 1))
    return width + 2 * padding.x, height + 2 * padding.y


def _nearest_in(box: Rect, point: Pixel) -> Pixel:
    return Pixel(max(box.left, min(box.right, point.x)), max(box.top, min(box.bottom, point.y)))


def _leader_length(label: PixelLabel, box: Rect) -> float:
    return math.dist(_nearest_in(box, label.at), label.at)


def _near(box: _Box, things: list[_Bounded]) -> list[_Bounded]:
    left, top, right, bottom = box
    return [t for t in things if left < t[2] and t[0] < right and t[1] < bottom and top < t[3]]


def _best_box(
    candidates: Iterable[tuple[_Box, float]], area: _Box, taken: list[_Box], lines: list[_Line]
) -> Rect | None:
    best, best_cost = None, math.inf
    for box, penalty in candidates:
        if penalty >= best_cost:
            break
        if _is_free(box, area, taken):
            cost = penalty + _lines_through(box, lines, best_cost - penalty)
            if cost < best_cost:
                best, best_cost = box, cost
                if cost == penalty:
                    break
    return None if best is None else Rect(*best)


def _is_free(box: _Box, area: _Box, taken: Iterable[_Box]) -> bool:
    left, top, right, bottom = box
    if left < area[0] or top < area[1] or right > area[2] or bottom > area[3]:
        return False
    for other in taken:
        if other[0] < right and left < other[2] and other[1] < bottom and top < other[3]:
            return False
    return True


def _lines_through(box: _Box, lines: Iterable[_Line], too_many: float = math.inf) -> int:
    """The count stops once it is past `too_many`."""
    left, top, right, bottom = box
    half_width, half_height = (right - left) * 0.5 + 2.0, (bottom - top) * 0.5 + 2.0
    x, y = (left + right) * 0.5, (top + bottom) * 0.5
    count = 0
    for line in lines:
        if line[0] < right and left < line[2] and line[1] < bottom and top < line[3]:
            x0, y0, x1, y1, from_x, from_y, dx, dy, weight = line
            reach = half_width * (y1 - y0) + half_height * (x1 - x0)
            if -reach < (x - from_x) * dy - (y - from_y) * dx < reach:
                count += weight
                if count > too_many:
                    break
    return count


def _candidates(label: PixelLabel, distances: Sequence[float]) -> Iterator[tuple[_Box, float]]:
    """Boxes around the label's point, from the most preferred to the least."""
    width, height = _size(label.text, label.style)
    half_width, half_height = width / 2, height / 2
    x, y, away = label.at.x, label.at.y, label.away
    if away is None and label.style in ("name", "other"):
        yield (x - half_width, y - half_height, x + half_width, y + half_height), 0.0
    length = away.length if away else 0.0
    away_x, away_y = (away.x / length, away.y / length) if away and length else (0.0, -1.0)
    penalty = 0.0
    for distance in distances:
        for cos, sin in _TURNS:
            dx, dy = away_x * cos - away_y * sin, away_x * sin + away_y * cos
            # Far enough out that the box's nearest side or corner is `distance` from the point.
            out_x, out_y = dx * 1.6, dy * 1.6
            out_x = -1.0 if out_x < -1.0 else 1.0 if out_x > 1.0 else out_x
            out_y = -1.0 if out_y < -1.0 else 1.0 if out_y > 1.0 else out_y
            left = (x + dx * distance + half_width * out_x - half_width + 0.5) // 1.0
            top = (y + dy * distance + half_height * out_y - half_height + 0.5) // 1.0
            yield (left, top, left + width, top + height), penalty
            penalty += 0.04


def draw_labels(
    painter: Painter, board: LabelBoard, labels: Sequence[PixelLabel], background: int
) -> None:
    placed = [(label, box) for label, box in board.place_all(labels) if box]
    for label, box in placed:
        # Only these are ever set far from their point.
        if _STYLES[label.style].essential or board.has_strokes:
            near = LEADER_FROM if label.style == "boxed" else _STYLES[label.style].distances[-1] + 8
            if _leader_length(label, box) > near:
                painter.line(label.at, _nearest_in(box, label.at), Ink(label.color, 0.5, 1.0))
    for label, box in placed:
        painter.part(_draw_label, label.text, label.style, label.color, box, background)


def _draw_label(
    painter: Painter, text: str, style: str, color: int, box: Rect, background: int
) -> None:
    if style == "boxed":
        painter.rounded(box, 6, Ink(background, 0.94))
        painter.rounded(box, 6, Ink(color, 0.5, 1.0))
    font, lines, (x, y) = _STYLES[style].font, text.split("\n"), box.center
    for index, line in enumerate(lines):
        below = (index - (len(lines) - 1) / 2) * font.size * LINE_PITCH
        painter.text(line, x, y + below, font, color, "center")
