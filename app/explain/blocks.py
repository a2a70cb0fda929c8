"""The working as data: what the inspector, the figures and the text reports all set out."""

from collections.abc import Sequence
from typing import NamedTuple

from app.explain.roles import Role
from geometry import Relation
from geometry.results import AxisTest


class Headline(NamedTuple):
    text: str
    relation: Relation | None


class Fact(NamedTuple):
    label: str
    value: str
    role: Role = Role.INK


class Note(NamedTuple):
    """Prose, wrapped to the width."""

    text: str
    role: Role = Role.MUTED


class Formula(NamedTuple):
    """A line in equal-width type."""

    text: str
    role: Role = Role.INK
    lit: bool = False


class Gauge(NamedTuple):
    """Where r or s lies in relation to [0, 1]."""

    name: str
    value: float
    text: str
    in_range: bool
    role: Role


class AxisTable(NamedTuple):
    tests: Sequence[AxisTest]
    tags: tuple[str, str]
    rows: range
    """The indexes to list."""
    shown: int
    """The row whose axis is on the canvas."""
    best: int | None
    pinned: int | None = None


Block = Headline | Fact | Note | Formula | Gauge | AxisTable


class Section(NamedTuple):
    id: str
    title: str
    blocks: Sequence[Block]
    aside: str = ""
