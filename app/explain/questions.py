"""Which question a scene asks."""

from functools import lru_cache

from app.document.scene import Scene
from app.explain.analysis import Analysis, Question
from app.explain.lone import LoneQuestion
from app.explain.pair.question import PairQuestion
from app.explain.story import Story
from geometry.lazy import lazily

with lazily():
    from app.explain.broad_phase.question import BroadPhaseQuestion
    from app.explain.mover.question import MoverQuestion
    from app.explain.ray.others import WithOtherRays
    from app.explain.ray.question import RayQuestion


def question_of(scene: Scene) -> Question:
    question = _main_question(scene)
    return WithOtherRays.around(question, scene) if scene.rays else question


def _main_question(scene: Scene) -> Question:
    if scene.asks_broad_phase:
        return BroadPhaseQuestion.of(scene)
    if probe := scene.probe:
        return RayQuestion.of(scene, probe) if probe.ray else MoverQuestion.of(scene, probe)
    return PairQuestion.of(scene) or LoneQuestion(scene.bodies)


def analyse(scene: Scene) -> Analysis:
    """The whole answer, however long it takes. The window has a solver that does not wait."""
    return _solved(question_of(scene))


def story_of(scene: Scene, hide_answers: bool = False) -> Story:
    return Story(scene, analyse(scene), hide_answers)


@lru_cache(maxsize=2)
def _solved(question: Question) -> Analysis:
    """The frames of a GIF and the figures of a handout all ask the same question."""
    return question.solve()
