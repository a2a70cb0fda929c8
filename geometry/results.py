"""What the algorithms return: frozen answers, with the working that led to them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from geometry.caching import Deferred, LazyTuple
from geometry.shapes import Shape
from geometry.shapes.vector import Vec

Loop = tuple[Vec, ...]
Edge = tuple[Vec, Vec]
AxisKind = Literal["edge", "along", "corner", "corners", "centres", "free"]


class Relation(StrEnum):
    APART = "apart"
    TOUCHING = "touching"
    OVERLAPPING = "overlapping"
    INVALID = "invalid"


class SegmentCase(StrEnum):
    CROSSING = "crossing"
    ENDPOINT = "endpoint"
    COLLINEAR = "collinear"
    PARALLEL = "parallel"
    MISS = "miss"


@dataclass(frozen=True)
class SegmentWorking:
    """Solving a + r·b = c + s·d."""

    case: SegmentCase
    a: Vec
    b: Vec
    c: Vec
    d: Vec
    den: float
    """b × d. It is 0 only when the exact value is."""
    r_numerator: float
    s_numerator: float
    r: float | None
    s: float | None
    r_in_range: bool
    """Whether 0 <= r <= 1, decided exactly: the rounded r can land on an end."""
    s_in_range: bool
    lines_meet: Vec | None
    points: tuple[Vec, ...]
    """Empty, the common point, or the two ends of the shared stretch."""


class Shadow(NamedTuple):
    """A shape's projection on an axis, and the two points that cast its ends."""

    low: float
    high: float
    low_point: Vec
    high_point: Vec


class AxisTest(NamedTuple):
    """One step of the separating axis test."""

    kind: AxisKind
    """An edge's normal, along a segment, from a circle to a corner or centre, through the nearest
    corners of two cores, or freely chosen."""
    owner: Literal["a", "b"]
    """The shape that `vertices` belong to."""
    vertices: tuple[int, ...]
    """Indexes into the owner's points as given: an edge's two ends, one corner, or none. For
    "corners", one of a's and then one of b's."""
    axis: Vec
    """A unit vector. An edge's normal points out of its shape."""
    shadow_a: Shadow
    shadow_b: Shadow
    push_back: float
    """maxA − minB: how far A must move against the axis."""
    push_forward: float
    """maxB − minA: how far A must move along the axis."""
    push: float
    """The smaller of the two. A negative push is a gap."""
    best: int
    """The index of the test with the smallest push so far, this one included."""


@dataclass(frozen=True)
class SatWorking:
    """Every axis in the order of testing, also those after the first gap."""

    tests: LazyTuple[AxisTest] = LazyTuple()  # noqa: RUF009
    deciding: int  # type: ignore[misc]
    """The index of the shortest push or, when there are gaps, of the widest."""
    first_gap: int | None  # type: ignore[misc]
    """Where a game would stop early."""


def rows_of(working: SatWorking) -> Sequence[AxisTest]:
    """`working.tests` for reading a few by index, which does not make all the others."""
    rows: Sequence[AxisTest] = vars(working)["tests"]
    return rows


@dataclass(frozen=True)
class Collision:
    """How two shapes lie to each other."""

    a: Shape
    b: Shape
    relation: Relation
    depth: float
    distance: float
    mtv: Vec | None
    """The shortest translation that moves `a` out of `b`. None unless they overlap."""
    marginal: bool
    """The gap or depth is not zero, yet within rounding of the coordinates."""
    witnesses: Deferred[tuple[Vec, Vec] | None] = Deferred()  # noqa: RUF009
    """A point of `a` and a point of `b`: the closest points or, when the shapes overlap, the two
    that the MTV brings together. None when invalid."""
    segments: SegmentWorking | None = None
    """Present for two segments."""
    sat: SatWorking | None = None
    """Present when both shapes are convex, segments, circles and capsules included."""


@dataclass(frozen=True)
class Region:
    """What two shapes share."""

    patches: tuple[Loop, ...] = ()
    """Counter-clockwise loops that do not overlap. Arcs come as many short edges."""
    stretches: tuple[tuple[Vec, Vec], ...] = ()
    """Shared parts with length but no area: flush edges, or a segment inside a shape."""
    area: float = 0.0


@dataclass(frozen=True)
class Difference:
    """B − A: every translation of A that makes it meet B."""

    patches: Deferred[tuple[Loop, ...]] = Deferred()  # noqa: RUF009
    """Counter-clockwise loops, which may overlap. Their union is the difference."""
    edge: Deferred[tuple[Loop, ...]] = Deferred()  # noqa: RUF009
    """Open polylines along the translations at which A only touches B."""


@dataclass(frozen=True)
class Impact:
    """Programs rely on how impacts and sweeps print and compare, so that uses three fields only."""

    time: float
    """In [0, 1]; 0 when the shapes meet from the start."""
    normal: Vec
    """A unit vector that points from B towards A."""
    point: Vec
    blocking: bool = field(default=True, repr=False, compare=False)
    """Whether going on would make the shapes overlap. A graze or a parting does not block."""
    time_error: float = field(default=0.0, repr=False, compare=False)
    """The true time is within this of `time`. It is 0 when no shape turns."""


