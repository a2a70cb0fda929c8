"""What a radius adds to an outline: sides that are moved out, and a circle round each corner."""

from collections.abc import Iterator
from math import sqrt

from geometry.shapes.vector import Vec
from geometry.textbook.sat import normal
from geometry.textbook.shape import Shape, edges


def sides(convex: Shape) -> Iterator[Shape]:
    """Each edge of a counter-clockwise core, moved out by the radius."""
    points, r = convex
    # Going there and back gives a segment both of its sides.
    for p, q in edges([*points, points[0]]):
        out = normal(p, q) * r
        yield Shape([p + out, q + out])


def circles(shape: Shape) -> list[Shape]:
    return [Shape([p], shape.radius) for p in shape.points if shape.radius]


def nearest_on_circle(circle: Shape) -> Vec:
    """Its nearest point to the origin."""
    (center,), r = circle
    return center - center.unit() * r if center.length else Vec(0, r)


def circle_crossings(circle: Shape, other: Shape) -> list[Vec]:
    """Where it meets another circle, or the whole line of a side: the two ends of a chord."""
    (center,), r = circle
    if other.radius:
        between = other.points[0] - center
        if not between.length:
            return []
        n = between.unit()
        to_chord = (between.length**2 + r**2 - other.radius**2) / (2 * between.length)
    else:
        n = normal(*other.points)
        to_chord = (other.points[0] - center).dot(n)
    middle = center + n * to_chord
    half_chord = n.perpendicular() * sqrt(max(r**2 - to_chord**2, 0))
    return [middle + half_chord, middle - half_chord]
