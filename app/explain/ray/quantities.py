"""The live values of a ray, for lessons."""

from app.explain.numbers import short_point
from app.explain.quantity import ReadFrom
from geometry import RayCase
from geometry.lazy import lazily

with lazily():
    from app.explain.ray.answer import cast_of
    from app.explain.ray.circle import Quadratic
    from app.explain.ray.slabs import Slabs

_cast = ReadFrom(cast_of)
_first = ReadFrom(_cast.reader(lambda cast: cast.first))
_slabs = ReadFrom(ReadFrom(lambda story: story.analysis.find(Slabs)).reader(lambda one: one.run))
_circle = ReadFrom(
    ReadFrom(lambda story: story.analysis.find(Quadratic)).reader(lambda one: one.run)
)


def _word(case: RayCase) -> str:
    """In a condition, a hyphen would be read as a minus."""
    return case.value.replace("-", "_")


QUANTITIES = {
    "slab_near": _slabs.number(lambda run: run.near),
    "slab_far": _slabs.number(lambda run: run.far),
    "discriminant": _circle.number(lambda run: run.discriminant),
    "roots": _circle.number(lambda run: len(run.roots)),
    "fraction": _first.number(lambda hit: hit.where.fraction, missing="none"),
    "hit_shape": _first.text(lambda hit: hit.name, missing="nothing"),
    "hit_point": _first.text(lambda hit: short_point(hit.where.point), missing="none"),
    "hit_normal": _first.text(
        lambda hit: hit.where.normal and short_point(hit.where.normal), missing="none"
    ),
    "ray_case": _cast.word(
        lambda cast: _word(cast.first.where.case) if cast.first else "miss",
        [*map(_word, RayCase), "miss"],
    ),
}
