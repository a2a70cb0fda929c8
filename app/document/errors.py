"""The one error that users are meant to see."""

from __future__ import annotations

from collections.abc import Iterable


class InputError(Exception):
    """Something that the user gave cannot be used. It prints as one line."""

    def __init__(self, cause: str, place: str = "", source: str = "") -> None:
        super().__init__(cause, place, source)
        self.cause, self.place, self.source = cause, place, source

    @property
    def faults(self) -> tuple[InputError, ...]:
        return (self,)

    def within(self, place: str) -> InputError:
        """The same error with an outer place in front: "vertex 1" becomes "shape 2, vertex 1"."""
        return InputError(self.cause, ", ".join(filter(None, (place, self.place))), self.source)

    def from_source(self, source: str) -> InputError:
        return InputError(self.cause, self.place, source)

    def __str__(self) -> str:
        line = ": ".join(filter(None, (self.source, self.place, self.cause)))
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


class IsLessonError(InputError):
    """The file is a lesson, which a caller can hand to the lesson reader."""

    def __init__(self, source: str, text: str) -> None:
        super().__init__("this is a lesson, not a scene", source=source)
        self.text = text
        """The lesson itself, since standard input cannot be read twice."""


class FaultsError(InputError):
    """All that is wrong with something, so that it can be mended in one go. A line for each."""

    def __init__(self, errors: Iterable[InputError]) -> None:
        self._faults = tuple(fault for error in errors for fault in error.faults)
        first = self._faults[0]
        super().__init__(first.cause, first.place, first.source)

    @property
    def faults(self) -> tuple[InputError, ...]:
        return self._faults

    def within(self, place: str) -> InputError:
        return FaultsError(fault.within(place) for fault in self._faults)

    def from_source(self, source: str) -> InputError:
        return FaultsError(fault.from_source(source) for fault in self._faults)

    def __str__(self) -> str:
        return "\n".join(map(str, self._faults))
