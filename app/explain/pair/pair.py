"""Two named shapes, and the exact answer for them."""

from dataclasses import dataclass

from app.document.scene import Item
from app.explain.wording import brief
from geometry import Collision, Diagnosis, Vec
from geometry.caching import cached


@dataclass(frozen=True)
class Pair:
    a: Item
    b: Item

    @property
    def items(self) -> tuple[Item, Item]:
        return self.a, self.b

    @cached
    def names(self) -> tuple[str, str]:
        """Short enough for a sentence."""
        return brief(self.a.name), brief(self.b.name)

    @cached
    def tags(self) -> tuple[str, str]:
        """A letter or two for each shape, for vertex labels and formulas."""
        names = self.a.name, self.b.name
        if all(len(name) <= 2 and name.isalpha() for name in names):
            return names
        first, second = (name[:1].upper() for name in names)
        distinct = first != second and first.isalpha() and second.isalpha()
        return (first, second) if distinct else ("A", "B")


@dataclass(frozen=True)
class SolvedPair(Pair):
    """What every topic starts from. Neither outline crosses itself."""

    collision: Collision
    witnesses: tuple[Vec, Vec]
    diagnoses: tuple[Diagnosis, Diagnosis]
    dust: float = 0.0
    """Lengths up to this have been taken as 0. See `rounded_off`."""
