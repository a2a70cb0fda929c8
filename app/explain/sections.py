"""The inspector's content: the verdict, the running code, and each topic's working."""

from collections.abc import Iterator

from app.explain.blocks import Block, Note, Section, Table
from app.explain.roles import Role
from app.explain.story import Story


def sections(story: Story, most_rows: int = 12, first_row: int | None = None) -> list[Section]:
    """A table lists at most `most_rows` of its rows, from `first_row` if that is given."""
    scope = story.scene.scope
    working = [section for topic in story.analysis.topics[1:] for section in topic.sections(story)]
    shown = [
        section._replace(drawn=True) if scope.asks_for(section.id) else section
        for section in (*_code_section(story), *working)
        if scope.shows(section.id)
    ]
    listed = (_with_rows_chosen(section, most_rows, first_row) for section in shown)
    return [verdict_section(story), *map(story.duster.section, listed)]


def verdict_section(story: Story) -> Section:
    """It is empty where a lesson's page leaves it out."""
    (section,), scope = story.analysis.topics[0].sections(story), story.scene.scope
    if not scope.shows("verdict"):
        return section._replace(blocks=())
    blocks = section.blocks if scope.shows("numbers") else section.blocks[:1]
    return story.duster.section(section._replace(blocks=blocks))


def _code_section(story: Story) -> Iterator[Section]:
    method, step = story.analysis.method, story.step
    if not story.stepping or method is None or method.listing is None or step is None:
        return
    secret = story.hide_answers and (story.finished or step.line_tells)
    blocks: list[Block] = [method.listing.excerpt(() if secret else step.lines)]
    blocks += map(Note, method.listing_notes())
    if story.tells_answer and method.rounding_note:
        blocks.append(Note(method.rounding_note, Role.WRONG))
    yield Section("code", "The code that is running", blocks)


def _with_rows_chosen(section: Section, most: int, first: int | None) -> Section:
    match section.blocks:
        case [Table() as table]:
            first = table.centre - most // 2 if first is None else first
            first = max(0, min(first, table.size - most))
            listed = range(first, min(table.size, first + most))
            part = f" {first + 1}–{listed.stop} of {table.size:,}" * (len(listed) < table.size)
            return section._replace(
                title=section.title + part, blocks=[table._replace(listed=listed)]
            )
    return section
