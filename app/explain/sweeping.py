"""The scene's items as the geometry library sweeps them."""

import math

import geometry
from app.document.scene import Item
from geometry import ZERO, Box, Shape, Sweep, Vec
from geometry.queries.movement import Movement
from geometry.queries.points import centroid

_MOST_TRACED_POINTS = 32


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


def movement_of(item: Item) -> Movement:
    return Movement(item.shape, item.motion or ZERO, item.spin, item.pivot or centroid(item.shape))


def shape_at(item: Item, time: float) -> Shape:
    return geometry.posed(item.shape, item.motion or ZERO, item.spin, item.pivot, time)


def furthest_point(movement: Movement) -> Vec:
    """The point of the shape's core that is furthest from the pivot."""
    return max(movement.shape.points, key=lambda point: math.dist(point, movement.pivot))


def path_bounds(item: Item) -> Box:
    """A box that holds the shape throughout its motion, with a little to spare if it turns."""
    shape, motion, spin, pivot = movement = movement_of(item)
    if not spin:
        return Box.enclosing((shape.bounds, shape.moved(motion).bounds))
    reach = math.dist(furthest_point(movement), pivot)
    if abs(spin) >= 360:
        return Box.around((pivot, pivot + motion)).grown(reach + shape.radius)
    points = shape.points if len(shape.points) <= _MOST_TRACED_POINTS else shape.bounds.corners
    steps = math.ceil(abs(spin) / 20)
    box = Box.around(
        movement.point_at(point, step / steps) for point in points for step in range(steps + 1)
    )
    # Between two samples a path strays from its chord by at most an eighth of its acceleration.
    bulge = reach * math.radians(spin / steps) ** 2 / 8
    return box.grown(shape.radius + bulge)
