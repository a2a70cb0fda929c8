"""What the window asks of a system, with the answers that most systems share."""

from collections.abc import Sequence
from mmap import mmap
from typing import Any, Protocol

from pyglet.window import key

from app.render.pixels import Rect
from app.render.tiles import Patch
from app.ui.events import Wheel

TITLE_BAR, BORDER, PANELS = 36, 8, 64
"""The room that is left for them, in points."""


class PixelOutput(Protocol):
    """A way to the screen for what the processor paints."""

    def memory(self, size: tuple[int, int]) -> bytearray | mmap:
        """For BGRA pixels, in place of the memory that it gave before."""

    def show(self, patches: Sequence[Patch]) -> None:
        """Copy these parts of the memory onto the picture that is on show."""


class System:
    command = key.MOD_CTRL
    """The modifier of shortcuts."""

    def __init__(self, native: Any) -> None:
        """`native` is pyglet's window."""
        self.native = native

    @classmethod
    def work_area(cls, screen: Any) -> tuple[float, float]:
        """The size of the screen without its task bar, dock or panels, in points."""
        return screen.width / screen.get_scale(), screen.height / screen.get_scale() - PANELS

    @classmethod
    def fitted(cls, size: tuple[float, float], screen: Any) -> tuple[float, float]:
        """Cut down so that all of the window can be seen."""
        width, height = cls.work_area(screen)
        return min(size[0], width - 2 * BORDER), min(size[1], height - TITLE_BAR - BORDER)

    def settle_in(self) -> None:
        """Called once, when the window is open."""

    def direct_output(self) -> PixelOutput | None:
        """One that is quicker than emulated OpenGL."""
        return None

    def us_key(self, symbol: int | None) -> str | None:
        """What the key that was just pressed would type on a US keyboard."""
        return None

    def reports_release(self, modifiers: int) -> bool:
        """Whether we will hear when a key that is pressed with these modifiers comes up."""
        return True

    def is_secondary_click(self, modifiers: int) -> bool:
        """Whether the left button stands for the right one."""
        return False

    def wheel(self, across: float, up: float) -> Wheel:
        return Wheel(across, up)

    def enter_fullscreen(self) -> None:
        native, screen = self.native, self._current_screen()
        # On the way back pyglet takes the size that was last asked for, in points, and not the one
        # that the user dragged it to. It rounds down, hence the half pixel.
        native._requested_width, native._requested_height = (
            (pixels + 0.5) / screen.get_scale() for pixels in native.get_size()
        )
        native.set_fullscreen(True, screen)

    def leave_fullscreen(self) -> None:
        self.native.set_fullscreen(False)

    def _current_screen(self) -> Any:
        """The one that shows most of the window. pyglet knows only where it was opened."""
        (x, y), (width, height) = self.native.get_location(), self.native.get_size()
        window = Rect(x, y, x + width, y + height)

        def shared_area(screen: Any) -> float:
            across = min(window.right, screen.x + screen.width) - max(window.left, screen.x)
            down = min(window.bottom, screen.y + screen.height) - max(window.top, screen.y)
            return float(max(0, across) * max(0, down))

        return max(self.native.display.get_screens(), key=shared_area)
