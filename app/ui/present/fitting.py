"""Shares a slide between the picture, the words and the working.

Words go in a band across the top or in a column at the right, and the working in the column. On an
upright screen, the column may lie under the picture. Every way of doing that is measured. The best
leaves the largest picture for the least that is left out.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from app.render.blind import BlindPainter
from app.render.pixels import Rect
from app.render.slide_sheet import SlideSheet
from app.ui.present.content import ALL_WORDS, NO_ADVICE, NO_TEXT, OUTCOME_ONLY, Content, Detail
from app.ui.session import Session
from app.ui.widgets.gui import Gui

COLUMN_WIDTHS = (190, 210, 230, 250, 275)
NARROW_COLUMN = 150
"""Only for type so large that the usual columns would cramp the picture."""
LARGEST_SHARE = 0.56
FOOT_SHARES = (0.25, 0.35, 0.45)
MARGIN = 5

# What each saving costs, in pixels of the picture's width.
BREVITY_COSTS = {ALL_WORDS: 0, NO_ADVICE: 12, NO_TEXT: 30, OUTCOME_ONLY: 75}
DETAIL_COST = 11
BROKEN_LINE_COST = 11
WAITING_COST = 125
OVERFLOW_COST = 1000
CRAMPED, ROOMY = 235, 330
"""Narrower, a picture has no room for its labels. Wider, it gains little."""


class Plan(NamedTuple):
    """Where things go. It is kept for as long as it serves, so that the picture holds still."""

    in_band: int
    """0 for nothing, 1 for the text, and 2 for the question or task too."""
    band: float
    column: float
    working_waits: bool = False
    """The text has the slide first, and the working follows at the next click."""
    foot: float = 0
    """The height of a column that lies under the picture."""

    def places(self, room: Rect) -> tuple[Rect, Rect]:
        """Of the picture and of the column."""
        rest = room._replace(top=round(self.band))
        if self.foot:
            split = rest.bottom - self.foot
            return rest._replace(bottom=split), rest._replace(top=split)
        split = round(rest.right - self.column) if self.column else rest.right
        return rest._replace(right=split), rest._replace(left=split)


class Fit(NamedTuple):
    plan: Plan
    brevity: int
    detail: Detail | None
    overflow: float
    """How much is left to scroll to, as with a very long text or very large type."""
    cost: float


class _Size(NamedTuple):
    height: float
    broken: int = 0


class Fitter:
    """Measures one frame's content, by setting it with a painter that shows nothing."""

    def __init__(self, session: Session, content: Content, room: Rect) -> None:
        self._session, self._content, self._room = session, content, room
        self._palette = session.theme.palette(session.scene)
        self._is_read = content.is_read
        self._brevities = range(OUTCOME_ONLY + 1 if self._is_read else NO_TEXT)
        self._details = content.details()
        self._size = cache(self._measure)

    def best(self) -> Fit:
        return max(map(self.fit, self._plans()), key=self._merit)

    def fit(self, plan: Plan, least_brevity: int = ALL_WORDS) -> Fit:
        """The most that the plan has room for. Words that have gone do not come and go."""
        waits = plan.working_waits or not self._content.sections
        details = [None] if waits else self._details
        savings = sorted(
            (BREVITY_COSTS[brevity] + DETAIL_COST * rank, brevity, rank)
            for brevity, rank in product(self._brevities[least_brevity:], range(len(details)))
        )
        for cost, brevity, rank in savings:
            overflow, broken = self._overflow(plan, brevity, details[rank])
            fit = Fit(plan, brevity, details[rank], overflow, cost + BROKEN_LINE_COST * broken)
            if not overflow:
                break
        return fit

    def _plans(self) -> Iterator[Plan]:
        content, room = self._content, self._room
        widths = [width for width in COLUMN_WIDTHS if width <= room.width * LARGEST_SHARE]
        widths = widths or [round(room.width * LARGEST_SHARE)]
        if room.width - widths[0] < CRAMPED and widths[0] > NARROW_COLUMN:
            widths.insert(0, NARROW_COLUMN)
        # What may go with a band: the width of a column, and its height if it lies at the foot.
        columns: list[tuple[float, float]] = [(w, 0) for w in widths if self._session.course]
        if room.height > room.width:
            columns += ((room.width, round(room.height * share)) for share in FOOT_SHARES)
        may_wait = bool(content.sections) and not self._is_read
        for waits in (False, True)[: 1 + may_wait]:
            yield from (Plan(0, 0, width, waits) for width in widths)
            if not columns:
                continue
            for in_band, brevity in product((1, 2)[: 1 + content.has_exercise], self._brevities):
                band = self._words(brevity, room.width, 0, in_band) + MARGIN
                rest = (content.sections and not waits) or (content.has_exercise and in_band == 1)
                for width, foot in columns if rest else [(0, 0)]:
                    if band + foot < room.height * 0.7:
                        yield Plan(in_band, band, width, waits, foot)

    def _merit(self, fit: Fit) -> float:
        picture, _ = fit.plan.places(self._room)
        width, height = picture.width, picture.height
        size = min(width, 1.25 * height)
        if self._session.story.analysis.question.has_second_view:
            size = 1.5 * max(min(width / 2, 1.1 * height), min(width, 0.55 * height))
        size = min(size, ROOMY + (size - ROOMY) / 4, CRAMPED + (size - CRAMPED) * 3)
        size += width * height / 20_000
        overflow = OVERFLOW_COST + 3 * fit.overflow if fit.overflow else 0
        return size - fit.cost - WAITING_COST * fit.plan.working_waits - overflow

    def _overflow(self, plan: Plan, brevity: int, detail: Detail | None) -> tuple[float, int]:
        """How much is too tall for its place, and how many lines of the working are broken."""
        band = self._words(brevity, self._room.width, 0, plan.in_band)
        over = max(0.0, band + MARGIN - plan.band) if plan.in_band else 0.0
        if not plan.column:
            return over + OVERFLOW_COST * (detail is not None), 0
        working = _Size(0)
        if detail:
            working = self._size(Content.draw_working, plan.column, detail)
        column = self._words(brevity, plan.column, plan.in_band, 2) + working.height + MARGIN
        return over + max(0.0, column - plan.places(self._room)[1].height), working.broken

    def _words(self, brevity: int, width: float, start: int, stop: int) -> float:
        """The height of the text, which is part 0, and of the exercise, which is part 1."""
        parts = (Content.draw_text, Content.draw_exercise)[start:stop]
        return sum(self._size(part, width, brevity).height for part in parts)

    def _measure(self, draw: Callable[..., None], width: float, *arguments: object) -> _Size:
        sheet = SlideSheet(BlindPainter(), Rect(0, 0, width, 0), self._session.theme, self._palette)
        draw(self._content, Gui(), sheet, *arguments)
        return _Size(sheet.y, sheet.broken)
