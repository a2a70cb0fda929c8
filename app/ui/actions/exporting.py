"""Screenshots and exports from the window."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from app.document.errors import InputError
from app.document.scene import Scene, View
from app.formats.write.options import ExportOptions, Progress
from app.ui.actions.clipboard_text import COPYING
from app.ui.actions.saving import suggested_stem, working_folder
from app.ui.actions.teaching import lesson_on_show
from app.ui.actions.web_page import page_writer
from app.ui.popups.file_dialog import FileDialog
from app.ui.session import Session
from app.ui.state.tasks import Needs

if TYPE_CHECKING:
    from app.formats.write.previews import Page


class Look(NamedTuple):
    """How an exported picture should look."""

    theme: str
    scale: float = 2.0
    working: bool = True
    transparent: bool = False
    hide_answers: bool = False
    area: str = "view"
    """Or "pair", with the annotations, or the "frame" that was dragged."""
    whole_course: bool = False
    """For a web page, in place of what is open."""
    offline: bool = False
    """A web page holds the runtime that the preferences name."""


def screenshot(session: Session) -> None:
    scene, options = _subject(session, _as_on_screen(session))
    files, folder = session.host.files, working_folder(session)
    stem = "sepaxis-" + suggested_stem(session)

    def write(_: Progress) -> Path:
        from app.formats.write.export import render  # Most starts never export.

        data = render(scene, ".png", options)
        try:
            return files.write_new(folder, stem, ".png", data)
        except InputError:
            return files.write_new(files.home(), stem, ".png", data)

    def tell(path: Path) -> None:
        session.notices.say(f"Screenshot saved as {files.named(path)}")

    session.tasks.run("Taking a screenshot", write, tell, Needs.NOTHING, must_finish=True)


def copy_picture(session: Session) -> None:
    (scene, options), host = _subject(session, _as_on_screen(session)), session.host

    def copy(_: Progress) -> None:
        from app.formats.write.figures import figure_of

        options.check(in_pixels=True)
        host.copy_picture(figure_of(scene, options).draw, options.size, options.scale)

    def tell(_: None) -> None:
        session.notices.say("Copied the picture. Paste it into a chat or a tracker.")

    session.tasks.run("Copying the picture", copy, tell, Needs.NOTHING, COPYING)


def choose_and_export(session: Session, kind: str, look: Look, frames: range | None = None) -> None:
    """`kind` is a suffix, or "handout" for the working step by step on A4 pages.

    With the indexes of some `frames`, a GIF shows those of the recording.
    """
    (scene, options), lesson = _subject(session, look, kind), lesson_on_show(session)
    files, timeline = session.host.files, session.timeline
    web_page = page_writer(session, scene, look.whole_course) if kind == ".html" else None

    def write(path: Path, progress: Progress) -> None:
        if web_page:
            files.write(path, web_page(replace(options, name=path.stem)))
        elif timeline and frames:
            from app.formats.write.export import as_asked
            from app.formats.write.replay_gif import replay_gif

            recording, events = timeline.recording, timeline.events
            shown, sized = as_asked(scene, kind, options)
            follows = timeline.follows and look.area == "view"
            files.write(
                path, replay_gif(recording, frames, events, sized, progress, shown, follows)
            )
        elif kind != "handout":
            files.export(scene, path, options, progress)
        elif lesson:
            from app.lessons.handout import lesson_handout

            files.write(path, lesson_handout(lesson(), options, progress))
        else:
            from app.formats.write.handout import scene_handout

            files.write(path, scene_handout(scene, options, progress))

    def start(path: Path) -> None:
        session.tasks.run(
            f"Exporting {path.name}",
            partial(write, path),
            lambda _: session.notices.say(f"Exported {files.named(path)}"),
            Needs.NOTHING,
            slot=f"exporting {path}",
            must_finish=True,
        )

    stem = "course" if look.whole_course else suggested_stem(session)
    names = {".py": f"test_{stem.replace('-', '_')}.py", "handout": f"{stem}-handout.pdf"}
    suggestion = names.get(kind, stem + kind)
    session.popups.open(FileDialog(session, "Export", working_folder(session), start, suggestion))


def preview(session: Session, kind: str, look: Look, frames: range | None) -> Callable[[], Page]:
    """Reads the session now, and returns the slow work."""
    scene, options = _subject(session, look, kind)
    lesson, timeline = lesson_on_show(session), session.timeline

    def make() -> Page:
        from app.formats.write import handout, previews
        from app.formats.write.export import as_asked

        if kind == ".html":
            from app.lessons.page import poster_of, the_first_lesson

            opening = the_first_lesson if look.whole_course else lesson
            poster = poster_of(opening()) if opening else None
            shown = poster.scene if poster else scene
            hidden = replace(options, hide_answers=bool(poster and poster.hide_answers))
            needs = "no network" if look.offline else "the internet to come alive"
            legend = f"One HTML file, which needs {needs}"
            return previews.preview_of(shown, ".png", hidden)._replace(legend=legend)
        if kind == "handout" and lesson:
            from app.lessons.handout import lesson_pages

            return previews.first_of(lesson_pages(lesson(), options))
        if kind == "handout":
            return previews.first_of(handout.scene_pages(scene, options))
        shown, sized = as_asked(scene, kind, options)
        if timeline and frames:
            return previews.of_frames(shown, sized, timeline.recording, frames, timeline.index)
        return previews.preview_of(shown, kind, sized)

    return make


def _as_on_screen(session: Session) -> Look:
    session.solve()
    framed = session.viewer.crop_on_screen is not None
    working, area = session.inspection.visible and not framed, "frame" if framed else "view"
    return Look(session.theme.name, 2.0, working, False, session.hides_answers, area)


def _subject(session: Session, look: Look, kind: str = ".png") -> tuple[Scene, ExportOptions]:
    from app.formats.write.figures import around_view

    scene, camera, box = session.scene_as_seen(), session.camera, session.camera.canvas
    if look.area == "frame" and (frame := session.viewer.crop_on_screen):
        view = View(
            camera.to_world(frame.center), frame.width / camera.zoom, frame.height / camera.zoom
        )
        scene, box = replace(scene, view=view), frame
        if camera.beside:  # The second view takes as much again.
            box = box._replace(right=box.right + max(box.width, box.height - box.width))
    settings = look._asdict()
    del settings["whole_course"]
    runtime = Path(session.preferences.runtime) if settings.pop("offline") else None
    options = ExportOptions(crop=settings.pop("area") == "pair", runtime=runtime, **settings)
    return scene, around_view(scene, options, box.width, box.height, captioned=kind == ".gif")
