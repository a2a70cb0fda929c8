"""The working on paper: filled in for the teacher, or as a worksheet for the student."""

from collections.abc import Iterator, Sequence

from app.explain.analysis import Analysis
from app.explain.blocks import Block, Fact, Formula, Headline, Note, Section
from app.explain.numbers import interval, number, point
from app.explain.roles import Role
from app.explain.steps import step_at, step_count
from app.explain.story import Story
from app.explain.wording import axis_name, brief
from app.explain.working import sections
from app.formats.handout.paper import (
    BODY,
    CODE,
    SMALL,
    WIDTH,
    WRITING_LINE,
    Piece,
    abreast,
    beside,
    prose,
    rule,
    space,
    together,
    writing_room,
)
from app.render.painter import Font
from app.render.text import elide
from app.render.theme import Palette, Theme
from geometry import Segment
from geometry.results import SatWorking

MOST_AXES = 24
_SHORT_COLUMN = 7
_LABEL = Font("bold", 10.5)
_BETWEEN = 12
_COLUMN = (WIDTH - 2 * _BETWEEN) / 3
_TABLE_LEFTS = (0, 100, 250, 410, 570, WIDTH)


def working_columns(story: Story, theme: Theme, wanted: Sequence[str]) -> list[Piece]:
    """The sections with these IDs, three abreast. A long one may take a spare column."""
    palette = theme.palette(story.scene)
    columns = [_section_lines(found, palette) for found in sections(story) if found.id in wanted]
    longest = max(range(len(columns)), key=lambda index: len(columns[index]), default=0)
    if len(columns) % 3 and len(columns[longest]) > _SHORT_COLUMN:
        columns[longest : longest + 1] = _halves(columns[longest])
    return abreast([[*column, space(6)] for column in columns], _COLUMN, _BETWEEN)


def _halves(lines: list[Piece]) -> list[list[Piece]]:
    breaks = [index + 1 for index, line in enumerate(lines) if not line.sticks]
    middle = min(breaks, key=lambda index: abs(index - len(lines) / 2))
    return [lines[:middle], [space(lines[0].height), *lines[middle:]]]


def _section_lines(section: Section, palette: Palette) -> list[Piece]:
    title = section.title + (f": {section.aside}" if section.aside else "")
    lines = together(prose(title, _LABEL, palette[Role.INK], _COLUMN))
    for block in section.blocks:
        text, font, role = _styled(block)
        if lines and text.startswith(" "):
            lines[-1:] = together(lines[-1:])
        new = prose(text, font, palette[role], _COLUMN)
        lines += together(new) if text.endswith(":") else [*together(new[:-1]), *new[-1:]]
    return lines


def _styled(block: Block) -> tuple[str, Font, Role]:
    match block:
        case Headline(text, _):
            return text, _LABEL, Role.INK
        case Fact(label, value, role):
            return f"{label}: {value}", CODE, role
        case Formula(text, role, _):
            return text, CODE, role
        case Note(text, role):
            return text, SMALL, role
    return "", CODE, Role.INK


def axis_table(analysis: Analysis, sat: SatWorking, theme: Theme, blank: bool) -> list[Piece]:
    """A row for each axis. A blank one lists them all, since an early exit betrays a gap."""
    first, second = analysis.tags
    heads = "axis from", "unit axis n", f"shadow of {first}", f"shadow of {second}", "push or gap"
    pieces = together([_row(heads, _LABEL, theme.ink), rule(theme.muted, 3)])
    listed = list(range(min(len(sat.tests), MOST_AXES)))
    if not blank and sat.deciding not in listed:
        listed[-1] = sat.deciding
    for index in listed:
        test = sat.tests[index]
        name = axis_name(test, analysis.tags)
        if blank:
            # Which corner is nearest is part of the exercise.
            cell = _row(["corner" if test.kind == "corner" else name], CODE, theme.ink)
            pieces += [
                *together([space(6), cell]),
                rule(theme.muted, WRITING_LINE - 6 - cell.height),
            ]
            continue
        push = f"gap {number(-test.push)}" if test.push < 0 else number(test.push)
        decides = index == sat.deciding
        shadows = interval(*test.shadow_a[:2]), interval(*test.shadow_b[:2])
        cells = name, point(test.axis), *shadows, f"{push} ◂" if decides else push
        pieces.append(_row(cells, CODE, theme.shared if decides else theme.ink))
    if rest := len(sat.tests) - len(listed):
        pieces += prose(f"… and {rest:,} more", SMALL, theme.muted)
    return pieces


def _row(cells: Sequence[str], font: Font, color: int) -> Piece:
    columns = zip(cells, _TABLE_LEFTS, _TABLE_LEFTS[1:], strict=False)
    return beside(
        *(
            (left, prose(elide(text, font, right - left - 6), font, color))
            for text, left, right in columns
        )
    )


def worksheet(analysis: Analysis, theme: Theme) -> list[Piece]:
    """Questions with room to write. They depend on the kinds of shape, never on the answer."""
    sat = analysis.collision.sat if analysis.collision else None
    pieces: list[Piece] = []
    questions = list(_questions(analysis))
    lines = 2 if len(questions) < 5 else 1
    for index, question in enumerate(questions, start=1):
        pieces += together([space(10), *prose(f"{index}.  {question}", BODY, theme.ink)])
        if index == 1 and sat and sat.tests and not _two_segments(analysis):
            pieces += [*together([space(6)]), *axis_table(analysis, sat, theme, blank=True)]
        else:
            pieces.append(beside((0, writing_room(lines, theme))))
    return pieces


def _two_segments(analysis: Analysis) -> bool:
    return isinstance(analysis.a.shape, Segment) and isinstance(analysis.b.shape, Segment)


def _questions(analysis: Analysis) -> Iterator[str]:
    first, second = brief(analysis.a.name), brief(analysis.b.name)
    collision = analysis.collision
    if _two_segments(analysis):
        yield f"Write {first} as a + r·b and {second} as c + s·d. What are a, b, c and d?"
        yield "What is den = b × d, and what does it tell you?"
        yield "What are r = (c − a) × d / den and s = (c − a) × b / den, if they exist?"
        yield "Do the segments meet, and where?"
    elif collision and collision.sat and collision.sat.tests:
        yield "Project both shapes onto each axis. Is there a gap? If not, how long is the push?"
        yield f"Do the shapes overlap? If so, what is the shortest move that frees {first}?"
    elif (count := step_count(analysis)) > 1:
        yield from (step_at(analysis, step).question for step in range(1, count + 1))
    else:
        yield f"Do {first} and {second} meet? How can you tell?"
    if analysis.sweep:
        yield "Do they meet during the motion? If so, at what time t?"
