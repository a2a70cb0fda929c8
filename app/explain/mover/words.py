"""Lists of shapes, kept short however many there are."""

from collections.abc import Iterator, Sequence

from app.document.scene import Item
from app.explain.blocks import Note
from app.explain.numbers import counted
from app.explain.wording import brief

MOST_ROWS = 6


def named(items: Sequence[Item]) -> str:
    """Such as "floor", "floor and wall" or "floor, wall and 12 others"."""
    names = [brief(item.name) for item in items[:3]]
    if len(items) > 3:
        names[2] = counted(len(items) - 2, "other")
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def rest_of(count: int) -> Iterator[Note]:
    """The line under a list of `count` things that shows only its first rows."""
    if count > MOST_ROWS:
        yield Note(f"And {count - MOST_ROWS:,} more.")
