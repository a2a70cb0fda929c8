"""The sentence under a figure."""

from app.render.painter import Font, Painter
from app.render.pixels import Rect
from app.render.text import elide, wrap
from app.render.theme import Theme


def draw_caption(painter: Painter, caption: str, box: Rect, theme: Theme) -> None:
    """Centred on the box's height, in smaller type if it would not fit, and then cut short."""
    for size in (14, 13, 12, 11, 10):
        font = Font("regular", size)
        lines = wrap(caption, font, box.width)
        if len(lines) * size * 1.3 <= box.height - 6:
            break
    else:
        last = max(0, int((box.height - 6) // (size * 1.3)) - 1)
        lines = (*lines[:last], elide(" ".join(lines[last:]), font, box.width))
    for index, line in enumerate(lines):
        y = box.center.y + (index - (len(lines) - 1) / 2) * font.size * 1.3
        painter.text(line, box.left, y, font, theme.ink)
