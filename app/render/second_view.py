"""The second view: a picture beside the shapes, with a camera of its own."""

from collections.abc import Sequence
from dataclasses import replace

from app.document.scene import Overlay, Scene
from app.explain.marks import Mark, SecondView
from app.render.camera import Camera
from app.render.drawing import Drawing
from app.render.framing import TITLE_HEIGHT, second_camera
from app.render.ground import Ground
from app.render.painter import Font, Ink, Painter
from app.render.pixels import Pixel, Rect
from app.render.text import elide, shrunk, text_width
from app.render.theme import Theme

FIRST_TITLE = "The shapes"
TITLE_FONT = Font("regular", 13)


def draw_second_view(
    painter: Painter,
    marks: Sequence[Mark],
    scene: Scene,
    first: Camera,
    theme: Theme,
    keep_clear: Sequence[Rect] = (),
    transparent: bool = False,
) -> None:
    """Fills `first.beside`. It stays blank while the answer is being worked out."""
    box = first.beside
    if box is None:
        return
    view = next((mark for mark in marks if isinstance(mark, SecondView)), None)
    top = max(box.top, _below_chips(first, keep_clear))
    with painter.clipped(box):
        if view is None:
            Ground(replace(first, viewport=box), theme, 1, transparent, None).draw(painter)
        else:
            camera = second_camera(view, first, box._replace(top=top))
            grid_from = top - box.top + TITLE_HEIGHT if Overlay.GRID in scene.overlays else None
            Ground(camera, theme, painter.scale, transparent, grid_from).draw(painter)
            title = _title_box(view.title, box, top)
            drawing = Drawing(painter, camera, theme, theme.palette(scene), [*keep_clear, title])
            drawing.keep_off_grid(grid_from)
            drawing.add(view.marks)
            drawing.finish()
            _draw_title(painter, view.title, title, theme)
    _draw_title(painter, FIRST_TITLE, first_title_box(first, keep_clear), theme)
    stacked = box.left == first.viewport.left
    end = Pixel(box.right, box.top) if stacked else Pixel(box.left, box.bottom)
    painter.rule(Pixel(box.left, box.top), end, theme.origin)


def first_title_box(first: Camera, keep_clear: Sequence[Rect]) -> Rect:
    return _title_box(FIRST_TITLE, first.viewport, _below_chips(first, keep_clear))


def _below_chips(first: Camera, keep_clear: Sequence[Rect]) -> float:
    return max([first.viewport.top, *(chips.bottom for chips in keep_clear[:1])])


def _title_box(title: str, view: Rect, top: float) -> Rect:
    width = min(text_width(title, TITLE_FONT) + 16, view.width - 12)
    left = round(view.center.x - width / 2)
    return Rect(left, top + 4, left + width, top + TITLE_HEIGHT)


def _draw_title(painter: Painter, title: str, box: Rect, theme: Theme) -> None:
    painter.rounded(box, 6, Ink(theme.canvas, 0.9))
    font = shrunk(title, TITLE_FONT, box.width - 4, smallest=11)
    if text_width(title, font) > box.width:
        title = elide(title.rpartition(", ")[2], font, box.width)
    painter.text(title, *box.center, font, theme.muted, "center")
