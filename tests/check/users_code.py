"""Collision functions in the styles that people write, right and wrong.

They share nothing with `app.mistakes`, so naming them is a real test.
"""

import math
import struct
from functools import partial


def dot(p, q):
    return p[0] * q[0] + p[1] * q[1]


def cross(p, q):
    return p[0] * q[1] - p[1] * q[0]


def minus(p, q):
    return p[0] - q[0], p[1] - q[1]


def single(x):
    return struct.unpack("f", struct.pack("f", x))[0]


def points_of(shape):
    return [shape["center"]] if isinstance(shape, dict) else shape


def mean(shape):
    return [sum(values) / len(values) for values in zip(*points_of(shape), strict=True)]


def box_centre(shape):
    return [(min(values) + max(values)) / 2 for values in zip(*points_of(shape), strict=True)]


def hull(points):
    def half(ordered):
        chain = []
        for point in ordered:
            while (
                len(chain) > 1 and cross(minus(chain[-1], chain[-2]), minus(point, chain[-1])) <= 0
            ):
                chain.pop()
            chain.append(point)
        return chain[:-1]

    return half(sorted(points)) + half(sorted(points, reverse=True))


OVERLAPS = {
    "right": lambda a0, a1, b0, b1: min(a1 - b0, b1 - a0),
    "overlap-wrong-side": lambda a0, a1, b0, b1: a1 - b0 if a1 > b0 else b1 - a0,
    "mirrored-wrong-side": lambda a0, a1, b0, b1: b1 - a0 if b1 > a0 else a1 - b0,
    "overlap-nested": lambda a0, a1, b0, b1: b1 - a0 if a1 > b1 else a1 - b0,
    "shared-length": lambda a0, a1, b0, b1: min(a1, b1) - max(a0, b0),
}


def sat(a, b, *, overlap="right", left=False, centre=None, owners=(0, 1), unit="first", **slips):
    rounded = slips.get("rounded", float)
    axes = []
    for shape, other in [((a, b), (b, a))[owner] for owner in owners]:
        if not isinstance(shape, dict):
            edges = [
                minus(shape[i], shape[i - 1]) for i in range(slips.get("first", 0), len(shape))
            ]
            axes += [(-y, x) if left else (y, -x) for x, y in edges]
        elif slips.get("corner", True) or isinstance(other, dict):
            ways = [minus(point, shape["center"]) for point in points_of(other)]
            nearest = min(ways, key=lambda way: dot(way, way))
            axes.append(nearest if any(nearest) else (0, 1))
    best = None
    for axis in axes:
        length = math.hypot(*axis)
        if unit == "first":
            axis = rounded(axis[0] / length), rounded(axis[1] / length)
        ends = []
        for shape in a, b:
            along = [rounded(dot(point, axis)) for point in points_of(shape)]
            radius = shape["radius"] if isinstance(shape, dict) else 0
            ends += [min(along) - radius, max(along) + radius]
        a0, a1, b0, b1 = ends
        if a1 < b0 or b1 < a0:
            return None
        depth = OVERLAPS[overlap](*ends)
        if best is None or depth <= best[0]:
            forward = dot(minus(centre(a), centre(b)), axis) > 0 if centre else b1 - a0 < a1 - b0
            push = (depth if forward else -depth) / (length if unit == "last" else 1)
            best = depth, (axis[0] * push, axis[1] * push)
    return best[1]


def one_sided(a, b):
    """Right: the deepest vertex behind each face, as physics engines do it."""
    faces = []
    for shape, other, sign in (a, b, 1), (b, a, -1):
        for start, end in zip(shape, shape[1:] + shape[:1], strict=True):
            length = math.dist(start, end)
            normal = (end[1] - start[1]) / length, (start[0] - end[0]) / length
            apart = min(dot(minus(point, start), normal) for point in other)
            faces.append((apart, (normal[0] * apart * sign, normal[1] * apart * sign)))
    apart, mtv = max(faces)
    return None if apart >= 0 else mtv


def minkowski(a, b):
    """Right: the nearest point on the edge of B − A."""
    outline = hull({minus(q, p) for p in a for q in b})
    nearest = []
    for start, end in zip(outline, outline[1:] + outline[:1], strict=True):
        edge = minus(end, start)
        if dot(edge, edge) > 1e-18:
            if cross(edge, start) > 0:
                return None
            along = min(1, max(0, -dot(start, edge) / dot(edge, edge)))
            nearest.append((start[0] + along * edge[0], start[1] + along * edge[1]))
    return min(nearest, key=lambda point: dot(point, point))


def float32(a, b):
    a, b = ([(single(x), single(y)) for x, y in shape] for shape in (a, b))
    return sat(a, b, rounded=single)


def scaled(function, factor):
    def changed(a, b):
        mtv = function(a, b)
        return mtv and (mtv[0] * factor, mtv[1] * factor)

    return changed


def as_bool(function):
    return lambda a, b: function(a, b) is not None


def on_hulls(a, b):
    return sat(hull(a), hull(b))


def bounding_boxes(a, b):
    def box(shape):
        xs, ys = zip(*shape, strict=True)
        return [(min(xs), min(ys)), (max(xs), min(ys)), (max(xs), max(ys)), (min(xs), max(ys))]

    return sat(box(a), box(b))


def segments(first, second, *, r_test=True, s_test=True, collinear=True, strict=False):
    b, d, offset = (
        minus(first[1], first[0]),
        minus(second[1], second[0]),
        minus(second[0], first[0]),
    )
    den = cross(b, d)
    if abs(den) < 1e-9:
        if not collinear or cross(offset, b) != 0:
            return None
        low, high = sorted(dot(minus(end, first[0]), b) / dot(b, b) for end in second)
        if low > 1 or high < 0:
            return None
        r = (max(low, 0) + min(high, 1)) / 2
    else:
        r, s = cross(offset, d) / den, cross(offset, b) / den
        for value in [r] * r_test + [s] * s_test:
            if not (0 < value < 1 if strict else 0 <= value <= 1):
                return None
    return first[0][0] + r * b[0], first[0][1] + r * b[1]


def wrong_parameter(first, second):
    """Walks along the first segment by s."""
    point = segments(first, second)
    b, d = minus(first[1], first[0]), minus(second[1], second[0])
    if point is None or cross(b, d) == 0:
        return point
    s = cross(minus(second[0], first[0]), b) / cross(b, d)
    return first[0][0] + s * b[0], first[0][1] + s * b[1]


shared_length = partial(sat, overlap="shared-length")
reversed_mtv = scaled(sat, -1)
