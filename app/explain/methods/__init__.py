"""The table of methods. Each has a folder here, and nothing outside it knows its state."""

from app.explain.methods.boxes import BoxesMethod
from app.explain.methods.closest import ClosestMethod
from app.explain.methods.concave import ConcaveMethod
from app.explain.methods.contacts import ContactsMethod
from app.explain.methods.gjk import GjkMethod
from app.explain.methods.method import Method
from app.explain.methods.response import ResponseMethod
from app.explain.methods.sat import SatMethod
from app.explain.methods.segments import SegmentsMethod
from geometry import Shape

METHODS: tuple[type[Method], ...] = (
    BoxesMethod,
    SegmentsMethod,
    SatMethod,
    ConcaveMethod,
    GjkMethod,
    ContactsMethod,
    ClosestMethod,
    ResponseMethod,
)
"""In the order of their tabs."""


def methods_for(a: Shape, b: Shape) -> tuple[type[Method], ...]:
    return tuple([method for method in METHODS if method.applies(a, b)])


def method_among(methods: tuple[type[Method], ...], chosen: str | None) -> type[Method]:
    """The chosen one if it is there, and else the usual one."""
    usual = next(method for method in methods if method.usual)
    return next((method for method in methods if method.id == chosen), usual)
