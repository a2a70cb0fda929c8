"""The whole picture of a scene: grid, bystanders, the pair in focus and its overlays."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass

from app.document.scene import Item, Overlay, Scene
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

MOST_TOUCHES_MARKED = 200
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


def _hits(scene: Scene, meetings: Sequence[Meeting]) -> Sequence[Meeting]:
    """Of very many, only the overlaps: a dot on every flush edge would hide a level of tiles."""
    if scene.touching_hits and len(meetings) <= MOST_TOUCHES_MARKED:
        return meetings
    return [met for met in meetings if is_hit(met.relation, False)]


class _SortedCrowd:
    """What is being dragged, and what stands still."""

    def __init__(
        self, key: object, scene: Scene, moving: Set[str], meetings: Sequence[Meeting]
    ) -> None:
        self.key = key
        indexes = {scene.index_of[name] for name in moving}
        self.dragged = [scene.items[index] for index in sorted(indexes)]
        self.at_rest = [item for item in scene.bodies if item.name not in moving]
        self.live_meetings: list[Meeting] = []
        self.still_meetings: list[Meeting] = []
        for met in meetings:
            is_live = met.first in indexes or met.second in indexes
            (self.live_meetings if is_live else self.still_meetings).append(met)


class Canvas:
    """With a `backdrop`, whatever stands still is kept from frame to frame."""

    def __init__(self, backdrop: Backdrop | None = None) -> None:
        self._backdrop = backdrop
        self._crowd: _SortedCrowd | None = None

    def draw(self, painter: Painter, shot: Shot, handles: Callable[[], None] | None = None) -> None:
        """`handles` draws the editor's own marks: over the shapes, but under the labels."""
        scene, camera, theme = shot.story.scene, shot.camera, shot.theme
        crowded = len(scene.items) > CROWD
        focus = shot.story.drawn_names()
        # The marks of a ray or a mover show what it meets. A dot on every seam would bury them.
        meetings = () if shot.story.hide_answers or scene.probe else shot.meetings
        with painter.clipped(camera.viewport):
            if crowded:
                crowd = self._sorted_crowd(scene, shot.moving, meetings)
                self._draw_still(painter, shot, crowd.at_rest, crowd.still_meetings)
                detailed, live = crowd.dragged, crowd.live_meetings
            else:
                self._draw_still(painter, shot, (), ())
                detailed, hits = list(scene.items), _hits(scene, meetings)
                live = [met for met in hits if {scene.items[i].name for i in met[:2]} != focus]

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

    def _sorted_crowd(
        self, scene: Scene, moving: Set[str], meetings: Sequence[Meeting]
    ) -> _SortedCrowd:
        """Going through a large scene takes much of a frame, so it is done once for each."""
        key = scene.items, scene.touching_hits, moving, meetings
        if self._crowd is None or self._crowd.key != key:
            self._crowd = _SortedCrowd(key, scene, moving, _hits(scene, meetings))
        return self._crowd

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
