from random import Random

from geometry import Level, Vec
from tests.geometry.samples import box


def test_an_updated_level_finds_what_a_new_one_does():
    random = Random(1)
    shapes = [box(x, y, x + 1, y + 1) for x in range(6) for y in range(6)]
    level = Level(shapes)
    for _ in range(40):
        index = random.randrange(len(shapes))
        shapes[index] = shapes[index].moved(Vec(random.uniform(-3, 3), random.uniform(-3, 3)))
        level, area = level.updated(shapes), random.choice(shapes).bounds
        assert level.near(area) == [i for i, s in enumerate(shapes) if s.bounds.meets(area)]
