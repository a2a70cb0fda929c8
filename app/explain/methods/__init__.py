"""The table of methods. Each has a folder here, and nothing outside it knows its state."""

from app.explain.methods.concave import ConcaveMethod
from app.explain.methods.method import Method
from app.explain.methods.sat import SatMethod
from app.explain.methods.segments import SegmentsMethod
from geometry import Shape

METHODS: tuple[type[Method], ...] = (
    SegmentsMethod,
    SatMethod,
    ConcaveMethod,
)


def method_for(a: Shape, b: Shape) -> type[Method]:
    """The first in the table that applies."""
    return next(method for method in METHODS if method.applies(a, b))
