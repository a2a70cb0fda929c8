"""Scenes with one shape against all."""

from dataclasses import replace

from app.document.scene import Item, Scene
from geometry import Polygon, Vec
from tests.geometry.samples import box

FLOOR = tuple(Item(f"tile_{n}", box(4 * n, -4, 4 * n + 4, 0)) for n in range(3))
WALL = Item("wall", box(12, -4, 14, 5))
COIN = Item("coin", box(6, 1, 7, 2), sensor=True)


def against_all(shape, *others, **about):
    return Scene((Item("player", shape, **about), *others), mover="player")


SEAM = against_all(box(3.75, -0.5, 6.25, 3), *FLOOR, COIN)
WEDGE = against_all(
    box(10, -0.5, 12, 3),
    Item("floor", box(0, -4, 16, 0)),
    Item("roof", Polygon([(4, 6), (16, 0), (16, 7), (4, 7)])),
)
SLIDE = against_all(box(0.5, -0.25, 2.5, 3), *FLOOR, WALL, COIN, motion=Vec(12.5, 0))
FREE = against_all(box(1, 0, 3, 3), *FLOOR)
SEAM_Y_DOWN = replace(
    against_all(
        box(50.02, 70.05, 80.02, 100.05),
        Item("tile 2", box(80, 100, 110, 150)),
        Item("tile 1", box(50, 100, 80, 150)),
    ),
    y_down=True,
)
PILE = against_all(
    box(0.5, 0.25, 5.5, 3.75),
    *(Item(f"t{x}_{y}", box(x, y, x + 1, y + 1)) for x in range(-2, 8) for y in range(-2, 3)),
)
