"""A4 pages, filled from top to bottom with pieces that are never split."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from app.formats.write.options import Progress
from app.render.painter import Draw, Font, Ink, Painter
from app.render.pixels import Pixel, Rect
from app.render.text import LINE_HEIGHT, elide, wrap
from app.render.theme import Theme

POINTS_PER_PIXEL = 0.75
A4 = (210 / 25.4 * 96, 297 / 25.4 * 96)
MARGIN = 56
WIDTH = A4[0] - 2 * MARGIN
HEIGHT = A4[1] - 2 * MARGIN - 12
GUTTER = 18
WRITING_LINE = 27

TITLE = Font("bold", 23)
HEADING = Font("bold", 15)
STRONG = Font("bold", 12.5)
BODY = Font("regular", 12.5)
SMALL = Font("regular", 10.5)
CODE = Font("mono", 10)


class Piece(NamedTuple):
    height: float
    draw: Draw | None = None
    """Draws with the piece's top left corner at the origin. None is empty space."""
    sticks: bool = False
    """It stays on the same page as the next piece."""


def space(height: float) -> Piece:
    return Piece(height)


def together(pieces: Iterable[Piece]) -> list[Piece]:
    """These pieces, kept on one page with whatever follows them."""
    return [piece._replace(sticks=True) for piece in pieces]


def height_of(pieces: Iterable[Piece]) -> float:
    return sum(piece.height for piece in pieces)


def prose(text: str, font: Font, color: int, width: float = WIDTH) -> list[Piece]:
    """A piece for each line, so that long text runs on to the next page."""
    return verbatim(wrap(text, font, width) if text else (), font, color)


def verbatim(lines: Sequence[str], font: Font, color: int) -> list[Piece]:
    height = font.size * LINE_HEIGHT

    def write(line: str, painter: Painter) -> None:
        painter.text(line, 0, height / 2, font, color)

    return [Piece(height, partial(write, line)) if line else space(height / 3) for line in lines]


def rule(color: int, height: float, width: float = WIDTH) -> Piece:
    """Space with a line along its bottom: a divider, or a line to write on."""
    ink = Ink(color, 0.55, 0.6)
    return Piece(height, lambda painter: painter.line(Pixel(0, height), Pixel(width, height), ink))


def writing_room(lines: int, theme: Theme, width: float = WIDTH) -> list[Piece]:
    return [rule(theme.muted, WRITING_LINE, width)] * lines


def beside(*columns: tuple[float, Sequence[Piece]]) -> Piece:
    """One piece made of columns, each given with its left edge."""

    def draw(painter: Painter) -> None:
        for left, pieces in columns:
            stack(painter, Pixel(left, 0), pieces)

    return Piece(max(height_of(pieces) for _, pieces in columns), draw)


def abreast(columns: Sequence[Sequence[Piece]], width: float, gutter: float) -> list[Piece]:
    """Columns of one width, in as many rows as they need."""
    across = round(WIDTH / (width + gutter))
    lefts = [index * (width + gutter) for index in range(across)]
    return [
        beside(*zip(lefts, columns[first : first + across], strict=False))
        for first in range(0, len(columns), across)
    ]


def stack(painter: Painter, corner: Pixel, pieces: Iterable[Piece]) -> None:
    for piece in pieces:
        if piece.draw:
            with painter.placed(corner):
                piece.draw(painter)
        corner += Pixel(0, piece.height)


def print_pages(
    pieces: Iterable[Piece], footer: str, theme: Theme, progress: Progress | None
) -> bytes:
    return printed(lay_out(pieces, footer, theme), progress)


def lay_out(pieces: Iterable[Piece], footer: str, theme: Theme) -> list[Draw]:
    """What draws each A4 page."""
    pages = _paginate(pieces)
    folio = f"{{}} / {len(pages)}" if len(pages) > 1 else ""
    return [
        partial(_draw_page, pieces=page, footer=footer, folio=folio.format(n), theme=theme)
        for n, page in enumerate(pages, start=1)
    ]


def printed(pages: list[Draw], progress: Progress | None) -> bytes:
    from app.render.skia_backend import surfaces  # Laying out needs no back end of its own.

    def draw(number: int, painter: Painter) -> None:
        pages[number - 1](painter)
        if progress:
            progress(number, len(pages))

    draws = (partial(draw, number) for number in range(1, len(pages) + 1))
    return surfaces.pdf(draws, A4, POINTS_PER_PIXEL)


def _draw_page(
    painter: Painter, pieces: list[Piece], footer: str, folio: str, theme: Theme
) -> None:
    painter.fill(Rect(0, 0, *A4).grown(1), theme.panel)
    stack(painter, Pixel(MARGIN, MARGIN), pieces)
    y = A4[1] - MARGIN + 14
    painter.text(elide(footer, SMALL, WIDTH - 90), MARGIN, y, SMALL, theme.muted)
    painter.text(folio, MARGIN + WIDTH, y, SMALL, theme.muted, "right")


def _paginate(pieces: Iterable[Piece]) -> list[list[Piece]]:
    pages: list[list[Piece]] = [[]]
    used = 0.0
    for run in _runs(pieces):
        # A run that no page could hold has to break somewhere.
        for part in [run] if height_of(run) <= HEIGHT else [[piece] for piece in run]:
            if used + height_of(part) > HEIGHT:
                pages.append([])
                used = 0.0
            for piece in part:
                if piece.draw or pages[-1]:
                    pages[-1].append(piece)
                    used += piece.height
    return [page for page in pages if page]


def _runs(pieces: Iterable[Piece]) -> Iterator[list[Piece]]:
    run: list[Piece] = []
    for piece in pieces:
        run.append(piece)
        if not piece.sticks:
            yield run
            run = []
    yield run
