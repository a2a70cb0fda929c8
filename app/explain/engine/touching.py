"""What is wrong with an engine's MTV or contact. Each fault is a sentence."""

from collections.abc import Iterator
from itertools import pairwise

from app.document.scene import Claim
from app.explain.numbers import number, point
from app.mistakes.judging import judge, opposite, printing_error, reach_of, slack_for
from geometry import Collision, Segment, Shape, Vec, collide, contacts

FLOAT32 = 1e-6
"""Engines that work in 32 bits print more digits than they have."""


def leeway(claim: Claim, *shapes: Shape) -> float:
    """How far the engine's arithmetic, and the rounding of the coordinates, can move a length."""
    return reach_of(claim) + FLOAT32 * max(abs(side) for shape in shapes for side in shape.bounds)


def pair_faults(claim: Claim, collision: Collision) -> Iterator[str]:
    plain = Claim(
        claim.hit, claim.mtv, claim.point, decimals=claim.decimals, rounding=claim.rounding
    )
    loose = leeway(claim, collision.a, collision.b)
    depth = collision.depth - collision.distance
    if claim.depth is not None:
        if abs(claim.depth - depth) > loose + printing_error(claim, "depth", claim.depth):
            yield f"The depth is wrong: {_state(collision)}."
    elif not judge(Claim(claim.hit, rounding=claim.rounding), collision):
        yield f"The verdict is wrong: {_state(collision)}."
        return
    elif not judge(plain, collision):
        yield _vector_fault(plain, collision)
    on_a, on_b = collision.witnesses or (Vec(0, 0), Vec(0, 0))
    manifold = contacts(collision.a, collision.b)
    normal = manifold.normal if manifold else on_a - on_b
    if normal.length:  # A gap can be so narrow that its two ends round to one point.
        normal = normal.unit()
        yield from normal_faults(claim, collision, normal)
    if claim.normal is not None and _is_a_normal(claim.normal, claim, collision, normal):
        normal = claim.normal.unit()  # Each of two tied normals has its own points.
    for place in claim.points:
        slack = loose + printing_error(claim, "point", *place)
        if not is_at_contact(place, collision, normal, slack):
            nearest = [one.on_a for one in manifold.points] if manifold else [on_a]
            right = min(nearest, key=lambda one: (one - place).length)
            yield f"The point {point(place)} is not at the contact, which is at {point(right)}."
            return


def _state(collision: Collision) -> str:
    if collision.depth:
        return f"they overlap by {number(collision.depth)}"
    return f"they are {number(collision.distance)} apart" if collision.distance else "they touch"


def _vector_fault(claim: Claim, collision: Collision) -> str:
    if claim.mtv is None:
        return "The point is not on both shapes."
    if judge(opposite(claim), collision):
        return "The sign is wrong: this MTV moves the second shape out of the first."
    if abs(claim.mtv.length - collision.depth) <= slack_for(claim, collision, None).vector:
        return "The depth is right, but the direction is wrong."
    return f"The depth is {number(claim.mtv.length)}, but {_state(collision)}."


def is_at_contact(place: Vec, collision: Collision, normal: Vec, slack: float) -> bool:
    """Engines put the point on either surface or between them, anywhere along a flush edge."""
    across = normal * (collision.depth + collision.distance)
    bridge = Segment(place - across, place + across)
    return all(collide(bridge, shape).distance <= slack for shape in (collision.a, collision.b))


def normal_faults(claim: Claim, collision: Collision, right: Vec) -> Iterator[str]:
    normal = claim.normal
    if normal is None:
        return
    if abs(normal.length - 1) > printing_error(claim, "normal", *normal) + 10 * FLOAT32:
        yield f"The normal is {number(normal.length)} long, not 1."
    if _is_a_normal(normal, claim, collision, right):
        return
    if _is_a_normal(-normal, claim, collision, right):
        yield f"The normal's sign is wrong: out of the obstacle, it is {point(right)}."
    else:
        yield f"The normal is wrong: it should be {point(right)}."


def _is_a_normal(normal: Vec, claim: Claim, collision: Collision, right: Vec) -> bool:
    """Whether it is the right one, one that ties with it, or any that a corner allows."""
    if not normal.length:
        return False
    shapes, unit = (collision.a, collision.b), normal.unit()
    size = min(filter(None, (shape.bounds.longer_side for shape in shapes)), default=1.0)
    loose = leeway(claim, *shapes)
    error = printing_error(claim, "normal", *normal) + 2 * loose / size
    if (unit - right).length <= error:
        return True

    def frees(direction: Vec, slack: float) -> bool:
        step = max(1e-3 * size, 4 * slack)
        after = collide(collision.a.moved(direction * (collision.depth + step)), collision.b)
        return after.distance >= collision.distance + step - slack

    faces = {face for face in _face_normals(shapes) if (face - unit).length <= error}
    return frees(unit, 1e-9 * size) or any(frees(face, loose) for face in faces)


def _face_normals(shapes: tuple[Shape, ...]) -> Iterator[Vec]:
    for shape in shapes:
        for start, end in pairwise((*shape.points, shape.points[0])):
            if start != end:
                face = (end - start).perpendicular().unit()
                yield from (face, -face)
