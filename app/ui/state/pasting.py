"""What the last paste read, and where shapes in local coordinates have been put."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from app.document.scene import Item
from geometry import ZERO, Shape, Vec

if TYPE_CHECKING:
    from app.formats.read import Pasted, Pose


class Placement(NamedTuple):
    local: Shape
    position: Vec = ZERO
    degrees: float = 0.0


@dataclass
class PasteReport:
    summary: str
    rounding: float
    y_down_hint: bool
    names: tuple[str, ...]
    poses: dict[str, Pose]
    """The positions and angles that were printed beside the shapes."""
    placements: dict[Shape, Placement] = field(default_factory=dict)
    """Keyed by the placed shape, so that it stays true through undo."""

    @staticmethod
    def of(pasted: Pasted, names: tuple[str, ...]) -> PasteReport:
        """`names` are those that the pasted shapes were given in the scene."""
        renamed = zip(names, pasted.items, strict=True)
        poses = {name: pasted.poses[i.name] for name, i in renamed if i.name in pasted.poses}
        return PasteReport(pasted.summary, pasted.rounding, pasted.y_down, names, poses)

    def placement_of(self, item: Item) -> Placement:
        return self.placements.get(item.shape, Placement(item.shape))

    def note_placement(self, placed: Shape, placement: Placement) -> None:
        self.placements[placed] = placement
