"""Lets a caller pause or abandon a long computation."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_listener: ContextVar[Callable[[], None] | None] = ContextVar("listener", default=None)


@contextmanager
def paced(listener: Callable[[], None]) -> Iterator[None]:
    """Call `listener` about every millisecond of work. It may block, or raise to give up."""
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
