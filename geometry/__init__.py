"""Exact 2D collision geometry, on the standard library alone.

`__all__` is the public interface. The other names and the modules serve the app, and may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from geometry.limits import TooComplexError
from geometry.pacing import paced as paced
from geometry.queries.collision import collide, relate
from geometry.queries.contacts import contacts
from geometry.queries.crossings import outline_crossings
from geometry.queries.diagnosis import diagnose
from geometry.queries.location import locate
from geometry.queries.pairs import meeting_pairs
from geometry.queries.region import shared_region
from geometry.results import (
    AxisTest,
    Cast,
    Collision,
    ContactPoint,
    Diagnosis,
    Difference,
    Form,
    HiddenEdge,
    Impact,
    Location,
    Manifold,
    Passing,
    Place,
    Problem,
    ProblemKind,
    Push,
    PushesInTurn,
    RayCase,
    RayHit,
    Region,
    Relation,
    SatWorking,
    SegmentCase,
    SegmentWorking,
    Shadow,
    Sweep,
)
from geometry.results import Loop as Loop
from geometry.shapes import Capsule, Circle, Polygon, RoundedPolygon, Segment, Shape
from geometry.shapes.box import Box as Box
from geometry.shapes.ray import Ray
from geometry.shapes.vector import ZERO as ZERO
from geometry.shapes.vector import Vec

# Testing a pair that stands still needs none of these, so they are imported when first asked for.
if TYPE_CHECKING:
    from geometry.concave.minkowski import minkowski_difference
    from geometry.queries.level import Level
    from geometry.queries.movement import posed
    from geometry.queries.pushing import push_out
    from geometry.queries.rays import raycast
    from geometry.queries.sweeps import sweep
else:
    _HOMES = {
        "minkowski_difference": "geometry.concave.minkowski",
        "Level": "geometry.queries.level",
        "posed": "geometry.queries.movement",
        "push_out": "geometry.queries.pushing",
        "raycast": "geometry.queries.rays",
        "sweep": "geometry.queries.sweeps",
    }

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'geometry' has no attribute {name!r}")
        return globals().setdefault(name, getattr(import_module(_HOMES[name]), name))

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})


__all__ = [
    "AxisTest",
    "Capsule",
    "Cast",
    "Circle",
    "Collision",
    "ContactPoint",
    "Diagnosis",
    "Difference",
    "Form",
    "HiddenEdge",
    "Impact",
    "Level",
    "Location",
    "Manifold",
    "Passing",
    "Place",
    "Polygon",
    "Problem",
    "ProblemKind",
    "Push",
    "PushesInTurn",
    "Ray",
    "RayCase",
    "RayHit",
    "Region",
    "Relation",
    "RoundedPolygon",
    "SatWorking",
    "Segment",
    "SegmentCase",
    "SegmentWorking",
    "Shadow",
    "Shape",
    "Sweep",
    "TooComplexError",
    "Vec",
    "collide",
    "contacts",
    "diagnose",
    "locate",
    "meeting_pairs",
    "minkowski_difference",
    "outline_crossings",
    "posed",
    "push_out",
    "raycast",
    "relate",
    "shared_region",
    "sweep",
]
