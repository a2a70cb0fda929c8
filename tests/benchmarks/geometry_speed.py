"""How fast the geometry is. Run `python -m tests.benchmarks.geometry_speed`.

Times are process CPU time: the least of several rounds, with the garbage collector left on.
"Fresh" shapes have never been used, so their preparation (validity, winding, normals, convex
pieces) is inside the timing. "Warm" shapes have been used before, so it is not.
"""

import gc
import math
import random
import statistics
import time
import tracemalloc

from geometry import Polygon, Relation, Vec, collide, meeting_pairs, relate
from tests.geometry.samples import regular, star

Row = tuple[str, str, str, bool]


def plain_sat(a, b):
    """The separating axis test as tutorials give it: floats only, and nothing recorded."""
    depth, normal = math.inf, None
    for polygon in (a, b):
        for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
            length = math.hypot(x1 - x0, y1 - y0)
            nx, ny = (y1 - y0) / length, (x0 - x1) / length
            on_a = [x * nx + y * ny for x, y in a]
            on_b = [x * nx + y * ny for x, y in b]
            back, forward = max(on_a) - min(on_b), max(on_b) - min(on_a)
            if back < 0 or forward < 0:
                return None
            if back < depth:
                depth, normal = back, (-nx, -ny)
            if forward < depth:
                depth, normal = forward, (nx, ny)
    return normal[0] * depth, normal[1] * depth


def seconds(*jobs, rounds=5):
    """The time for one call of each (work, make_cases). Jobs take turns, to share any noise."""
    least = [math.inf] * len(jobs)
    for _ in range(rounds):
        for index, (work, make_cases) in enumerate(jobs):
            cases = make_cases()
            calls = len(cases)
            gc.collect()
            start = time.process_time()
            while cases:
                work(*cases.pop())
            least[index] = min(least[index], (time.process_time() - start) / calls)
    return least


def peak_bytes(work, make_cases):
    case = make_cases()[0]
    gc.collect()
    tracemalloc.start()
    work(*case)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def fresh(pairs):
    return lambda: [tuple(Polygon(shape.points) for shape in pair) for pair in pairs]


def octagons() -> list[Row]:
    dice = random.Random(1)
    pairs = [
        (regular(8, (0, 0), 1, dice.random()), regular(8, (1, dice.random()), 1, dice.random()))
        for _ in range(100)
    ] * 10
    plain = [[[tuple(point) for point in shape.points] for shape in pair] for pair in pairs]
    for pair, points in zip(pairs, plain, strict=True):
        assert math.dist(collide(*pair).mtv, plain_sat(*points)) < 1e-9
    base, warm, new = seconds(
        (plain_sat, plain.copy), (collide, pairs.copy), (collide, fresh(pairs)), rounds=7
    )
    beside = f"plain SAT {base * 1e6:.0f} µs, pymunk {pymunk_time(plain)}"
    return [
        (
            f"Two octagons, exact, with steps, {name}",
            f"{taken * 1e6:.0f} µs, {taken / base:.1f}× ({beside})",
            "2× a plain float SAT",
            taken <= 2 * base,
        )
        for name, taken in (
            ("warm (preparation not timed)", warm),
            ("fresh (preparation timed)", new),
        )
    ]


def pymunk_time(pairs):
    try:
        import pymunk
    except ImportError:
        return "not installed"

    def prepared(points):
        shape = pymunk.Poly(body, points)
        shape.cache_bb()
        return shape

    body = pymunk.Body(1, 1)
    shapes = [tuple(map(prepared, pair)) for pair in pairs]
    (taken,) = seconds((pymunk.Shape.shapes_collide, shapes.copy))
    return f"shapes_collide {taken * 1e6:.0f} µs on prepared shapes"


def concave(vertices, samples, limit) -> Row:
    dice = random.Random(vertices)
    pairs = []
    while len(pairs) < samples:
        pair = star(dice, vertices), star(dice, vertices, (dice.uniform(0, 1.4), 0))
        if relate(*pair) is Relation.OVERLAPPING:
            pairs.append(pair)
    # Windows counts CPU time in steps of 16 ms, so a quick pair is solved several times over.
    repeats = max(1, 100 // vertices)
    times = seconds(*((collide, fresh([pair] * repeats)) for pair in pairs), rounds=2)
    median, worst = statistics.median(times) * 1e3, max(times) * 1e3
    return (
        f"Two overlapping concave {vertices}-gons, fresh",
        f"median {median:.1f} ms, worst of {samples} {worst:.1f} ms",
        f"{limit * 1e3:,.0f} ms",
        max(times) <= limit,
    )


def convex_pair(vertices):
    return fresh(
        [(regular(vertices), regular(vertices, (1.5, 0.2), 1, 0.1))] * (10_000 // vertices)
    )


def crowd(place):
    def make(count):
        dice = random.Random(count)
        shapes = [regular(8, place(dice, i, count), 1, dice.random()) for i in range(count)]
        return lambda: [([Polygon(s.points) for s in shapes],) for _ in range(10_000 // count)]

    return make


def scaling(name, work, make) -> Row:
    jobs = [(work, make(size)) for size in (1_000, 10_000)]
    small, large = seconds(*jobs, rounds=3)
    memory = peak_bytes(*jobs[1]) / peak_bytes(*jobs[0])
    return (
        f"From 1,000 to 10,000 {name}, fresh",
        f"{large / small:.1f}× the time ({large * 1e3:.0f} ms), {memory:.1f}× the memory",
        "15× each",
        max(large / small, memory) <= 15,
    )


def measure() -> list[tuple[str, str, str, bool]]:
    """Rows of (work, measured, target, met)."""
    field = crowd(lambda dice, _, count: Vec(dice.random(), dice.random()) * (4 * count**0.5))
    column = crowd(lambda dice, index, _: (0, index * 2 + dice.random()))
    return [
        *octagons(),
        concave(12, samples=20, limit=0.008),
        concave(100, samples=6, limit=1.0),
        scaling("vertices in each of a convex pair", collide, convex_pair),
        scaling("scattered octagons, every meeting pair", meeting_pairs, field),
        scaling("octagons in a column, every meeting pair", meeting_pairs, column),
    ]


if __name__ == "__main__":
    for work, measured, target, met in measure():
        print(f"{'met   ' if met else 'MISSED'} {work}: {measured}; target {target}")
