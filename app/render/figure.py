"""A finished picture of a scene for export: no handles, no hover, no controls."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from app.document.scene import Item, Scene
from app.explain.blocks import Note, Section
from app.explain.meetings import NONE_FOUND, Found, Meetings
from app.explain.questions import analyse
from app.explain.roles import Role
from app.explain.sections import sections
from app.explain.story import Story
from app.explain.wording import brief, problems_by_kind
from app.render.blind import BlindPainter
from app.render.camera import Camera
from app.render.canvas import Canvas, Shot
from app.render.caption import draw_caption
from app.render.framing import camera_for
from app.render.painter import Painter
from app.render.pixels import Pixel, Rect
from app.render.sheet import Sheet
from app.render.text import MONO
from app.render.theme import LIGHT, Theme

WORKING_WIDTH = 330
CAPTION_HEIGHT = 56
LONGEST_NOTE = 600


@dataclass(frozen=True)
class Figure:
    scene: Scene
    """Its `step` and `view` say what to show."""
    size: tuple[float, float] = (1280, 800)
    theme: Theme = LIGHT
    working: bool = False
    """Set the verdict and the formulas beside the view, within the same size."""
    transparent: bool = False
    hide_answers: bool = False
    progress: float = 1.0
    """How far the step's animation has run, from 0 to 1."""
    caption: tuple[str, str] | None = None
    """A counter and a sentence, in place of the step's."""

    @cached_property
    def story(self) -> Story:
        return Story(self.scene, analyse(self.scene), self.hide_answers, self.progress)

    @property
    def step_count(self) -> int:
        return self.story.analysis.step_count

    @cached_property
    def viewport(self) -> Rect:
        """What the working, the caption and the doubts leave for the view."""
        width, foot = self.size[0], self._foot
        right = width - min(WORKING_WIDTH, width * 0.45) if self.working else width
        return Rect(0, 0, right, foot - min(CAPTION_HEIGHT, foot / 3) * bool(self.scene.doubts))

    @cached_property
    def camera(self) -> Camera:
        return camera_for(self.story, self.viewport)

    @property
    def _foot(self) -> float:
        """Where the caption starts."""
        height = self.size[1]
        captioned = (self.caption or self.scene.step) and height > 3 * CAPTION_HEIGHT
        return height - CAPTION_HEIGHT if captioned else height

    def draw(self, painter: Painter) -> None:
        (width, height), right, foot = self.size, self.viewport.right, self._foot
        meetings = meetings_of(self.scene.items)
        shot = Shot(self.story, self.camera, self.theme, meetings, transparent=self.transparent)
        Canvas().draw(painter, shot)
        if self.scene.doubts:
            self._draw_doubts(painter, Rect(0, self.viewport.bottom, right, foot))
        if foot < height:
            self._draw_caption(painter, Rect(0, foot, right, height))
        if self.working:
            self._draw_working(painter, Rect(right, 0, width, height))

    def _draw_band(self, painter: Painter, box: Rect) -> None:
        if not self.transparent:
            painter.fill(box, self.theme.panel)
        painter.rule(Pixel(0, box.top), Pixel(box.right, box.top), self.theme.border)

    def _draw_doubts(self, painter: Painter, box: Rect) -> None:
        self._draw_band(painter, box)
        inner = box._replace(left=18, right=box.right - 14)
        alarming = replace(self.theme, ink=self.theme.wrong)
        draw_caption(painter, " ".join(self.scene.doubts)[:LONGEST_NOTE], inner, alarming)

    def _draw_caption(self, painter: Painter, box: Rect) -> None:
        self._draw_band(painter, box)
        count = self.step_count
        step = f"{min(self.scene.step or count, count)}/{count}"
        counter, text = self.caption or (step, self.story.caption)
        left = 32 + painter.text(counter, 18, box.center.y, MONO, self.theme.muted)
        draw_caption(painter, text, Rect(left, box.top, box.right - 14, box.bottom), self.theme)

    def _draw_working(self, painter: Painter, box: Rect) -> None:
        if not self.transparent:
            painter.fill(box, self.theme.panel)
        painter.rule(Pixel(box.left, 0), Pixel(box.left, box.bottom), self.theme.border)
        palette = self.theme.palette(self.scene)
        content = [*sections(self.story), *self._remarks()]
        scale = box.width / WORKING_WIDTH
        # A picture cannot scroll. Long working loses what the canvas does not show, then shrinks.
        if self._height_of(content) * scale > box.height:
            content = [section for section in content if section.drawn]
        scale = min(scale, box.height / self._height_of(content))
        with painter.placed(Pixel(box.left, 0), scale):
            Sheet(painter, Rect(0, 0, box.width / scale, 0), self.theme, palette).sections(content)

    def _height_of(self, content: list[Section]) -> float:
        column, palette = Rect(0, 0, WORKING_WIDTH, 0), self.theme.palette(self.scene)
        trial = Sheet(BlindPainter(), column, self.theme, palette)
        trial.sections(content)
        return trial.y + 14

    def _remarks(self) -> list[Section]:
        problems = [
            Note(f"{brief(item.name)}: {message}")
            for item in self.scene.focus or ()
            for message in problems_by_kind(item.shape).values()
        ]
        notes = self.scene.notes
        notes = notes if len(notes) <= LONGEST_NOTE else notes[:LONGEST_NOTE] + "…"
        return [
            *([Section("problems", "Diagnosis", problems)] if problems else []),
            *([Section("notes", "Notes", [Note(notes, Role.INK)])] if notes else []),
        ]


@lru_cache(maxsize=1)
def meetings_of(items: tuple[Item, ...]) -> Found:
    return Meetings().updated(items).found if len(items) > 2 else NONE_FOUND
