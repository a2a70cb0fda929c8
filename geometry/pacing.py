"""Lets a caller pause or abandon a long computation.

Only loops that can run long have checkpoints. A plain pass over a shape's vertices gets its own
from the helper that it goes through, such as `edges_of` or `Lattice.points`.
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import chain, islice
from operator import length_hint
from typing import TypeVar

Item = TypeVar("Item")

_listener: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


@contextmanager
def paced(listener: Callable[[], None]) -> Iterator[None]:
    """Call `listener` every few milliseconds of work. It may block, or raise to give up."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def checkpoint() -> None:
    """Long loops call this, at places where stopping leaves nothing half done."""
    listener = _listener.get()
    if listener is not None:
        listener()


def pausing(items: Iterable[Item], every: int) -> Iterable[Item]:
    """The same items, with a checkpoint between batches of them."""
    if _listener.get() is None or 0 < length_hint(items) <= every:
        return items
    return chain.from_iterable(_batches(iter(items), every))


def _batches(items: Iterator[Item], size: int) -> Iterator[Iterable[Item]]:
    for count, first in enumerate(items):
        if count:
            checkpoint()
        yield chain((first,), islice(items, size - 1))
