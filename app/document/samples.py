"""The scene that the window opens on."""

from app.document.scene import Item, Scene
from geometry import Polygon, Segment

OPENING_SCENE = Scene(
    items=(
        Item("A", Polygon([(1, 2), (6, 3), (3, 7)])),
        Item("B", Polygon([(4, 3.5), (8, 1), (10, 5), (6.5, 7)])),
        Item("C", Segment((1, 9), (9, 12))),
        Item("D", Segment((3, 12), (7, 8.5))),
    )
)
