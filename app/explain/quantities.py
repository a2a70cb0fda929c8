"""Live values of a mistake about a ray or a velocity, under the names that a pair's has."""

from app.explain.quantity import ReadFrom
from geometry.lazy import lazily

with lazily():
    from app.explain.mistake import MistakeRun

_run = ReadFrom(lambda story: story.analysis.find(MistakeRun))

QUANTITIES = {
    "mistake": _run.either(lambda run: run.right, "right", "wrong"),
    "mistake_says": _run.text(lambda run: run.words, missing="nothing"),
}
