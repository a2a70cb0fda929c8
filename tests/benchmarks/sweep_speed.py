"""How fast a turning sweep is. Run `python -m tests.benchmarks.sweep_speed`."""

import math
import random
import statistics
import time

from geometry import Vec, sweep
from tests.geometry.samples import regular

TARGET = 0.005


def timed(case, rounds=3):
    """The least CPU time for a sweep of two fresh octagons, and whether they meet."""
    start_at, turn, motion, spin_a, spin_b = case
    least = math.inf
    for _ in range(rounds):
        a, b = regular(8, start_at, turn=turn), regular(8)
        began = time.process_time()
        result = sweep(a, b, motion, spin_a=spin_a, spin_b=spin_b)
        least = min(least, time.process_time() - began)
    return least, result.impact is not None


def cases(most_spin, count=150):
    """Many of them pass so close that only the angles decide. In half, both shapes turn."""
    chance = random.Random(1)
    for index in range(count):
        height = chance.uniform(0, 3) if index % 3 else chance.uniform(1.85, 2)
        spin_a, spin_b = (chance.uniform(-most_spin, most_spin) for _ in range(2))
        yield (-5, height), chance.random(), Vec(10, 0), spin_a, spin_b * (index % 2)


def measure():
    rows = []
    for most_spin in (400, 36_000):
        results = [timed(case) for case in cases(most_spin)]
        for name, hits in (("hits", True), ("misses", False)):
            times = [seconds for seconds, hit in results if hit == hits]
            work = f"Turning sweep of two octagons, up to {most_spin:,}°, {len(times)} {name}"
            median, worst = statistics.median(times), max(times)
            measured = f"median {median * 1000:.2f} ms, worst {worst * 1000:.2f} ms"
            rows.append((work, measured, f"at most {TARGET * 1000:g} ms", worst <= TARGET))
    return rows


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
