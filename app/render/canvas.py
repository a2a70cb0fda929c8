"""The whole picture of a scene: grid, bystanders, the pair in focus and its overlays."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from operator import is_not

from app.document.scene import Item, Overlay
from app.explain.meetings import Meeting
from app.explain.story import Story
from app.explain.wording import is_hit
from app.render.backdrop import DOT_RADIUS, Backdrop, Ground, Still
from app.render.bystanders import draw_in_detail, draw_meetings
from app.render.camera import Camera
from app.render.crowd import Crowd
from app.render.drawing import TICK_STRIP, Drawing
from app.render.painter import Painter
from app.render.pixels import Rect
from app.render.theme import Theme

CROWD = 40
"""With more shapes than this, bystanders lose their names and are kept as pixels."""


@dataclass(frozen=True)
class Shot:
    """Everything that decides how the canvas looks."""

    story: Story
    camera: Camera
    theme: Theme
    meetings: Sequence[Meeting] = ()
    moving: Set[str] = frozenset()
    """The names of the shapes being dragged."""
    keep_clear: Sequence[Rect] = ()
    """Where controls lie over the canvas."""
    transparent: bool = False
    unexamined: Set[str] = frozenset()
    """The names of the shapes that would take too long to check for crossings just now."""


class Canvas:
    """With a `backdrop`, whatever stands still is kept from frame to frame."""

    def __init__(self, backdrop: Backdrop | None = None) -> None:
        self._backdrop = backdrop
        self._at_rest: list[Item] = []

    def draw(self, painter: Painter, shot: Shot, handles: Callable[[], None] | None = None) -> None:
        """`handles` draws the editor's own marks: over the shapes, but under the labels."""
        scene, camera, theme = shot.story.scene, shot.camera, shot.theme
        crowded = len(scene.items) > CROWD
        focus = shot.story.drawn_names()
        moving = {scene.index_of[name] for name in shot.moving} if crowded else set()
        # The marks of a ray or a mover show what it meets. A dot on every seam would bury them.
        meetings = [] if shot.story.hide_answers or scene.probe else shot.meetings
        if not scene.touching_hits:
            meetings = [met for met in meetings if is_hit(met.relation, False)]
        with painter.clipped(camera.viewport):
            if crowded:
                live = [met for met in meetings if met.first in moving or met.second in moving]
                still = [m for m in meetings if m.first not in moving and m.second not in moving]
                self._draw_still(painter, shot, self._shapes_at_rest(shot), still)
                detailed = [scene.items[index] for index in sorted(moving)]
            else:
                live = [m for m in meetings if {scene.items[i].name for i in m[:2]} != focus]
                self._draw_still(painter, shot, (), ())
                detailed = list(scene.items)

            ticks = camera.viewport._replace(top=camera.viewport.bottom - TICK_STRIP)
            keep_clear = [*shot.keep_clear, *([ticks] if Overlay.GRID in scene.overlays else [])]
            drawing = Drawing(
                painter, camera, theme, theme.palette(scene), keep_clear, handles is not None
            )
            bystanders = [item for item in detailed if item.name not in focus]
            if len(bystanders) > CROWD:
                Crowd().draw(painter, camera, bystanders, theme)
            else:
                draw_in_detail(drawing, bystanders, theme, shot.unexamined)
            draw_meetings(drawing.pen, live, theme, DOT_RADIUS if crowded else 4)
            drawing.add(shot.story.marks())
            if handles is not None:
                handles()
            drawing.finish()

    def _shapes_at_rest(self, shot: Shot) -> list[Item]:
        """The same list for as long as it is true, which the backdrop can tell at a glance."""
        items = [item for item in shot.story.scene.bodies if item.name not in shot.moving]
        if len(items) != len(self._at_rest) or any(map(is_not, items, self._at_rest)):
            self._at_rest = items
        return self._at_rest

    def _draw_still(
        self, painter: Painter, shot: Shot, items: Sequence[Item], meetings: Sequence[Meeting]
    ) -> None:
        top = shot.camera.viewport.top
        top_clear = max((box.bottom for box in shot.keep_clear[:1]), default=top)
        grid_from = top_clear - top if Overlay.GRID in shot.story.scene.overlays else None
        ground = Ground(shot.camera, shot.theme, painter.scale, shot.transparent, grid_from)
        if self._backdrop is None:
            Still(ground, items, meetings).draw(painter)
        else:
            self._backdrop.draw(painter, Still(ground, items, meetings))
