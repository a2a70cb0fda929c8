"""The message at the bottom of the canvas."""

from collections.abc import Callable
from typing import NamedTuple


class Notice(NamedTuple):
    text: str
    is_error: bool
    until: float


class Notices:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.current: Notice | None = None

    def say(self, text: str, is_error: bool = False) -> None:
        seconds = (8 if is_error else 2.5) + len(text) / 20
        self.current = Notice(text, is_error, self._now() + seconds)

    def dismiss(self) -> None:
        self.current = None
