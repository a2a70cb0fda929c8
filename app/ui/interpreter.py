"""Settings of Python itself that keep it from holding the window."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

SWITCH_INTERVAL = 0.001
"""A job's thread must hand the interpreter back soon."""
YOUNG = 15_000, 0
"""A frame frees its thousands of tuples by itself, so the collector can wait for more of them."""
YOUNG_IN_A_LARGE_HEAP = 4000, 0
"""There, jobs make objects that last, and a frame may be the one that has to go through them."""
USUAL, NEVER = 20, 2**30
"""How many young collections come before a full one."""
QUICK_TO_COLLECT = 400_000
"""In blocks of memory, on top of those in use at the start."""
TOO_MUCH = 20_000_000


class _FullCollections:
    """A full collection stops every thread for as long as it takes to visit every object.

    With a large scene open that is a good part of a second, and it frees next to nothing, since
    scenes have no cycles. So they are put off until the memory in use is small again, or huge.
    """

    def __init__(self) -> None:
        self._small, self._huge = sys.getallocatedblocks() + QUICK_TO_COLLECT, TOO_MUCH

    def __call__(self, phase: str, info: dict[str, int]) -> None:
        if phase == "stop" and info["generation"] > 0:
            blocks = sys.getallocatedblocks()
            if info["generation"] == 2:
                self._huge = max(TOO_MUCH, 2 * blocks)
            young = YOUNG if blocks <= self._small else min(YOUNG, YOUNG_IN_A_LARGE_HEAP)
            gc.set_threshold(*young, NEVER if self._small < blocks < self._huge else USUAL)


@contextmanager
def tuned_for_a_window() -> Iterator[None]:
    interval, thresholds, policy = sys.getswitchinterval(), gc.get_threshold(), _FullCollections()
    sys.setswitchinterval(SWITCH_INTERVAL)
    gc.freeze()  # What is loaded by now stays, so the collector need not go through it again.
    gc.set_threshold(*YOUNG, USUAL)
    gc.callbacks.append(policy)
    try:
        yield
    finally:
        gc.callbacks.remove(policy)
        gc.set_threshold(*thresholds)
        gc.unfreeze()
        sys.setswitchinterval(interval)
