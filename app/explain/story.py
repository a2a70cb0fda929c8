"""What is being shown right now: a scene, its analysis, and the step that we are at."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from app.document.scene import Overlay, Scene
from app.explain.analysis import Analysis
from app.explain.steps import Stage, Step, free_axis_step, step_at, sweep_step
from geometry.results import Collision


@dataclass(frozen=True)
class Story:
    scene: Scene
    analysis: Analysis | None
    hide_answers: bool = False
    progress: float = 1.0
    """How far the step's animation has run."""
    hovered_axis: int | None = None

    @cached_property
    def step(self) -> Step:
        return step_at(self.analysis, self.scene.step)

    @property
    def caption(self) -> str:
        step, analysis = self.step, self.analysis
        # Outside a step-through, the caption speaks of what is on the canvas.
        if analysis and self.scene.step is None:
            if analysis.free_test:
                step = free_axis_step(analysis.free_test)
            elif analysis.sweep and self.shows(Overlay.SWEEP):
                step = sweep_step(analysis.sweep)
        return step.question if self.hide_answers else step.caption

    @property
    def collision(self) -> Collision | None:
        return self.analysis.collision if self.analysis else None

    @property
    def tells_answer(self) -> bool:
        return self.step.stage is Stage.ANSWER and not self.hide_answers

    @property
    def shown_axis(self) -> int | None:
        """The index of the axis to draw in full: hovered, being stepped on, pinned or deciding."""
        sat = self.collision.sat if self.collision and not self.collision.segments else None
        if sat is None:
            return None
        finished = self.step.stage is Stage.ANSWER
        chosen = (
            self.hovered_axis,
            self.scene.pinned_axis if finished else None,
            # Which axis decides is itself an answer.
            None if finished and self.hide_answers else self.step.test,
        )
        return next((i for i in chosen if i is not None and 0 <= i < len(sat.tests)), None)

    def shows(self, overlay: Overlay) -> bool:
        return overlay in self.scene.overlays

    def reached(self, stage: Stage) -> bool:
        return self.step.stage.value >= stage.value

    def progress_of(self, stage: Stage) -> float:
        """The animation's progress while at `stage`, and 1 afterwards."""
        return self.progress if self.step.stage is stage else 1.0
