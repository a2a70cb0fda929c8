"""The clock of the step-through."""

from dataclasses import dataclass

ANIMATION_SECONDS = 0.55
SECONDS_A_STEP = 2.6


@dataclass
class Player:
    playing: bool = False
    step_began: float | None = None
    """None when the step was not reached by going forward, and so is not animated."""

    def progress(self, now: float) -> float:
        if self.step_began is None:
            return 1.0
        fraction = min(1.0, (now - self.step_began) / ANIMATION_SECONDS)
        return fraction * fraction * (3 - 2 * fraction)

    @property
    def next_step_at(self) -> float | None:
        return (self.step_began or 0.0) + SECONDS_A_STEP if self.playing else None

    def begin_step(self, now: float) -> None:
        self.step_began = now

    def play(self) -> None:
        self.playing = True

    def pause(self) -> None:
        self.playing = False

    def stop(self) -> None:
        """Pause, and show the step with its animation finished."""
        self.playing, self.step_began = False, None
