"""The working as lines of plain text, for a terminal or a bug report."""

from collections.abc import Iterator
from dataclasses import replace

from app.document.scene import Scene
from app.explain.analysis import analyse
from app.explain.blocks import AxisTable, Block, Fact, Gauge, Section
from app.explain.numbers import interval, number
from app.explain.story import Story
from app.explain.wording import axis_name
from app.explain.working import sections


def working_lines(scene: Scene) -> list[str]:
    """The verdict and the whole working for the pair in focus."""
    finished = replace(scene, step=None)
    story = Story(finished, analyse(finished))
    lines: list[str] = []
    for section in sections(story, axis_rows=40):
        lines += [*section_lines(section), ""]
    return [*lines, story.caption]


def section_lines(section: Section) -> Iterator[str]:
    if section.title:
        yield section.title + (
            f" ({section.aside})" if section.aside and section.id != "axes" else ""
        )
    for block in section.blocks:
        for line in _block_lines(block):
            yield (f"  {line}" if section.title else line).rstrip()


def _block_lines(block: Block) -> Iterator[str]:
    if isinstance(block, Fact):
        yield f"{block.label}: {block.value}"
    elif isinstance(block, Gauge):
        yield f"{block.name} = {block.text}, {'in' if block.in_range else 'outside'} [0, 1]"
    elif isinstance(block, AxisTable):
        first, second = (f"{tag}·n" for tag in block.tags)
        yield f"{'axis':<8} {first:<18} {second:<18} {'push':>8}"
        for index in block.rows:
            test = block.tests[index]
            shadows = f"{interval(*test.shadow_a[:2]):<18} {interval(*test.shadow_b[:2]):<18}"
            mark = "  <- decides" if index == block.best else ""
            yield f"{axis_name(test, block.tags):<8} {shadows} {number(test.push):>8}{mark}"
    else:
        yield block.text
