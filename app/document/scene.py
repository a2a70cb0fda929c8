"""The scene: named shapes, and how the user is looking at them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import count, product
from string import ascii_uppercase

from app.document.annotations import Annotation
from app.document.roster import Roster, roster_of
from app.document.scope import EVERYTHING, Scope
from geometry.caching import cached
from geometry.shapes import Shape
from geometry.shapes.vector import Vec


class Overlay(StrEnum):
    """What can be switched on over the shapes. The values are stored in scene files."""

    VECTORS = "vectors"
    LINES = "lines"
    PARAMETERS = "r-and-s"
    AXIS = "axis"
    ALL_AXES = "all-axes"
    FREE_AXIS = "free-axis"
    REGION = "region"
    MTV = "mtv"
    GHOST = "ghost"
    PIECES = "pieces"
    HULL = "hull"
    MINKOWSKI = "minkowski"
    SWEEP = "sweep"
    GRID = "grid"
    LABELS = "labels"
    CONTACTS = "contacts"
    HIDDEN_EDGES = "hidden-edges"
    BOUNCE = "bounce"
    TRAIL = "trail"
    ROUNDING = "rounding"
    SUPPORT_POINTS = "support-points"
    SIMPLEX = "simplex"
    REGIONS = "regions"
    DIFFERENCE = "difference"
    BOXES = "boxes"
    BOUNDING_CIRCLES = "bounding-circles"


DEFAULT_OVERLAYS = frozenset(Overlay) - {
    Overlay.ALL_AXES,
    Overlay.FREE_AXIS,
    Overlay.HULL,
    Overlay.MINKOWSKI,
    Overlay.CONTACTS,
    Overlay.BOUNCE,
    Overlay.REGIONS,
    Overlay.ROUNDING,
}

BROAD_PHASE_IDS = ("every-pair", "grid", "sweep-and-prune", "box-tree")
FEWEST_FOR_BROAD_PHASE = 4
METHOD_IDS = (
    *("segments", "sat", "pieces", "boxes", "gjk", "contacts", "closest", "response"),
    *BROAD_PHASE_IDS,
    *("edges", "slabs", "circle", "in-turn", "slide"),
)
"""What a scene can choose to explain its question with."""


@dataclass(frozen=True)
class Item:
    """A shape with its name, which is unique in the scene."""

    name: str
    shape: Shape
    color: str | None = None
    """As "#rrggbb". Without one, the shape takes the theme's colour for its role."""
    motion: Vec | None = None
    locked: bool = False
    extra: Mapping[str, object] = field(default_factory=dict, hash=False)
    """Keys of the file that this version does not know, kept for the next save."""
    spin: float = 0.0
    """Degrees turned during the motion, from x towards y, at an even rate."""
    pivot: Vec | None = None
    """What it turns about, which travels along the motion. None is the centroid."""
    group: str = ""
    """Its layer or parent."""
    sensor: bool = False
    """It is detected, but blocks nothing."""
    ray: bool = False
    """The shape is a segment from a ray's origin to its tip. It is edited like any segment, but it
    is a question, and nothing collides with it."""
    endless: bool = False
    """The ray goes on past its tip."""
    body: str = ""
    """The rigid body that it is a part of. A mover or a ray skips the other parts of its own."""

    @property
    def moves(self) -> bool:
        return self.motion is not None or self.spin != 0

    @property
    def is_solid(self) -> bool:
        """Whether it blocks other shapes, and is blocked by them."""
        return not (self.ray or self.sensor)

    def is_part_of(self, body: str) -> bool:
        return bool(body) and self.body == body


@dataclass(frozen=True)
class View:
    """The part of the plane to show. A viewport of another shape shows at least this much."""

    center: Vec
    width: float
    height: float


@dataclass(frozen=True)
class Claim:
    """The answer that some other code gave for the question in focus."""

    hit: bool
    mtv: Vec | None = None
    point: Vec | None = None
    by: str = ""
    """Whose answer it is, if not the user's engine's."""
    normal: Vec | None = None
    """Out of the obstacle: the second of the pair, or what the ray or the mover hits."""
    depth: float | None = None
    """A gap is negative."""
    points: tuple[Vec, ...] = ()
    """Those of a contact. `point` is where segments cross, or where a ray or a sweep hits."""
    time: float | None = None
    """The fraction of the ray or of the motion."""
    sweep: bool = False
    """It answers for the motion, not for where the shapes stand."""
    decimals: tuple[tuple[str, int], ...] = ()
    """The places that a part was printed to, where trailing zeros made them more."""
    rounding: float = 0.0
    """How far the scene's coordinates may be from those that the engine had."""

    @property
    def push(self) -> Vec | None:
        """The MTV, given whole or as a normal and a depth."""
        if self.normal is not None and self.depth is not None and self.depth > 0:
            return self.normal * self.depth
        return self.mtv


