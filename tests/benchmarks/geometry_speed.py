"""How fast the geometry is. Run `python -m tests.benchmarks.geometry_speed`.

Times are process CPU time: the least of several rounds, with the garbage collector left on.
"Fresh" shapes have never been used, so their preparation (validity, winding, normals, convex
pieces) is inside the timing. "Warm" shapes have been used before, so it is not.
"""

import gc
import json
import math
import random
import statistics
import subprocess
import sys
import time
import tracemalloc

from geometry import Polygon, Relation, Vec, collide, meeting_pairs, relate
from tests.benchmarks.release import THIS_TREE, importing_from, unpacked_release
from tests.geometry.samples import regular, star

Row = tuple[str, str, str, bool]


# Reads a function's name and its cases, and prints the seconds of one call, fresh and then warm.
TIMING = """
import json, sys, time
import geometry
name, cases, passes = json.load(sys.stdin)
work = getattr(geometry, name)
shapes = [[geometry.Polygon(points) for points in case] for case in cases]
for _ in range(passes):
    start = time.process_time()
    for case in shapes:
        work(*case)
    print((time.process_time() - start) / len(cases))
"""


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


def side_by_side(release, function, pairs, passes, rounds):
    """For each pass, the least seconds of one call in this tree and in the release."""
    job = json.dumps([function, [[shape.points for shape in pair] for pair in pairs], passes])

    def timed(tree):
        command = [sys.executable, "-c", TIMING]
        printed = subprocess.check_output(command, input=job, text=True, **importing_from(tree))
        return [float(line) for line in printed.split()]

    runs = [timed(THIS_TREE) + timed(release) for _ in range(rounds)]
    least = [min(times) for times in zip(*runs, strict=True)]
    return list(zip(least[:passes], least[passes:], strict=True))


def compared(work, times, share) -> Row:
    ours, theirs = times
    factor, unit = (1, "s") if theirs > 1 else (1e3, "ms")
    ratio = f"{ours / theirs:.2f} of the release's {theirs * factor:.3g} {unit}"
    measured = f"{ours * factor:.3g} {unit}, {ratio}"
    return work, measured, f"at most {share} of the release's", ours <= share * theirs


def collide_rows(release) -> list[Row]:
    dice = random.Random(1)
    octagons = [
        (regular(8, (0, 0), 1, dice.random()), regular(8, (1, dice.random()), 1, dice.random()))
        for _ in range(500)
    ]
    stars = [(star(dice, 12), star(dice, 12, (dice.random(), 0))) for _ in range(30)]
    new, warm = side_by_side(release, "collide", octagons, passes=2, rounds=9)
    (new_stars,) = side_by_side(release, "collide", stars, passes=1, rounds=3)
    return [
        compared("`collide` on two octagons, fresh", new, 1),
        compared("… warm", warm, 1),
        compared("`collide` on two concave 12-gons, fresh", new_stars, 1),
    ]


def against_the_release() -> list[Row]:
    dice = random.Random(1)
    stars = [(star(dice, 512), star(dice, 512, (0.7, 0)))]
    with unpacked_release() as release:
        (times,) = side_by_side(release, "minkowski_difference", stars, passes=1, rounds=1)
        difference = compared(
            "The Minkowski view of two 512-vertex stars, undrawn",
            times,
            0.25,
        )
        return [*collide_rows(release), difference]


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
        *against_the_release(),
        concave(12, samples=20, limit=0.008),
        concave(100, samples=6, limit=1.0),
        scaling("vertices in each of a convex pair", collide, convex_pair),
        scaling("scattered octagons, every meeting pair", meeting_pairs, field),
        scaling("octagons in a column, every meeting pair", meeting_pairs, column),
    ]


if __name__ == "__main__":
    for work, measured, target, met in measure():
        print(f"{'met   ' if met else 'MISSED'} {work}: {measured}; target {target}")
