"""A lesson as printable A4 pages: the teacher's copy, or the students' with room to write."""

from collections.abc import Iterator
from dataclasses import replace

from app.explain.blocks import Section
from app.explain.questions import story_of
from app.explain.sections import sections
from app.explain.story import Story
from app.formats.write.handout import paper
from app.formats.write.handout.answers import working_columns, worksheet
from app.formats.write.handout.figures import coordinates, picture, step_pictures, stepped
from app.formats.write.handout.paper import GUTTER, WIDTH, Piece, prose, space, together
from app.formats.write.options import ExportOptions, Progress
from app.lessons.model import Lesson, Page
from app.lessons.wording import page_words
from app.render.painter import Draw
from app.render.theme import THEMES, Theme

_FIGURE_WIDTH, _FIGURE_SCALE = 345, 0.66
_LOW_FIGURE, _TALL_FIGURE = 228, 256
"""A sheet holds three low figures, one with its steps, or two tall ones with their working."""
_TEXT_LEFT = _FIGURE_WIDTH + GUTTER
_TALLEST_BESIDE = 520
"""Longer text goes under its figure, where it can run on to the next page."""


def lesson_handout(lesson: Lesson, options: ExportOptions, progress: Progress | None) -> bytes:
    options.check(in_pixels=False)
    return paper.printed(lesson_pages(lesson, options), progress)


def lesson_pages(lesson: Lesson, options: ExportOptions) -> list[Draw]:
    theme = THEMES[options.theme]
    pieces = [
        *prose(lesson.title, paper.TITLE, theme.ink),
        *prose(lesson.summary, paper.BODY, theme.muted),
    ]
    printed_code: set[str] = set()
    for number, page in enumerate(lesson.pages, start=1):
        heading = prose(f"{number}   {page.title}", paper.HEADING, theme.ink)
        pieces += together([space(18), *heading, space(6)])
        pieces += _page(page, theme, options.hide_answers, printed_code)
    copy = "students' copy" if options.hide_answers else "with answers"
    return paper.lay_out(pieces, f"sepaxis · {lesson.title} · {copy}", theme)


def _page(page: Page, theme: Theme, hidden: bool, printed_code: set[str]) -> Iterator[Piece]:
    scope = page.scene.scope
    scene = replace(page.scene, step=scope.last_step)
    story = story_of(scene, hidden)
    height = _LOW_FIGURE if hidden or page.scene.step else _TALL_FIGURE
    figure = [
        picture(story, theme, _FIGURE_WIDTH, height, _FIGURE_SCALE),
        space(4),
        *coordinates(scene, theme, _FIGURE_WIDTH),
    ]
    words = page_words(page, story, theme, WIDTH - _TEXT_LEFT, solved=not hidden, room=hidden)
    if paper.height_of(words) <= _TALLEST_BESIDE:
        body = [paper.beside((0, figure), (_TEXT_LEFT, words))]
    else:
        words = page_words(page, story, theme, WIDTH, solved=not hidden, room=hidden)
        body = [paper.beside((0, figure)), space(8), *words]
    if page.scene.step is None or story.analysis.method is None or len(story.steps) == 1:
        working = working_columns(story, theme, _sections(story))
        if working:
            body[-1:] = together([body[-1], space(6)])
    elif not hidden:
        working = [space(6), *step_pictures(stepped(scene), theme)]
    elif len(story.steps) == story.analysis.step_count and not scope.untaught:
        working = worksheet(story.analysis, theme)
    else:  # The method's own worksheet would ask for more than this page teaches.
        asked = together([space(10), *prose(story.caption, paper.BODY, theme.ink)])
        working = [*asked, paper.beside((0, paper.writing_room(4, theme)))]
    yield from body
    yield from _code(story, theme, printed_code)
    yield from working


def _code(story: Story, theme: Theme, printed: set[str]) -> Iterator[Piece]:
    """On a page that names the code: the parts that its steps run, unless they are `printed`."""
    method = story.analysis.method
    if not (story.scene.scope.asks_for("code") and method and method.listing):
        return
    for step in story.steps:
        code = "\n".join(method.listing.excerpt(method.step(step - 1).lines).lines).rstrip()
        if code not in printed:
            printed.add(code)
            lines = paper.verbatim(code.splitlines(), paper.CODE, theme.ink)
            yield from together([space(8), *lines, space(4)])


def _sections(story: Story) -> list[Section]:
    """Where a page is about the free axis, a sweep or a mistake, that is its working."""
    found = [section for section in sections(story) if section.drawn or section.id != "touching"]
    if story.scene.scope.panels is not None:
        return found[1:] if story.hide_answers else found  # A hidden verdict is only a question.
    if story.hide_answers:
        return []
    if any(section.id in ("free", "sweep", "mistake", "claim") for section in found):
        return [section for section in found if section.id != "working"]
    return found
