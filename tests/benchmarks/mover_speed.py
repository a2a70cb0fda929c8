"""One shape against all, in a small level and in a large one.

Run `python -m tests.benchmarks.mover_speed`. The level's tree is built beforehand, as in a drag.
"""

from app.document.scene import Item, Scene
from app.explain.mover.answer import mover_answer
from app.explain.questions import question_of
from geometry import Level, Vec
from tests.benchmarks.geometry_speed import seconds
from tests.geometry.samples import box

MOTION = Vec(3, 0)


def tiles(side):
    """A square field, with its surface at y = 0 and its middle at x = 0."""
    columns = range(-side // 2, side // 2)
    return [box(x, -y - 1, x + 1, -y) for x in columns for y in range(side)]


def movers():
    return [box(-0.78 + step / 1000, -0.05, 0.02 + step / 1000, 1.5) for step in range(10)]


def ask_level(level, mover):
    for index in level.meets(mover):
        level.seam(mover, index)
    level.mtv(mover)
    level.cast(mover, MOTION)


def in_level(side):
    level = Level(tiles(side))
    return ask_level, lambda: [(level, mover) for mover in movers()]


def in_scene(side, work):
    floor = tuple(Item(f"tile_{index}", tile) for index, tile in enumerate(tiles(side)))

    def cases():
        players = (Item("player", mover, motion=MOTION) for mover in movers())
        scenes = [Scene((*floor, player), mover="player") for player in players]
        for scene in scenes:
            # The window has read these before it asks its question.
            _ = scene.probe, scene.bodies
        work(scenes[0])
        return [(scene,) for scene in scenes]

    return work, cases


def answer(scene):
    mover_answer(scene, "player")


def explain(scene):
    question_of(scene).solve()


def measure():
    rows = []
    for name, jobs in (
        ("A mover", [in_level(10), in_level(100)]),
        ("A scene's mover", [in_scene(10, answer), in_scene(100, answer)]),
        ("A mover, explained,", [in_scene(10, explain), in_scene(100, explain)]),
    ):
        few, many = seconds(*jobs, rounds=3)
        measured = f"{many * 1000:.1f} ms, {many / few:.2f}× that among 100"
        rows.append((f"{name} among 10,000 tiles", measured, "at most 2×", many <= 2 * few))
    return rows


if __name__ == "__main__":
    for row in measure():
        print(*row, sep="\t")
