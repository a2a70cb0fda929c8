"""Choosing what to export, and how it should look."""

from functools import partial

from app.document.errors import InputError
from app.render.pixels import Rect
from app.render.text import BODY, SMALL, wrap
from app.render.theme import THEMES
from app.ui.actions.exporting import Look, choose_and_export, preview
from app.ui.actions.web_page import with_runtime
from app.ui.popups.dialog import BUTTON_HEIGHT, Dialog
from app.ui.popups.export_preview import ExportPreview
from app.ui.session import Session
from app.ui.state.timeline import Timeline
from app.ui.widgets.controls import columns, segmented, switch
from app.ui.widgets.gui import Gui
from app.ui.widgets.text_field import text_field

KINDS = {
    ".png": ("PNG", "A picture. The whole scene is stored inside it, and opens again."),
    ".svg": ("SVG", "A vector picture. The whole scene is stored inside it, and opens again."),
    ".pdf": ("PDF", "A vector picture of this view, on one page."),
    ".gif": ("GIF", "The step-through as an animation."),
    "handout": ("Handout", "A PDF to print: the lesson, or this scene's working step by step."),
    ".html": ("Page", "The scene, lesson or whole log, alive in a browser with nothing installed."),
    ".md": ("Report", "Markdown for a bug tracker: picture, coordinates, verdict and working."),
    ".py": ("Test", "A pytest test with these coordinates and the right answer."),
}
_PICTURES = (".png", ".svg", ".pdf")
_FIGURES = (*_PICTURES, ".gif", ".md")
_PUBLISHED = (".svg", ".pdf", ".gif", "handout", ".html")
_CHOICES_WIDTH = 300
_ROWS: dict[str, dict[str, object]] = {
    "area": {"View": "view", "Pair": "pair", "Frame": "frame"},
    "theme": {name.capitalize(): name for name in THEMES},
    "scale": {f"{scale:g}×": scale for scale in (1.0, 2.0, 3.0, 4.0)},
}
_SWITCHES = {
    "working": ("Working beside the view", _FIGURES),
    "transparent": ("Transparent background", _PICTURES),
    "hide_answers": ("Hide the answers", (*_PICTURES, ".gif", "handout")),
    "whole_course": ("The whole course", (".html",)),
    "offline": ("Works offline", (".html",)),
}


class ExportDialog(Dialog):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._kind = ".png"
        self._look = Look(session.theme.name, hide_answers=session.hides_answers)
        if session.viewer.crop_on_screen:
            self._look = self._look._replace(area="frame", working=False)
        self._preview = ExportPreview(session.host)
        self._frames = _frames_near(session.timeline) if session.timeline else None
        """The numbers of the first and the last frame of a recording's GIF."""

    def close(self) -> None:
        self._preview.stop()
        super().close()

    def key(self, key: str) -> bool:
        if key == "enter":
            self._export()
        return key == "enter"

    def draw(self, gui: Gui) -> None:
        room = self.frame(gui, "Export", 860, 500)
        left, y, right, _ = room
        kinds = [
            (label, kind == self._kind, partial(self._choose, kind))
            for kind, (label, _) in KINDS.items()
            if kind not in _PUBLISHED or "publishing" not in self.session.host.lacks
        ]
        segmented(gui, "kind", Rect(left, y, right, y + 32), kinds)
        if self._kind == ".gif" and self._frames:
            self._draw_frames(gui, Rect(left, y + 40, right, y + 66), self._frames)
        else:
            about = wrap(KINDS[self._kind][1], SMALL, room.width)[0]
            gui.painter.text(about, left, y + 50, SMALL, gui.theme.muted)
        y += 72
        right = left + _CHOICES_WIDTH
        shown = Rect(right + 18, y, room.right, room.bottom - BUTTON_HEIGHT - 12)
        choices = self._kind, self._look, tuple(self._frames or ())
        self._preview.draw(
            gui, shown, choices, lambda: preview(self.session, self._kind, *self._chosen())
        )
        for option, values in _ROWS.items() if self._kind in _FIGURES else ():
            gui.painter.text(option.capitalize(), left, y + 14, BODY, gui.theme.muted)
            options = [
                (label, getattr(self._look, option) == value, partial(self._set, option, value))
                for label, value in values.items()
            ]
            segmented(gui, option, Rect(left + 60, y, right, y + 28), options)
            y += 36
        for option, (label, applies_to) in _SWITCHES.items():
            if self._kind in applies_to:
                on = getattr(self._look, option)
                switch(
                    gui,
                    option,
                    Rect(left, y, right, y + 30),
                    label,
                    on,
                    partial(self._set, option, not on),
                )
                y += 32
        self.buttons(gui, room, [("Cancel", self.close), ("Export…", self._export)])

    def _draw_frames(self, gui: Gui, row: Rect, frames: list[int]) -> None:
        def set_frame(place: int, text: str) -> None:
            if not text.strip().removeprefix("-").isdecimal():
                raise InputError("Type the number of a frame.")
            frames[place] = int(text)

        gui.painter.text("Frames", row.left, row.center.y, BODY, gui.theme.muted)
        for place, box in enumerate(columns(row._replace(left=row.right - 280), 2, 6)):
            word = ("from", "to")[place]
            text_field(
                gui,
                f"frames:{word}",
                box,
                str(frames[place]),
                partial(set_frame, place),
                word,
                live=True,
            )

    def _choose(self, kind: str) -> None:
        self._kind = kind
        self._set("scale", 1.0 if kind in (".gif", ".svg", ".pdf") else 2.0)

    def _set(self, option: str, value: object) -> None:
        if value == "frame" and not self.session.viewer.crop_on_screen:
            self.close_and_run(partial(self.session.toolbox.choose, "crop"))
        if option == "offline" and value:
            with_runtime(self.session, self._go_offline)
        else:
            self._look = self._look._replace(**{option: value})  # type: ignore[arg-type]

    def _go_offline(self) -> None:
        self._look = self._look._replace(offline=True)
        self.session.popups.open(self)

    def _export(self) -> None:
        chosen = self._chosen()
        self._preview.stop()
        choose_and_export(self.session, self._kind, *chosen)

    def _chosen(self) -> tuple[Look, range | None]:
        """The look, and the indexes of the frames of a recording's GIF."""
        unused = {
            option: False for option, (_, kinds) in _SWITCHES.items() if self._kind not in kinds
        }
        look = self._look._replace(**unused)  # type: ignore[arg-type]
        if self._kind not in _FIGURES:
            look = look._replace(area="view")
        if self._kind == "handout":
            look = look._replace(theme="light", scale=1.0)
        timeline, indexes = self.session.timeline, None
        if self._kind == ".gif" and timeline and self._frames:
            from app.scan.replay import frame_range

            indexes = frame_range(timeline.recording, *self._frames)
        return look, indexes


def _frames_near(timeline: Timeline) -> list[int] | None:
    """The second before the frame on show, and a little after it."""
    if timeline.index < 0:
        return None
    indexes = max(0, timeline.index - 60), min(timeline.last, timeline.index + 20)
    return [timeline.recording.number_at(index) for index in indexes]
