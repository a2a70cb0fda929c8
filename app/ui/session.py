"""The window's state, in parts. Actions and gestures call their methods, and panels read them."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Final

from app.document.samples import OPENING_SCENE
from app.document.scene import Scene
from app.explain.story import Story
from app.render.camera import Camera
from app.render.theme import LIGHT, THEMES, Theme
from app.ui.hold import Hold
from app.ui.host import Host
from app.ui.state.autosave import Autosave
from app.ui.state.classroom import Classroom
from app.ui.state.document import Document
from app.ui.state.editor import Editor
from app.ui.state.inspection import Inspection
from app.ui.state.leftovers import Leftovers
from app.ui.state.notices import Notices
from app.ui.state.player import Player
from app.ui.state.popups import Popups
from app.ui.state.preferences import Preferences
from app.ui.state.solver import Solver
from app.ui.state.tasks import Tasks
from app.ui.state.toolbox import Toolbox
from app.ui.state.viewer import Viewer

if TYPE_CHECKING:
    from app.ui.state.course import Course
    from app.ui.state.timeline import Timeline


class Session:
    """No property runs any geometry. `solve` does, and the workbench calls it."""

    def __init__(self, host: Host) -> None:
        self.host: Final = host
        self.hold: Final = Hold()
        self.editor: Final = Editor(Document(OPENING_SCENE))
        self.toolbox: Final = Toolbox()
        self.solver: Final = Solver(host.jobs, self.hold)
        self.viewer: Final = Viewer()
        self.player: Final = Player()
        self.inspection: Final = Inspection()
        self.classroom: Final = Classroom(host.set_fullscreen)
        self.popups: Final = Popups()
        self.notices: Final = Notices(host.now)
        self.tasks: Final = Tasks(host, self.editor, self.notices, self.hold)
        self.preferences: Final = Preferences(host.storage)
        self.autosave: Final = Autosave(host.storage, host.jobs, self.hold)
        self.leftovers: Final = Leftovers()
        self._story = Story(self.scene, self.solver.analysis(self.scene))
        self._story_parts: object = None

    @property
    def scene(self) -> Scene:
        return self.editor.scene

    @property
    def camera(self) -> Camera:
        return self.viewer.camera

    @property
    def course(self) -> Course | None:
        return self.classroom.course

    @property
    def timeline(self) -> Timeline | None:
        return self.editor.document.running_timeline

    @property
    def presenting(self) -> bool:
        return self.classroom.presenting

    @property
    def theme(self) -> Theme:
        return self.classroom.theme or THEMES.get(self.preferences.theme, LIGHT)

    @property
    def own_document(self) -> Document:
        """The user's work, also while a lesson is in front of it."""
        return self.course.shelved if self.course else self.editor.document

    @property
    def is_trying(self) -> bool:
        """Whether the lesson on show is the one being written."""
        return self.course is not None and self.course.lesson.draft is self.own_document.work

    @property
    def hides_answers(self) -> bool:
        return self.classroom.answers_hidden or self.classroom.awaits_guess

    @property
    def awaits_prediction(self) -> bool:
        """A lesson's question is open, and the app's own questions would only distract from it."""
        return self.classroom.awaits_guess and self.scene.step is None

    @property
    def story(self) -> Story:
        """It tells nothing between a change of the scene and the next `solve`."""
        progress = self.player.progress(self.host.now()) if self.preferences.animate else 1.0
        scene, row = self.editor.scene, self.inspection.hovered_row
        parts = scene, self.solver.analysis(scene), self.hides_answers, progress, row
        if parts != self._story_parts:  # An equal one is kept for the captions that it has cached.
            self._story_parts, self._story = parts, Story(*parts)
        return self._story

    def solve(self) -> None:
        """Bring the answer, and the camera that is fitted to it, up to date with the scene."""
        self.solver.solve(self.scene)
        self.viewer.update(self.story)

    def scene_as_seen(self) -> Scene:
        """The scene with the present view, as it is saved and exported."""
        self.solve()
        return replace(self.scene, view=self.camera.view)

    def switch_to(self, document: Document) -> None:
        self.leftovers.keep(scene.items for scene in self.editor.document.history.states)
        self.editor.open(document)
        self.solver.open(self.scene)
        self.inspection.forget_document()
        self.player.stop()
        self.toolbox.choose("select")
        self.viewer.crop_to(None)
        self.viewer.show(self.scene.view)