@dataclass(frozen=True)
class Sweep:
    impact: Impact | None
    end_relation: Relation
    tunnels: bool
    """They start apart and meet on the way, yet a test at the end alone finds them apart."""
    blocked: Impact | None = field(default=None, repr=False, compare=False)
    """The first impact that blocks, with the normal of the face that does. It may come later."""


class ContactPoint(NamedTuple):
    """`on_b` is `on_a` moved by `depth` along the manifold's normal."""

    on_a: Vec
    on_b: Vec
    depth: float


@dataclass(frozen=True)
class Manifold:
    """Where two shapes touch or overlap."""

    normal: Vec
    """A unit vector that points from B towards A."""
    points: tuple[ContactPoint, ...]
    """At least one, in (x, y) order."""
    reference_owner: Literal["a", "b"] | None = None
    """The shape with the reference edge. None for a concave pair, or where no edge decides."""
    reference_edge: tuple[int, int] | None = None
    """The edge that the normal belongs to, as indexes into its owner's points."""
    incident_edge: tuple[int, int] | None = None
    """The other shape's edge that was clipped to it. A circle has none."""


class Place(StrEnum):
    INSIDE = "inside"
    ON = "on"
    OUTSIDE = "outside"


@dataclass(frozen=True)
class Location:
    """Where a point lies with respect to a shape."""

    place: Place
    nearest: Vec
    """The nearest point of the outline."""
    distance: float
    """To `nearest`, also from inside."""
    feature: tuple[int, ...]
    """What `nearest` lies on, or is rounded about: a vertex's index, or those of an edge's ends."""


class RayCase(StrEnum):
    """How a ray meets a shape. Engines agree only about the first."""

    ENTERS = "enters"
    STARTS_INSIDE = "starts-inside"
    STARTS_ON = "starts-on"
    VERTEX = "vertex"
    GRAZES = "grazes"
    ALONG_EDGE = "along-edge"


@dataclass(frozen=True)
class RayHit:
    fraction: float
    """0 at the origin and 1 at the tip."""
    point: Vec
    normal: Vec | None
    """A unit vector out of the shape, or None from inside it. At a vertex it is that of the edge
    which faces the ray most squarely."""
    case: RayCase
    feature: tuple[int, ...]
    """What is hit: a vertex's index, or those of an edge's ends. Empty from inside."""

    @property
    def inside(self) -> bool:
        return self.case is RayCase.STARTS_INSIDE


@dataclass(frozen=True)
class HiddenEdge:
    """A stretch of a shape's outline with another solid shape right outside it."""

    start: Vec
    end: Vec
    """The same as `start` where only a point is hidden, as at the joint of two segments."""
    by: tuple[int, ...]
    """The indexes of the shapes that hide it."""


@dataclass(frozen=True)
class Push:
    shape: int
    """The index of the obstacle."""
    collision: Collision
    """With the mover where the earlier pushes left it. Without an MTV, it stays there."""
    after: Shape


@dataclass(frozen=True)
class PushesInTurn:
    pushes: tuple[Push, ...]
    end: Shape
    inside: tuple[int, ...]
    """The indexes of the shapes that it overlaps at the end."""


@dataclass(frozen=True)
class Passing:
    """A shape that a mover meets on its way, and is not stopped by."""

    shape: int
    time: float
    seam: HiddenEdge | None
    """The hidden edge at which a sweep against this shape alone would have stopped."""


@dataclass(frozen=True)
class Cast:
    shape: int | None
    """The index of the shape that blocks the motion, if any does."""
    impact: Impact | None
    passed: tuple[Passing, ...]
    """In order of time, up to the impact."""


class Form(StrEnum):
    CONVEX = "convex"
    CONCAVE = "concave"
    FLAT = "flat"
    SELF_CROSSING = "self-crossing"


class ProblemKind(StrEnum):
    SELF_CROSSING = "self-crossing"
    REPEATED_VERTEX = "repeated-vertex"
    COLLINEAR_VERTEX = "collinear-vertex"
    FLAT = "flat"
    ZERO_LENGTH = "zero-length"
    CLOCKWISE = "clockwise"


@dataclass(frozen=True)
class Problem:
    """Something unusual about one shape. Only a self-crossing outline prevents an answer."""

    kind: ProblemKind
    vertices: tuple[int, ...] = ()
    """The vertices concerned; for a self-crossing, the four ends of the two edges."""
    point: Vec | None = None
    """Where it is. None when it concerns the whole shape."""


@dataclass(frozen=True)
class Diagnosis:
    form: Form
    """Circles and capsules are convex; segments are flat."""
    clockwise: bool
    reflex: tuple[int, ...]
    problems: tuple[Problem, ...]
