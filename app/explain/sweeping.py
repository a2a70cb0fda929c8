"""The scene's items as the geometry library sweeps them."""

import geometry
from app.document.scene import Item
from geometry import ZERO, Shape, Sweep


def sweep_of(a: Item, b: Item) -> Sweep:
    """The geometry alone: whether one of them is a sensor makes no difference here."""
    return geometry.sweep(
        a.shape,
        b.shape,
        a.motion or ZERO,
        b.motion or ZERO,
        spin_a=a.spin,
        spin_b=b.spin,
        pivot_a=a.pivot,
        pivot_b=b.pivot,
    )


def shape_at(item: Item, time: float) -> Shape:
    return geometry.posed(item.shape, item.motion or ZERO, item.spin, item.pivot, time)
