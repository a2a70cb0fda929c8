"""The one error that users are meant to see."""

from __future__ import annotations


class InputError(Exception):
    """Something that the user gave cannot be used. It prints as one line."""

    def __init__(self, cause: str, place: str = "", source: str = "") -> None:
        super().__init__(cause, place, source)
        self.cause, self.place, self.source = cause, place, source

    def within(self, place: str) -> InputError:
        """The same error with an outer place in front: "vertex 1" becomes "shape 2, vertex 1"."""
        return InputError(self.cause, ", ".join(filter(None, (place, self.place))), self.source)

    def from_source(self, source: str) -> InputError:
        return InputError(self.cause, self.place, source)

    def __str__(self) -> str:
        line = ": ".join(filter(None, (self.source, self.place, self.cause)))
        return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)
