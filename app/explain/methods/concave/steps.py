"""The captions, from the reflex vertices to the true MTV."""

from __future__ import annotations

from collections.abc import Iterator

from app.document.scene import Overlay
from app.explain.methods.method import Step
from app.explain.numbers import counted, number
from app.explain.topic import Caption
from geometry import Relation
from geometry.lazy import lazily

with lazily():
    from app.explain.methods.concave.run import ConcaveRun

WITH_DIFFERENCE = frozenset({Overlay.MINKOWSKI})


def steps(run: ConcaveRun) -> Iterator[Step]:
    pair = run.pair
    reflex = sum(len(diagnosis.reflex) for diagnosis in pair.diagnoses)
    text = (
        f"The outline turns inwards at {counted(reflex, 'reflex vertex', 'reflex vertices')}, "
        "so one SAT cannot be trusted."
    )
    yield Step(Caption(text, "Where does the outline turn inwards?"), ("if not reflex",))

    text = f"SAT sees only the convex hulls, which {run.hull_verdict}."
    yield Step(Caption(text, "What would SAT say about the convex hulls?"), ("if sat(hull",))

    cuts = " and ".join(
        f"{name} into {counted(len(pieces), 'convex piece')}"
        for name, pieces in zip(pair.names, run.pieces, strict=True)
        if len(pieces) > 1
    )
    question = "How can the shapes be cut into convex pieces?"
    is_rounded = any(item.shape.radius and item.shape.closed for item in pair.items)
    text = f"Cut {cuts}. Each piece keeps its shape's radius." if is_rounded else f"Cut {cuts}."
    yield Step(Caption(text, question), ("pairs =",))

    first, second = pair.tags
    text = (
        f"Together, the pieces' differences {second} - {first} hold every move of {first} "
        "that ends in a hit."
    )
    if radius := pair.a.shape.radius + pair.b.shape.radius:
        text = (
            f"Grown by the total radius, {number(radius)}, the pieces' differences "
            f"{second} - {first} hold every move of {first} that ends in a hit."
        )
    question = f"Which moves of {first} end in a hit?"
    yield Step(Caption(text, question), ("hits =",), overlays=WITH_DIFFERENCE)

    text, line = _conclusion(run)
    question = "Do the shapes overlap? If so, what is the MTV?"
    yield Step(Caption(text, question), (line,), overlays=WITH_DIFFERENCE)


def _conclusion(run: ConcaveRun) -> tuple[str, str]:
    """The caption, and the line that returns."""
    collision = run.pair.collision
    if collision.relation is Relation.APART:
        text = f"No two pieces meet: the shapes are {number(collision.distance)} apart."
        test = "if sat(hull" if run.hulls.relation is Relation.APART else "if not any"
        return text, f"{test} > return None"
    if collision.relation is Relation.TOUCHING:
        text = "The outlines meet but nothing overlaps: they touch."
    else:
        depth = number(collision.depth)
        text = f"The shortest move that frees every piece at once is {depth} long: the true MTV."
    return text, "return nearest_outside"
