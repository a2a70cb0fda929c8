"""Work that is done once for a shape, when it is first needed.

Nothing here takes a lock, unlike `functools.cached_property` on Python 3.11: a computation that
is paused in one thread must not hold up another. A value is stored only when it is complete, and
two threads at worst compute the same value twice.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, wraps
from typing import Any, Generic, TypeVar

Owner = TypeVar("Owner")
Value = TypeVar("Value")


class cached(Generic[Value]):  # noqa: N801 - it is used like `property`
    """A property that is computed on first use."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self.compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        if instance is None:
            return self  # type: ignore[return-value]
        value = instance.__dict__[self.compute.__name__] = self.compute(instance)
        return value


def cached_on_argument(compute: Callable[[Owner], Value]) -> Callable[[Owner], Value]:
    """Keep a function's result on its immutable argument, so that both are freed together."""
    key = f"_{compute.__name__}"

    @wraps(compute)
    def lookup(owner: Owner) -> Value:
        value: Value | None = owner.__dict__.get(key)
        if value is None:
            value = owner.__dict__[key] = compute(owner)
        return value

    return lookup


def is_cached(function: Callable[[Owner], object], owner: Owner) -> bool:
    """Whether a function that is `cached_on_argument` has its result for this one."""
    return f"_{function.__name__}" in owner.__dict__


class LazyTuple(Generic[Value]):
    """A dataclass field that takes any sequence, and makes a tuple of it when first read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __set__(self, instance: object, items: Sequence[Value]) -> None:
        instance.__dict__[self.name] = items

    def __get__(self, instance: object, owner: type | None = None) -> tuple[Value, ...]:
        if instance is None:
            raise AttributeError(self.name)  # Tells `dataclass` that there is no default.
        items = instance.__dict__[self.name] = tuple(instance.__dict__[self.name])
        return items


class Deferred(Generic[Value]):
    """A dataclass field that takes a value, or a `partial` that gives it when first read."""

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __set__(self, instance: object, value: Value | Callable[[], Value]) -> None:
        instance.__dict__[self.name] = value

    def __get__(self, instance: object, owner: type | None = None) -> Value:
        if instance is None:
            raise AttributeError(self.name)  # Tells `dataclass` that there is no default.
        value: Value = instance.__dict__[self.name]
        if isinstance(value, partial):
            value = instance.__dict__[self.name] = value()
        return value
