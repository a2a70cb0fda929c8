from app.document.scene import Item, Scene
from app.render.blind import BlindPainter
from app.render.figure import Figure
from tests.fixtures.scenes import box


class DotCounter(BlindPainter):
    count = 0

    def dots(self, centers, radius, color):
        self.count += len(centers)


def dots_on(columns, rows):
    tiles = [Item(f"{x} {y}", box(x, y, x + 1, y + 1)) for x in range(columns) for y in range(rows)]
    sunk = Item("sunk", box(3.25, 0.25, 3.75, 0.75))
    painter = DotCounter()
    Figure(Scene((*tiles, sunk))).draw(painter)
    return painter.count


def test_in_a_level_of_flush_tiles_only_the_overlaps_are_marked():
    assert dots_on(50, 1) == 49 + 1
    assert dots_on(20, 10) == 1
