"""Where a pair touches: the contact manifold and the crossings, or else the closest points."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from app.document.scene import Overlay
from app.explain.blocks import Block, Fact, Formula, Note, Section
from app.explain.marks import Arrow, Dot, Label, Mark, Stroke
from app.explain.numbers import counted, number, point
from app.explain.pair.pair import SolvedPair
from app.explain.pair.rounding import is_rounded_touch
from app.explain.roles import PAIR_ROLES, Role
from app.explain.story import Story
from app.explain.topic import Topic
from app.explain.wording import edge_name
from geometry import Box, Manifold, Vec
from geometry.exact.float_limits import clamped
from geometry.queries.contacts import manifold_of

MOST_LISTED = 4
MOST_MARKED = 60
NORMAL_LENGTH = 0.22
"""As a share of the smaller shape's size."""


class _NamedEdge(NamedTuple):
    kind: str
    name: str
    role: Role
    ends: tuple[Vec, Vec]


@dataclass(frozen=True)
class Touching(Topic):
    pair: SolvedPair
    manifold: Manifold | None
    crossings: tuple[Vec, ...]

    @staticmethod
    def of(pair: SolvedPair, crossings: tuple[Vec, ...]) -> Touching:
        """Outlines that only touch meet at their contact points, so those are listed once."""
        if is_rounded_touch(pair.collision) and pair.collision.sat is None:
            return Touching(pair, None, ())  # Concave outlines have contacts only where they meet.
        overlapping = pair.collision.mtv is not None
        return Touching(pair, manifold_of(pair.collision), crossings if overlapping else ())

    def sections(self, story: Story) -> Iterator[Section]:
        if not story.tells_answer:
            return
        drawn = story.shows(Overlay.CONTACTS)
        if self.manifold is None:
            closest = zip(self.pair.names, self.pair.witnesses, PAIR_ROLES, strict=True)
            facts = [Fact(f"On {name}", point(at), role) for name, at, role in closest]
            yield Section("touching", "Where they come closest", facts, drawn=drawn)
        else:
            aside = "on {} → on {}".format(*self.pair.tags) if self.pair.collision.mtv else ""
            blocks = list(self._blocks(self.manifold))
            yield Section("touching", "Where they touch", blocks, aside, drawn)

    def _blocks(self, manifold: Manifold) -> Iterator[Block]:
        for index, (on_a, on_b, depth) in enumerate(manifold.points[:MOST_LISTED], start=1):
            label = f"Contact {index}" if len(manifold.points) > 1 else "Contact"
            if self.pair.collision.mtv is None:
                yield Fact(label, point(on_b), Role.SHARED)
            else:
                yield Fact(label, f"depth {number(depth)}", Role.SHARED)
                yield Formula(f"{point(on_a)} → {point(on_b)}")
        yield from _more(len(manifold.points), "more contact")
        first, second = self.pair.tags
        yield Fact(f"Normal, {second} to {first}", point(manifold.normal))
        for edge in self._edges(manifold):
            yield Fact(f"{edge.kind.capitalize()} edge", edge.name, edge.role)
        for index, crossing in enumerate(self.crossings[:MOST_LISTED]):
            yield Fact("and at" if index else "Outlines meet at", point(crossing))
        yield from _more(len(self.crossings), "more point")

    def marks(self, story: Story) -> Iterator[Mark]:
        if not (story.tells_answer and story.shows(Overlay.CONTACTS)):
            return
        if self.manifold is None:
            on_a, on_b = self.pair.witnesses
            for at, other, role in ((on_a, on_b, Role.A), (on_b, on_a, Role.B)):
                yield Dot(at, role, "hollow")
                yield Label(point(at), at, role, "boxed", at - other)
            return
        yield from self._edge_marks(self.manifold)
        yield from self._contact_marks(self.manifold)
        if not self.pair.collision.segments:  # Their method labels the common point.
            yield from self._crossing_marks(self.manifold)

    def framed_points(self, story: Story, shapes: Box) -> Iterator[Vec]:
        if self.manifold and story.shows(Overlay.CONTACTS):
            for contact in self.manifold.points:
                yield self._normal_end(contact.on_b, self.manifold.normal)

    def _normal_end(self, start: Vec, normal: Vec) -> Vec:
        sizes = [item.shape.bounds.longer_side for item in self.pair.items]
        return clamped(start + normal * (NORMAL_LENGTH * (min(sizes) or max(sizes))))

    def _edge_marks(self, manifold: Manifold) -> Iterator[Mark]:
        sunk_in = self.pair.collision.depth > sum(item.shape.radius for item in self.pair.items)
        for kind, _, role, (start, end) in self._edges(manifold):
            yield Stroke((start, end), role, 5.0, alpha=0.55)
            # The label keeps clear of the contacts, and of the strip between the two edges.
            places = [start.towards(end, share) for share in (0.5, 0.25, 0.75)]
            place = max(places, key=lambda at: _clearance(at, manifold))
            inwards = manifold.normal if role is Role.A else -manifold.normal
            yield Label(kind, place, role, "small", -inwards if sunk_in else inwards)

    def _crossing_marks(self, manifold: Manifold) -> Iterator[Mark]:
        for at in self.crossings[:MOST_MARKED]:
            # A label's `spacing` leaves it out when it would crowd that of a contact.
            room = _clearance(at, manifold)
            yield Dot(at, Role.INK, spacing=room)
            if len(self.crossings) <= MOST_LISTED:
                yield Label(point(at), at, Role.INK, "small", -manifold.normal, room)

    def _contact_marks(self, manifold: Manifold) -> Iterator[Mark]:
        for on_a, on_b, depth in manifold.points[:MOST_MARKED]:
            yield Arrow(on_b, self._normal_end(on_b, manifold.normal), Role.INK, 1.4)
            if depth:
                yield Stroke((on_a, on_b), Role.SHARED, 2.0)
                yield Dot(on_a, Role.SHARED)
            yield Dot(on_b, Role.SHARED, "hollow")
            labelled_already = self.pair.collision.segments and not depth
            if len(manifold.points) <= MOST_LISTED and not labelled_already:
                yield Label(point(on_b), on_b, Role.SHARED, "boxed", manifold.normal)

    def _edges(self, manifold: Manifold) -> Iterator[_NamedEdge]:
        owner = int(manifold.reference_owner == "b")
        for kind, side, vertices in (
            ("reference", owner, manifold.reference_edge),
            ("incident", 1 - owner, manifold.incident_edge),
        ):
            if vertices:
                start, end = (self.pair.items[side].shape.lazy_points[index] for index in vertices)
                name = edge_name(self.pair.tags[side], vertices)
                yield _NamedEdge(kind, name, PAIR_ROLES[side], (start, end))


def _clearance(at: Vec, manifold: Manifold) -> float:
    return min((at - contact.on_b).length for contact in manifold.points)


def _more(count: int, noun: str) -> Iterator[Note]:
    if count > MOST_LISTED:
        yield Note(f"And {counted(count - MOST_LISTED, noun)}.")
