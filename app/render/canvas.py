"""The whole picture of a scene: grid, bystanders, the pair in focus and its overlays."""

from __future__ import annotations

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass
from functools import cached_property

from app.document.annotations import Annotation
from app.document.scene import Item, Overlay, Scene
from app.explain.meetings import NONE_FOUND, Found, Meeting
from app.explain.story import Story
from app.render import scribbles
from app.render.backdrop import Backdrop
from app.render.bystanders import DOT, SMALL_DOT, draw_in_detail, draw_meetings
from app.render.camera import Camera
from app.render.drawing import Drawing
from app.render.framing import TITLE_HEIGHT
from app.render.ground import Ground
from app.render.painter import Painter
from app.render.pixels import Rect
from app.render.second_view import draw_second_view, first_title_box
from app.render.theme import Theme
from geometry import Relation
from geometry.lazy import lazily

with lazily():
    from app.render.crowd import Crowd, CrowdKeeper

MOST_TOUCHES_MARKED = 200
CROWD = 40
"""With more shapes than this, bystanders lose their names and are kept as pixels."""


@dataclass(frozen=True)
class Shot:
    """Everything that decides how the canvas looks."""

    story: Story
    camera: Camera
    theme: Theme
    meetings: Found = NONE_FOUND
    moving: Set[str] = frozenset()
    """The names of the shapes that change from frame to frame, as dragged ones do."""
    keep_clear: Sequence[Rect] = ()
    """Where controls lie over the canvas."""
    transparent: bool = False
    unexamined: Set[str] = frozenset()
    """The names of the shapes that would take too long to check for crossings just now."""


def _marks_touches(scene: Scene, meetings: Found) -> bool:
    """Of very many, only the overlaps: a dot on every flush edge would hide a level of tiles."""
    return scene.touching_hits and len(meetings) <= MOST_TOUCHES_MARKED


def _grid_from(shot: Shot) -> float | None:
    top = shot.camera.viewport.top
    top_clear = max((box.bottom for box in shot.keep_clear[:1]), default=top)
    top_clear += TITLE_HEIGHT if shot.camera.beside else 0
    return top_clear - top if Overlay.GRID in shot.story.scene.overlays else None


class _Hits:
    """The meetings that get a dot, parted into those of the moving shapes and the rest."""

    def __init__(self, meetings: Sequence[Meeting], touches: bool, moving: Set[int]) -> None:
        self.key = meetings, touches, moving
        hits = meetings if touches else [m for m in meetings if m.relation is Relation.OVERLAPPING]
        self.live = [met for met in hits if met[0] in moving or met[1] in moving] if moving else []
        self.still = hits
        if self.live:
            self.still = [met for met in hits if met[0] not in moving and met[1] not in moving]


class Canvas:
    """With a `backdrop`, whatever stands still is kept from frame to frame."""

    def __init__(self, backdrop: Backdrop | None = None) -> None:
        self._backdrop = backdrop
        self._kept: Sequence[Annotation] = ()
        self._settled = _Hits((), False, frozenset())

    @cached_property
    def _keeper(self) -> CrowdKeeper:
        return CrowdKeeper()

    def draw(self, painter: Painter, shot: Shot, handles: Callable[[], None] | None = None) -> None:
        """`handles` draws the editor's own marks: over the shapes, but under the labels."""
        scene, camera, theme = shot.story.scene, shot.camera, shot.theme
        crowded = len(scene.items) > CROWD
        focus = shot.story.drawn_names()
        # The marks of a ray or a mover show what it meets. A dot on every seam would bury them.
        meetings = NONE_FOUND if shot.story.hide_answers or scene.focus is None else shot.meetings
        if self._backdrop:
            self._kept = scribbles.to_keep(scene.annotations, self._kept)
        ground = Ground(camera, theme, painter.scale, shot.transparent, _grid_from(shot))
        with painter.clipped(camera.viewport):
            if crowded:
                detailed, live = self._draw_crowd(painter, shot, ground, meetings)
            else:
                inked = self._keeper.crowd((), (), (), self._kept) if self._kept else None
                self._draw_still(painter, ground, inked)
                detailed = list(scene.items)
                hits = _Hits(tuple(meetings), _marks_touches(scene, meetings), frozenset()).still
                live = [met for met in hits if {scene.items[i].name for i in met[:2]} != focus]

            keep_clear = list(shot.keep_clear)
            if camera.beside:
                keep_clear.append(first_title_box(camera, shot.keep_clear))
            drawing = Drawing(
                painter, camera, theme, theme.palette(scene), keep_clear, handles is not None
            )
            drawing.keep_off_grid(ground.grid_from)
            bystanders = [item for item in detailed if item.name not in focus]
            if len(bystanders) > CROWD:
                Crowd.of(bystanders).draw(painter, camera, theme)
            else:
                draw_in_detail(drawing, bystanders, theme, shot.unexamined)
            draw_meetings(drawing.pen, live, theme, SMALL_DOT if crowded else DOT)
            marks = shot.story.marks()
            drawing.annotate(scene.annotations, self._kept)
            drawing.add(marks)
            if crowded or self._kept:
                ground.draw_numbers(painter, on_plates=crowded and not shot.transparent)
            if handles is not None:
                handles()
            drawing.finish()
        draw_second_view(painter, marks, scene, camera, theme, shot.keep_clear, shot.transparent)

    def _draw_crowd(
        self, painter: Painter, shot: Shot, ground: Ground, meetings: Found
    ) -> tuple[list[Item], list[Meeting]]:
        """Draw what stands still, and return what moves."""
        scene = shot.story.scene
        indexes = {scene.index_of[name] for name in shot.moving if name in scene.index_of}
        moving = [scene.items[index] for index in sorted(indexes)]
        touches = _marks_touches(scene, meetings)
        if self._settled.key != (meetings.settled, touches, indexes):
            self._settled = _Hits(meetings.settled, touches, indexes)
        settled, recent = self._settled, _Hits(meetings.recent, touches, indexes)
        crowd = self._keeper.crowd(
            scene.items, [*moving, *scene.rays], (settled.still, recent.still), self._kept
        )
        self._draw_still(painter, ground, crowd)
        return moving, settled.live + recent.live

    def _draw_still(self, painter: Painter, ground: Ground, crowd: Crowd | None) -> None:
        if self._backdrop is None:
            ground.draw(painter, crowd)
        else:
            self._backdrop.draw(painter, ground, crowd)
