"""The whole picture of a scene: grid, bystanders, the pair in focus and its overlays."""

from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass

from app.document.scene import Overlay
from app.explain.meetings import Meeting
from app.explain.story import Story
from app.explain.wording import is_hit
from app.render.bystanders import Crowd, draw_in_detail, draw_meetings
from app.render.camera import Camera
from app.render.drawing import TICK_STRIP, Drawing
from app.render.grid import draw_grid
from app.render.painter import Layer, Painter
from app.render.pen import Pen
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


class Canvas:
    """With `reuse`, whatever stands still is copied from the previous frame."""

    def __init__(self, reuse: bool = False) -> None:
        self._reuse = reuse
        self._crowd = Crowd()
        self._still_key: object = None
        self._still: Layer | None = None

    def draw(self, painter: Painter, shot: Shot, handles: Callable[[], None] | None = None) -> None:
        """`handles` draws the editor's own marks: over the shapes, but under the labels."""
        scene, camera, theme = shot.story.scene, shot.camera, shot.theme
        crowded = len(scene.items) > CROWD
        focus = shot.story.drawn_names()
        moving = {scene.index_of[name] for name in shot.moving} if crowded else set()
        # A mover's own marks show what it meets, and a dot on every seam would bury them.
        against_all = scene.probe is not None and not scene.probe.ray
        meetings = [] if shot.story.hide_answers or against_all else shot.meetings
        if not scene.touching_hits:
            meetings = [met for met in meetings if is_hit(met.relation, False)]
        with painter.clipped(camera.viewport):
            if crowded:
                live = [met for met in meetings if met.first in moving or met.second in moving]
                still = [m for m in meetings if m.first not in moving and m.second not in moving]
                self._draw_still(painter, shot, still)
                detailed = [scene.items[index] for index in sorted(moving)]
            else:
                live = [m for m in meetings if {scene.items[i].name for i in m[:2]} != focus]
                self._draw_still(painter, shot, None)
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
                draw_in_detail(drawing, bystanders, theme)
            draw_meetings(drawing.pen, live, theme, 2.5 if crowded else 4)
            drawing.add(shot.story.marks())
            if handles is not None:
                handles()
            drawing.finish()

    def _draw_still(self, painter: Painter, shot: Shot, crowd: Sequence[Meeting] | None) -> None:
        """The background and the grid and, in a crowd, the shapes at rest with their meetings."""
        scene, camera, theme = shot.story.scene, shot.camera, shot.theme
        items = [] if crowd is None else [i for i in scene.bodies if i.name not in shot.moving]
        grid = Overlay.GRID in scene.overlays
        top_clear = max((box.bottom for box in shot.keep_clear[:1]), default=camera.viewport.top)

        def draw(target: Painter) -> None:
            if not shot.transparent:
                target.fill(camera.viewport.grown(1), theme.canvas)
            if grid:
                draw_grid(target, camera, theme, top_clear - camera.viewport.top)
            if crowd is not None:
                self._crowd.draw(target, camera, items, theme)
                draw_meetings(Pen(target, camera), crowd, theme, 2.5)

        key = (camera, theme, grid, top_clear, painter.scale, items, crowd)
        if not self._reuse or key != self._still_key:
            # While the view is changing, keeping the pixels would only cost time.
            self._still_key, self._still = key, None
            draw(painter)
            return
        self._still = self._still or painter.record(camera.viewport, draw)
        painter.replay(self._still)
