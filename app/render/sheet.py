"""Sets out sections of working from top to bottom, for the inspector and for figures."""

from collections.abc import Iterable
from typing import assert_never

from app.explain.blocks import (
    Block,
    Code,
    Fact,
    Formula,
    Gauge,
    Headline,
    Note,
    PaperTable,
    Section,
    Table,
)
from app.explain.numbers import number
from app.explain.roles import PAIR_ROLES, Role
from app.render.painter import Font, Ink, Painter
from app.render.pixels import Pixel, Rect
from app.render.text import (
    BODY,
    HEADING,
    LINE_HEIGHT,
    MONO,
    MONO_SMALL,
    SMALL,
    TITLE,
    elide,
    shrunk,
    text_width,
    wrap,
)
from app.render.theme import Palette, Theme
from geometry import Relation

PADDING = 18
GAUGE_RANGE = (-0.5, 1.5)


class Sheet:
    """A column to write down. `y` is where the next block goes."""

    smallest = 8.0
    """The size that a table's type may shrink to."""
    table_row = 25
    table_font = Font("mono", 12.5)

    def __init__(self, painter: Painter, column: Rect, theme: Theme, palette: Palette) -> None:
        self.painter, self.theme, self.palette = painter, theme, palette
        self.column = column
        self.left, self.right = column.left + PADDING, column.right - PADDING
        self.width = self.right - self.left
        self.y = column.top + 14
        self.table_rows: dict[int, Rect] = {}
        """Where each row of the last table was set."""
        self.slider_tracks: dict[str, Rect] = {}
        """Where each gauge that can be dragged was set, by its name."""
        self._started = False

    def take(self, height: float) -> Rect:
        self.y += height
        return Rect(self.left, self.y - height, self.right, self.y)

    def _line(self, height: float) -> float:
        """Take a row, and return the height of its middle."""
        self.y += height
        return self.y - height / 2

    def begin(self, title: str = "", aside: str = "") -> None:
        """Start a section, under a rule if it is not the first."""
        if self._started:
            y = self._line(22) + 1
            self.painter.rule(
                Pixel(self.column.left, y), Pixel(self.column.right, y), self.theme.border
            )
        self._started = True
        if title:
            self.painter.part(_draw_heading, self.take(25), title, aside, self.theme.muted)

    def sections(self, sections: Iterable[Section]) -> None:
        for section in sections:
            if section.title or section.blocks:
                self.begin(section.title, section.aside)
            for block in section.blocks:
                self.block(block)

    def block(self, block: Block) -> None:
        match block:
            case Formula():
                self._formula(block)
            case Fact():
                self._fact(block)
            case Note(text, role):
                self.paragraph(text, self.palette[role])
            case Headline():
                self._headline(block)
            case Gauge():
                self._gauge(block)
            case Code():
                self._code(block)
            case Table():
                self._table(block)
            case PaperTable():
                raise TypeError("a table for paper does not fit a column")
            case _:
                assert_never(block)

    def paragraph(self, text: str, color: int, font: Font = BODY) -> None:
        self.y += 2
        for line in wrap(text, font, self.width):
            y = self._line(round(font.size * LINE_HEIGHT))
            self.painter.text(line, self.left, y, font, color)
        self.y += 3

    def _state_dot(self, relation: Relation | None, y: float) -> None:
        painter, theme = self.painter, self.theme
        dot = Pixel(self.left + 6, y)
        # Full, ringed or empty, so that the state shows without its colour.
        if relation is Relation.OVERLAPPING:
            painter.circle(dot, 6, Ink(theme.shared))
        elif relation is Relation.TOUCHING:
            painter.circle(dot, 5.5, Ink(theme.shared, 1.0, 1.6))
            painter.circle(dot, 2.4, Ink(theme.shared))
        elif relation is Relation.INVALID:
            painter.path(
                [dot + Pixel(0, -6), dot + Pixel(6.5, 6), dot + Pixel(-6.5, 6)], Ink(theme.wrong)
            )
        else:
            painter.circle(dot, 5.5, Ink(theme.good if relation else theme.muted, 1.0, 1.6))

    def _headline(self, block: Headline) -> None:
        painter, theme = self.painter, self.theme
        self._state_dot(block.relation, self.y + 17)
        font = shrunk(block.text, TITLE, self.width - 21, smallest=15)
        self.y += 5
        for line in wrap(block.text, font, self.width - 21):
            painter.text(line, self.left + 21, self._line(24), font, theme.ink)
        self.y += 6

    def _fact(self, block: Fact) -> None:
        y = self._line(23)
        room = self.width - self.painter.text(block.label, self.left, y, BODY, self.theme.muted) - 8
        if text_width(block.value, MONO) > room * 1.2:
            y, room = self._line(20), self.width
        font = shrunk(block.value, MONO, room, smallest=8)
        self.painter.text(block.value, self.right, y, font, self.palette[block.role], "right")

    def _formula(self, block: Formula) -> None:
        if not block.text:
            self.y += 8
            return
        # Sized for 34 columns, so that the lines of one formula stay aligned.
        font = shrunk(block.text, shrunk("0" * 34, MONO, self.width), self.width, smallest=10)
        for index, line in enumerate(wrap(block.text, font, self.width)):
            y = self._line(round(font.size * 1.55))
            x, color = (self.right if index else self.left), self.palette[block.role]
            self.painter.text(line, x, y, font, color, "right" if index else "left")

    def _code(self, block: Code) -> None:
        painter, theme = self.painter, self.theme
        common = shrunk("0" * block.columns, MONO, self.width, smallest=9)
        height = round(common.size * 1.42)
        # Consecutive running lines share one band.
        if block.lit:
            top, bottom = self.y + min(block.lit) * height, self.y + (max(block.lit) + 1) * height
            band = Rect(self.left - 8, top, self.right + 8, bottom)
            painter.rounded(band, 5, Ink(theme.shared, 0.15))
            painter.rounded(band._replace(right=band.left + 3), 1, Ink(theme.shared))
        for index, line in enumerate(block.lines):
            font = shrunk(line, common, self.width, smallest=7)
            color = theme.ink if index in block.lit else theme.muted
            painter.text(line, self.left, self._line(height), font, color)
        self.y += 2

    def _gauge(self, block: Gauge) -> None:
        painter, color = self.painter, self.palette[block.role]
        y = self.take(38).top + 11
        left, right = self.left + 22, self.right - 68
        low, high = GAUGE_RANGE

        def at(value: float) -> Pixel:
            return Pixel(
                left + (right - left) * (min(max(value, low), high) - low) / (high - low), y
            )

        painter.text(block.name, self.left, y, MONO, color)
        painter.line(at(low), at(high), Ink(self.theme.border, 1.0, 2.5))
        painter.line(at(0), at(1), Ink(color, 0.45, 6.0))
        for end in (0, 1):
            painter.text(str(end), at(end).x, y + 16, MONO_SMALL, self.theme.muted, "center")
        if block.target is not None:
            arm = Pixel(0, 8)
            painter.line(
                at(block.target) - arm,
                at(block.target) + arm,
                Ink(self.palette[Role.SHARED], 1.0, 2.0),
            )
        radius = 7.5 if block.slider else 6
        painter.circle(at(block.value), radius, Ink(color))
        if not block.in_range:
            painter.circle(at(block.value), radius - 2.2, Ink(self.theme.panel))
        if block.slider:
            self.slider_tracks[block.name] = Rect(left, y, right, y)
        crowded = text_width(block.text, MONO) > 60
        font, y = (MONO_SMALL, y + 16) if crowded else (MONO, y)
        painter.text(block.text, self.right, y, font, color, "right")

    def _listed(self, table: Table) -> Iterable[int]:
        return table.listed

    def _table(self, table: Table) -> None:
        painter, palette, font = self.painter, self.palette, self.table_font
        rows = {index: table.row(index) for index in self._listed(table)}
        spans = [(min(a[0], b[0]), max(a[1], b[1])) for _, _, (a, b), _ in rows.values()]
        left, right = self.left + 68, self.right - 74
        zoom = (right - left) / (max([high - low for low, high in spans]) or 1.0)
        bars = [
            (Ink(palette[role]), below) for role, below in zip(PAIR_ROLES, (-5, 2), strict=True)
        ]
        self.table_rows = {}
        for (index, row), (lowest, _) in zip(rows.items(), spans, strict=True):
            top, y = self.y, self._line(self.table_row)
            band = self.table_rows[index] = Rect(self.left - 9, top, self.right + 9, self.y)
            if index == table.shown:
                painter.rounded(band, 6, Ink(self.theme.raised))
            if index == table.pinned:
                painter.rounded(band, 6, Ink(self.theme.muted, 1.0, 1.0))
            name_font = shrunk(row.name, font, 62, self.smallest)
            painter.text(elide(row.name, name_font, 66), self.left, y, name_font, palette[row.role])
            for (low, high), (ink, below) in zip(row.intervals, bars, strict=True):
                start, end = left + (low - lowest) * zoom, left + (high - lowest) * zoom
                painter.rounded(Rect(start - 1, y + below, end + 1, y + below + 3), 1.5, ink)
            gap, best = row.value < 0, index == table.best and not table.gaps_only
            text = f"gap {number(-row.value)}" if gap else number(row.value)
            # Before a bare number, the small ▸ would pass for a minus sign.
            mark = "▸" if gap else "min " if len(text) <= 6 else ""
            text = number(row.value) if len(text) > 10 else mark * best + text
            text = "no gap" if table.gaps_only and not gap else text
            color = palette[Role.GOOD if gap else Role.SHARED if best else Role.INK]
            painter.text(text, self.right, y, shrunk(text, font, 70, self.smallest), color, "right")


def _draw_heading(painter: Painter, row: Rect, title: str, aside: str, color: int) -> None:
    y, heading = row.top + 11, elide(title.upper(), HEADING, row.width)
    room = row.width - painter.text(heading, row.left, y, HEADING, color) - 12
    painter.text(elide(aside, SMALL, room), row.right, y, SMALL, color, "right")
