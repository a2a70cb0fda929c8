"""Which part of the plane the window shows."""

from collections.abc import Callable
from dataclasses import replace

from app.document.scene import Scene, View
from app.explain.story import Story
from app.render.camera import Camera
from app.render.framing import fitted_camera
from app.render.pixels import Rect

CHIP_STRIP = 40


class Viewer:
    def __init__(self, story: Callable[[], Story]) -> None:
        self._story = story
        self._viewport = Rect(0, 0, 800, 600)
        self._view: View | None = None
        self._camera: Camera | None = None

    def camera(self, scene: Scene) -> Camera:
        if self._camera is None and self._view is not None:
            self._camera = Camera.showing(self._view, self._viewport, scene.y_down)
        elif self._camera is None:
            self._camera = fitted_camera(self._story(), self._viewport, CHIP_STRIP)
        elif self._camera.y_down != scene.y_down:
            self._camera = replace(self._camera, y_down=scene.y_down)
        return self._camera

    def aim(self, camera: Camera) -> None:
        self._camera, self._view = camera, camera.view

    def show(self, view: View | None) -> None:
        """None fits the shapes."""
        self._camera, self._view = None, view

    def refit(self) -> None:
        """Fit again, unless the user has chosen a view of their own."""
        self.show(self._view)

    def resize(self, viewport: Rect) -> None:
        if viewport != self._viewport:
            self._viewport, self._camera = viewport, None
