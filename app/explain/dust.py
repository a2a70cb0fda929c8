"""Prints 0 for a number that is only rounding error, such as -2.22e-16, unless that is asked for.

It works on the finished text, so that every method gets it without knowing the scene's scale.
"""

import re
from dataclasses import dataclass, replace

from app.document.cells import cells_of
from app.document.changes import SHORT
from app.document.scene import Overlay, Scene
from app.explain.blocks import Block, Fact, Formula, Headline, Note, PaperTable, Section
from geometry.caching import cached
from geometry.exact.float_limits import rounding_error

LARGEST_DUST = 1e-9
"""However large the coordinates are, since a unit vector or a time does not grow with them."""
_TINY = re.compile(r"(?<![\w.])-?\d(\.\d+)?e-\d+\b")


def shows_rounding(scene: Scene) -> bool:
    """Someone who compares their engine's answer needs every digit."""
    return Overlay.ROUNDING in scene.overlays or (scene.claim is not None and not scene.claim.by)


def with_rounding(scene: Scene) -> Scene:
    return replace(scene, overlays=scene.overlays | {Overlay.ROUNDING})


@dataclass(frozen=True)
class Duster:
    scene: Scene

    def text(self, text: str) -> str:
        """
        >>> from app.document.samples import OPENING_SCENE
        >>> Duster(OPENING_SCENE).text("[-2.22e-16, 1e-9]")
        '[0, 1e-9]'
        """
        if "e-" not in text or shows_rounding(self.scene):
            return text
        return _TINY.sub(lambda found: "0" if self._is_dust(found[0]) else found[0], text)

    def section(self, section: Section) -> Section:
        return section._replace(blocks=[self._block(block) for block in section.blocks])

    def table(self, table: PaperTable) -> PaperTable:
        return table._replace(rows=[[*map(self.text, cells)] for cells in table.rows])

    def _block(self, block: Block) -> Block:
        match block:
            case Fact() if "e-" in block.value:
                return block._replace(value=self.text(block.value))
            case Headline() | Note() | Formula() if "e-" in block.text:
                return block._replace(text=self.text(block.text))
        return block

    @cached
    def _names(self) -> str:
        if len(self.scene.items) <= SHORT:
            return "\n".join(self.scene.index_of)
        return "\n".join([cell.spelling for cell in cells_of(self.scene.items).by_key.values()])

    def _is_dust(self, text: str) -> bool:
        items = self.scene.in_focus
        if not items or text in self._names:
            return False
        # Cross products are areas, so those of small shapes are smaller still.
        smallest = min(min(item.shape.bounds.longer_side or 1.0, 1.0) for item in items)
        rounding = rounding_error(items[0].shape, items[-1].shape) * smallest
        return abs(float(text)) <= min(rounding, LARGEST_DUST)
