"""Keeps a swipe on a touchpad to one axis. It would otherwise zoom and pan by turns."""

import math

from app.ui.events import Wheel

MEMORY = 0.1
"""In this many seconds, earlier travel fades to about a third."""
PAUSE = 0.25
"""After this long, the next event starts a new swipe."""
TURN = 3
"""A swipe changes its axis once it has gone this many times as far along the other."""


class AxisLock:
    def __init__(self) -> None:
        self._time = -math.inf
        self._across = self._up = 0.0
        self._sideways = False

    def straighten(self, wheel: Wheel, now: float) -> Wheel:
        elapsed, self._time = now - self._time, now
        if elapsed > PAUSE:
            self._across = self._up = 0.0
            self._sideways = abs(wheel.x) > abs(wheel.y)
        kept = math.exp(-elapsed / MEMORY)
        self._across = self._across * kept + abs(wheel.x)
        self._up = self._up * kept + abs(wheel.y)
        if max(self._across, self._up) > TURN * min(self._across, self._up):
            self._sideways = self._across > self._up
        return Wheel(wheel.x, 0) if self._sideways else Wheel(0, wheel.y)
