"""Everything that the window is in the middle of. Tools and commands change it; panels read it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from app.document.limits import check_limits
from app.document.samples import OPENING_SCENE
from app.document.scene import Item, Scene
from app.explain.story import Story
from app.render.camera import Camera
from app.render.theme import CONTRAST, LIGHT, THEMES, Theme
from app.ui.events import Host
from app.ui.state.autosave import Autosave
from app.ui.state.course import Course
from app.ui.state.document import Document
from app.ui.state.pasting import PasteReport
from app.ui.state.player import Player
from app.ui.state.preferences import Preferences
from app.ui.state.solver import Solver
from app.ui.state.viewer import Viewer

if TYPE_CHECKING:
    from app.ui.widgets.gui import Gui


class Popup(Protocol):
    def draw(self, gui: Gui) -> None: ...
    def key(self, key: str) -> bool:
        """Whether it used the key. Esc closes a popup that does not."""


class Notice(NamedTuple):
    text: str
    is_error: bool
    until: float


class Session:
    def __init__(self, host: Host, folder: Path) -> None:
        self.host, self.folder = host, folder
        self.preferences = Preferences.load(folder)
        self.autosave = Autosave(folder)
        self.solver = Solver(host.wake)
        self.viewer = Viewer(lambda: self.story)
        self.player = Player()
        self.document = Document(OPENING_SCENE)
        self.preview: Scene | None = None
        """The scene as the gesture in progress would leave it."""
        self.selection: tuple[str, ...] = ()
        self.vertex: int | None = None
        """The selected vertex, when one shape is selected."""
        self.tool = "select"
        self.sides = 6
        self.solid = False
        self.pair_held = False
        self.answers_hidden = False
        self.stage_theme: Theme | None = None
        """Set while presenting."""
        self.hovered_row: int | None = None
        self.course: Course | None = None
        self.paste: PasteReport | None = None
        self.popup: Popup | None = None
        self.notice: Notice | None = None
        self.focus_request: str | None = None
        """The ID of a field that should take the keyboard when it is next drawn."""
        self.asking_claim = False
        self.showing_inspector = True
        self._story: Story | None = None

    @property
    def scene(self) -> Scene:
        return self.preview or self.document.history.present

    @property
    def scene_as_seen(self) -> Scene:
        """The scene with the present view, as it is saved and exported."""
        return replace(self.scene, view=self.camera.view)

    @property
    def own_document(self) -> Document:
        """The user's work, also while a lesson is in front of it."""
        return self.course.shelved if self.course else self.document

    @property
    def camera(self) -> Camera:
        return self.viewer.camera(self.scene)

    @property
    def presenting(self) -> bool:
        return self.stage_theme is not None

    @property
    def theme(self) -> Theme:
        return self.stage_theme or THEMES.get(self.preferences.theme, LIGHT)

    @property
    def hides_answers(self) -> bool:
        return self.answers_hidden or (self.course is not None and self.course.awaits_guess)

    @property
    def awaits_prediction(self) -> bool:
        """A lesson's question is open, and the app's own questions would only distract from it."""
        return self.course is not None and self.course.awaits_guess and self.scene.step is None

    @property
    def story(self) -> Story:
        progress = self.player.progress(self.host.now()) if self.preferences.animate else 1.0
        analysis = self.solver.analysis(self.scene)
        story = Story(self.scene, analysis, self.hides_answers, progress, self.hovered_row)
        if story != self._story or self._story is None:
            self._story = story
        return self._story

    @property
    def selected(self) -> list[Item]:
        return [self.scene.item(name) for name in self.selection]

    @property
    def movable(self) -> list[Item]:
        return [item for item in self.selected if not item.locked]

    def select(self, names: Iterable[str], vertex: int | None = None) -> None:
        self.selection, self.vertex = tuple(names), vertex

    def change(self, scene: Scene) -> None:
        """One undo step. A scene over the limits is refused, and nothing changes."""
        self.preview = None
        try:
            if scene.items is not self.scene.items:
                check_limits(scene.items)
            self.document.history.record(scene)
        finally:
            self.tidy_selection()

    def look(self, scene: Scene) -> None:
        """A change in what is being looked at, which is not worth an undo step."""
        self.document.history.present = scene

    def switch_to(self, document: Document) -> None:
        self.document, self.preview, self.paste = document, None, None
        self.player, self.tool = Player(), "select"
        self.pair_held = self.asking_claim = False
        self.select(())
        self.viewer.show(self.scene.view)

    def tidy_selection(self) -> None:
        """Drop what no longer exists."""
        kept = tuple(name for name in self.selection if name in self.scene.index_of)
        vertices = len(self.scene.item(kept[0]).shape.points) if len(kept) == 1 else 0
        self.select(kept, self.vertex if (self.vertex or 0) < vertices else None)

    def set_presenting(self, on: bool) -> None:
        self.stage_theme = CONTRAST if on else None
        self.host.set_fullscreen(on)

    def say(self, text: str, is_error: bool = False) -> None:
        seconds = (8 if is_error else 2.5) + len(text) / 20
        self.notice = Notice(text, is_error, self.host.now() + seconds)
