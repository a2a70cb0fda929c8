"""Everything that the app asks of the place where it runs: the desktop, a browser or a test."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol

from app.document.scene import Scene
from app.formats.write.options import ExportOptions, Progress
from app.render.painter import Draw
from app.ui.jobs import Job, Report

if TYPE_CHECKING:
    from app.formats.files import Opened
    from app.lessons import Lesson

Ability = Literal["quitting", "publishing"]
"""What not every host can do. Publishing is to write SVG, PDF, GIF or a web page."""


class Jobs(Protocol):
    """Runs work in the background."""

    def start(self, job: Job[Any], patience: float = 0.0) -> None:
        """Wait up to `patience` seconds for it to end, and deliver what it reports meanwhile."""

    def reports(self) -> Iterator[Report]:
        """Take what the jobs have posted since the last call, oldest first."""

    def paused(self) -> AbstractContextManager[None]:
        """Hold the jobs back while the window is busy, since they share its interpreter."""


class FolderEntry(NamedTuple):
    name: str
    is_folder: bool


class Located(NamedTuple):
    path: Path
    is_folder: bool
    exists: bool


class HowToRead(NamedTuple):
    level: Path | None = None
    """The file of a recording's level."""
    follow: bool = False
    """The file is a recording that is still being written."""
    layers: tuple[str, ...] = ()
    """Those of the level to switch on."""


PLAINLY = HowToRead()


class Files(Protocol):
    """The user's files. Whatever goes wrong is an `InputError`, and no file is half written."""

    separator: str

    def named(self, path: Path) -> str:
        """As a message tells the user where a file went."""

    def home(self) -> Path: ...

    def starting_folder(self) -> Path:
        """Where the dialogs open while the scene has no file."""

    def drives(self) -> list[Path]:
        """Empty on a system where all folders have one root."""

    def listing(self, folder: Path) -> list[FolderEntry]:
        """Without what the system hides."""

    def locate(self, folder: Path, typed: str) -> Located:
        """What a name or path that was typed in this folder refers to."""

    def read(self, path: Path, how: HowToRead = PLAINLY) -> "Opened | Lesson": ...

    def contents(self, path: Path) -> bytes: ...

    def fingerprint(self, path: Path) -> str | None:
        """Differs whenever the contents do. None when no file is there."""

    def save(self, data: bytes, path: Path) -> str:
        """Returns the fingerprint of what it wrote."""

    def export(self, scene: Scene, path: Path, options: ExportOptions, progress: Progress) -> None:
        """In the format that the suffix names."""

    def write(self, path: Path, data: bytes) -> None: ...

    def write_new(self, folder: Path, stem: str, suffix: str, data: bytes) -> Path:
        """Under a name that is not taken yet, which it returns."""


class Abandoned(NamedTuple):
    """The autosave of a window that is gone. No other window is offered it while this is held."""

    text: str
    discard: Callable[[], None]


class Storage(Protocol):
    """What the app keeps for itself from one run to the next."""

    def load_preferences(self) -> bytes:
        """Empty when there are none."""

    def save_preferences(self, data: bytes) -> None:
        """A failure is passed over: preferences hold none of the user's work."""

    def write_autosave(self, text: str, is_wanted: Callable[[], bool]) -> None:
        """Replace this window's autosave, or raise `InputError`. A job may call it.

        No other write, and no clearing, comes between asking `is_wanted` and the end of the write.
        So a job that was cancelled cannot put back what has since been replaced or cleared.
        """

    def clear_autosave(self) -> None: ...

    def abandoned_autosaves(self) -> Iterator[Abandoned]:
        """The newest first."""

    def log_error(self, details: str) -> str:
        """Returns where they went, in words that complete "Details are ..."."""


class Host(Protocol):
    @property
    def jobs(self) -> Jobs: ...
    @property
    def files(self) -> Files: ...
    @property
    def storage(self) -> Storage: ...
    @property
    def lacks(self) -> frozenset[Ability]:
        """Whatever needs one of these is left out of the menus and the dialogs."""

    def now(self) -> float: ...
    def clipboard(self) -> str:
        """It may wait long for another program, so only a job may call it."""

    def set_clipboard(self, text: str) -> None: ...
    def copy_picture(self, draw: Draw, size: tuple[float, float], scale: float) -> None:
        """Paint it and put it on the clipboard, or raise `InputError`. Only a job may call it."""

    def painted(self, draw: Draw, size: tuple[float, float], scale: float) -> object:
        """An image for a `Layer`, made away from the window. A job may call it."""

    def set_fullscreen(self, on: bool) -> None: ...
    def quit(self) -> None: ...
