"""The size beyond which a concave polygon is refused."""

MAX_CONCAVE_VERTICES = 512


class TooComplexError(ValueError):
    """A concave polygon has more vertices than can be solved in reasonable time."""


def check_concave_size(vertex_count: int) -> None:
    if vertex_count > MAX_CONCAVE_VERTICES:
        raise TooComplexError(
            f"a concave polygon can have at most {MAX_CONCAVE_VERTICES} vertices, "
            f"and this one has {vertex_count:,}"
        )