@dataclass(frozen=True)
class Scene:
    items: tuple[Item, ...] = ()
    pair: tuple[str, str] | None = None
    """The names in focus. None means the first two shapes."""
    y_down: bool = False
    view: View | None = None
    """None means that the shapes are fitted."""
    overlays: frozenset[Overlay] = DEFAULT_OVERLAYS
    touching_hits: bool = True
    step: int | None = None
    """The step on show, counted from 1. None is the finished answer."""
    pinned_axis: int | None = None
    """An index into the pair's axes, shown in place of the deciding one."""
    free_axis: float = 0.0
    """The direction of the axis that the user turns by hand, in degrees."""
    mistake: str | None = None
    """The ID of the classic mistake to run beside the right answer."""
    claim: Claim | None = None
    notes: str = ""
    extra: Mapping[str, object] = field(default_factory=dict, hash=False)
    mover: str | None = None
    """The name of the shape that is tested against all. It is in focus in place of the pair."""
    ray: str | None = None
    """The name of the ray in focus, in place of the pair and the mover."""
    sweep_time: float | None = None
    """The moment of the motion on show, from 0 to 1. None is the first contact."""
    method: str | None = None
    """One of METHOD_IDS. Where it does not apply, or is None, the question's usual one is used."""
    hidden: tuple[Item, ...] = ()
    """Shapes that are put away: they are saved, but neither drawn nor tested."""
    doubts: tuple[str, ...] = ()
    """Sentences about what its source had, was left out, and could change the verdict."""
    annotations: tuple[Annotation, ...] = ()
    scope: Scope = EVERYTHING
    """A lesson's page narrows it. It is not saved."""
    sliders: tuple[tuple[str, float], ...] = ()
    """The values that the user has set by hand, such as r, by name. They are not saved."""
    trail: tuple[Shape, ...] = ()
    """Where a recording's mover has been, the latest first. It is not saved."""
    colors_swapped: bool = field(default=False, compare=False)
    """The later shape of the pair has the first colour. It is not saved."""

    @cached
    def _roster(self) -> Roster:
        return roster_of(self.items)

    @cached
    def index_of(self) -> Mapping[str, int]:
        return self._roster.index_of

    def item(self, name: str) -> Item:
        return self.items[self.index_of[name]]

    @cached
    def rays(self) -> tuple[Item, ...]:
        return self._roster.rays

    @cached
    def bodies(self) -> tuple[Item, ...]:
        """The items that can collide: all but the rays."""
        return self._roster.bodies

    @cached
    def chosen_pair(self) -> tuple[Item, Item] | None:
        """The scene's pair, also while a ray or a mover is in focus. The MTV moves the first."""
        if self.pair is not None:
            return self.item(self.pair[0]), self.item(self.pair[1])
        return (self.bodies[0], self.bodies[1]) if len(self.bodies) >= 2 else None

    @property
    def asks_broad_phase(self) -> bool:
        """A question about all of the shapes, in place of the pair, the mover and the ray."""
        return self.method in BROAD_PHASE_IDS and len(self.bodies) >= FEWEST_FOR_BROAD_PHASE

    @property
    def has_question(self) -> bool:
        return self.chosen_pair is not None or self.probe is not None

    @cached
    def probe(self) -> Item | None:
        """The ray or the mover in focus. A scene that chooses nothing has its first ray."""
        if self.asks_broad_phase:
            return None
        if name := self.ray or self.mover:
            return self.item(name)
        return self.rays[0] if self.pair is None and self.rays else None

    @cached
    def focus(self) -> tuple[Item, Item] | None:
        """The pair, unless a ray, a mover or the broad phase is in focus."""
        return None if self.probe or self.asks_broad_phase else self.chosen_pair

    @cached
    def in_focus(self) -> tuple[Item, ...]:
        """What the scene's question is about: a probe, a pair, or a shape on its own."""
        return (self.probe,) if self.probe else self.chosen_pair or self.items

    def has_first_color(self, name: str) -> bool:
        """For a shape of the pair. It goes by the scene's order, so a swap changes nothing."""
        earlier = min([item.name for item in self.focus or ()], key=self.index_of.__getitem__)
        return (name == earlier) != self.colors_swapped


def default_names() -> Iterator[str]:
    """A, B, ... Z, AA, AB, and so on."""
    for length in count(1):
        for letters in product(ascii_uppercase, repeat=length):
            yield "".join(letters)
