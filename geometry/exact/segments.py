"""Where two segments meet, exactly. `textbook/segments.py` derives the formulas.

Everything here is computed in fractions and rounded once at the end, so `den == 0` and `r == 1`
mean just what they say.
"""

from __future__ import annotations

from geometry.exact.arithmetic import ExactVec, rounded
from geometry.results import SegmentCase, SegmentWorking
from geometry.shapes import Segment


def solve_segments(first: Segment, second: Segment) -> SegmentWorking:
    """Solve a + r·b = c + s·d.

    >>> working = solve_segments(Segment((0, 0), (4, 4)), Segment((0, 2), (2, 0)))
    >>> working.case.value, working.r, working.s, working.points
    ('crossing', 0.25, 0.5, (Vec(x=1.0, y=1.0),))
    """
    a = ExactVec.of(first.start)
    b = ExactVec.of(first.end) - a
    c = ExactVec.of(second.start)
    d = ExactVec.of(second.end) - c

    den = b.cross(d)
    r_numerator = (c - a).cross(d)
    s_numerator = (c - a).cross(b)

    r = s = lines_meet = None
    if den != 0:
        r = r_numerator / den
        s = s_numerator / den
        lines_meet = a + b * r
        if 0 < r < 1 and 0 < s < 1:
            case, points = SegmentCase.CROSSING, [lines_meet]
        elif 0 <= r <= 1 and 0 <= s <= 1:
            case, points = SegmentCase.ENDPOINT, [lines_meet]
        else:
            case, points = SegmentCase.MISS, []
    else:
        # The directions are parallel. If c − a is parallel to them too, the two lines are one.
        on_one_line = r_numerator == 0 and s_numerator == 0
        points = _shared_stretch(a, b, c, d) if on_one_line else []
        if b.is_zero or d.is_zero:
            # A segment of no length has no direction to be parallel to.
            case = SegmentCase.ENDPOINT if points else SegmentCase.MISS
        else:
            case = SegmentCase.COLLINEAR if on_one_line else SegmentCase.PARALLEL

    return SegmentWorking(
        case=case,
        a=a.rounded(),
        b=b.rounded(),
        c=c.rounded(),
        d=d.rounded(),
        den=rounded(den),
        r_numerator=rounded(r_numerator),
        s_numerator=rounded(s_numerator),
        r=None if r is None else rounded(r),
        s=None if s is None else rounded(s),
        r_in_range=r is not None and 0 <= r <= 1,
        s_in_range=s is not None and 0 <= s <= 1,
        lines_meet=None if lines_meet is None else lines_meet.rounded(),
        points=tuple(point.rounded() for point in points),
    )


def _shared_stretch(a: ExactVec, b: ExactVec, c: ExactVec, d: ExactVec) -> list[ExactVec]:
    """What two segments on one line have in common: nothing, a point, or a stretch's two ends."""
    # Sorting points of one line by (x, y) puts them in order along it.
    start = max(min(a, a + b), min(c, c + d))
    end = min(max(a, a + b), max(c, c + d))
    if start > end:
        return []
    return sorted({start, end}, key=b.dot)
