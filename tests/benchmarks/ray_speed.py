"""How fast a ray is in a level. Run `python -m tests.benchmarks.ray_speed`."""

import math
import random

from geometry import Level, Ray, Vec
from tests.benchmarks.geometry_speed import Row, seconds
from tests.geometry.samples import box

RAYS = 200


def first_hits(side, endless):
    """Rays from the gaps of a square field of tiles. Each has a few tiles' way to go, at most."""
    level = Level(box(x, y, x + 0.6, y + 0.6) for x in range(side) for y in range(side))
    chance, rays = random.Random(1), []
    for _ in range(RAYS):
        origin = Vec(*(1 + int(chance.random() * (side - 3)) + 0.8 for _ in "xy"))
        rays.append(Ray(origin, origin + Vec(3, 0).rotated(chance.uniform(0, math.tau)), endless))
    return lambda ray: next(level.raycast(ray), None), lambda: [(ray,) for ray in rays]


def measure() -> list[Row]:
    rows = []
    for endless in (False, True):
        few, many = seconds(first_hits(10, endless), first_hits(100, endless))
        work = f"First hit of {'an endless' if endless else 'a'} ray among 10,000 tiles"
        measured = f"{many * 1e6:.0f} µs, {many / few:.2f} × that among 100"
        rows.append((work, measured, "at most 2 ×", many <= 2 * few))
    return rows


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
