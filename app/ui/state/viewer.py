"""Which part of the plane the window shows."""

from dataclasses import replace

from app.document.scene import View
from app.explain.story import Story
from app.render.camera import Camera
from app.render.framing import EMPTY_VIEW, camera_showing
from app.render.pixels import Rect
from geometry import Box

CHIP_STRIP = 40


class Viewer:
    """A new view or viewport reaches `camera` at the next `update`: fitting needs the answer."""

    def __init__(self) -> None:
        self._viewport = Rect(0, 0, 800, 600)
        self._top_clear: float = CHIP_STRIP
        self._view: View | None = None
        self._outdated = True
        self.crop: Box | None = None
        """The frame that the user has dragged for screenshots and exports."""
        self.camera = Camera.showing(EMPTY_VIEW, self._viewport, y_down=False)

    def update(self, story: Story) -> None:
        y_down = story.scene.y_down
        was_split = self.camera.beside is not None
        if self._outdated or was_split != story.analysis.question.has_second_view:
            self.camera = camera_showing(self._view, story, self._viewport, self._top_clear)
        elif self.camera.y_down != y_down:
            self.camera = replace(self.camera, y_down=y_down)
        self._outdated = False

    @property
    def chosen(self) -> View | None:
        """None while the shapes are fitted."""
        return self._view

    def aim(self, camera: Camera) -> None:
        self.camera, self._view, self._outdated = camera, camera.view, False

    def show(self, view: View | None) -> None:
        """None fits the shapes."""
        self._view, self._outdated = view, True

    def crop_to(self, frame: Box | None) -> None:
        self.crop = frame

    @property
    def crop_on_screen(self) -> Rect | None:
        """The part of the dragged frame that is in view."""
        if self.crop is None:
            return None
        frame, view = self.camera.screen_box(self.crop), self.camera.viewport
        seen = Rect(*map(max, frame[:2], view[:2]), *map(min, frame[2:], view[2:]))
        return seen if min(seen.width, seen.height) >= 1 else None

    def refit(self) -> None:
        """Fit again, unless the user has chosen a view of their own."""
        self._outdated = True

    def resize(self, viewport: Rect, has_chips: bool = True) -> None:
        self._top_clear = CHIP_STRIP if has_chips else 0
        if viewport != self._viewport:
            self._viewport, self._outdated = viewport, True
