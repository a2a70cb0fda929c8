"""The live values of a ray, for lessons."""

from app.explain.numbers import short_point
from app.explain.quantity import ReadFrom
from app.explain.ray.answer import cast_of
from geometry import RayCase

_cast = ReadFrom(cast_of)
_first = ReadFrom(_cast.reader(lambda cast: cast.first))


def _word(case: RayCase) -> str:
    """In a condition, a hyphen would be read as a minus."""
    return case.value.replace("-", "_")


QUANTITIES = {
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
