"""What is carried over from one large scene to the next equals what is worked out afresh."""

import math
import random
from dataclasses import replace
from unittest.mock import patch

import pytest

from app.document import changes, edits
from app.document.cells import cells_of, grouped, items_near
from app.document.roster import indexes_of
from app.document.scene import Item, Scene
from app.explain import meetings
from app.explain.level import level_of
from app.explain.meetings import Meetings
from app.ui.tools.surroundings import Surroundings
from geometry import Box, Level, Polygon, Ray, Relation, Segment, Vec, meeting_pairs, relate
from tests.geometry.crowds import diagonals, fan, pinwheel, staggered
from tests.ui.driver import square

SIDE = 40


def some_item(chance, name):
    x, y = chance.randrange(2 * SIDE) / 2, chance.randrange(2 * SIDE) / 2
    if chance.random() < 0.1:
        return Item(name, Segment((x, y), (x + 3, y + 1)), ray=chance.random() < 0.5)
    return Item(name, square(x, y, 1), sensor=chance.random() < 0.2)


def edited_scenes(seed, size=300, steps=25):
    """Each differs from the last as after a drag, a recording's frame, a deletion or a paste."""
    chance = random.Random(seed)
    items = [some_item(chance, f"S{number}") for number in range(size)]
    for step in range(steps):
        at = chance.choice([-1, -2, chance.randrange(len(items))])
        match chance.choice(
            ["move", "move", "remove", "remove", "replace", "delete", "add", "swap", "paste"]
        ):
            case "move":
                items[at] = some_item(chance, items[at].name)
            case "replace":
                items[at] = some_item(chance, f"R{step}")
            case "delete":
                del items[at]
            case "remove":
                scene, names = Scene(tuple(items)), [i.name for i in chance.sample(items, 3)]
                yield scene
                for name in names:
                    yield (scene := edits.removed(before := scene, [name, "no such shape"]))
                if chance.random() < 0.5:
                    yield (scene := before)  # An undo.
                items = list(scene.items)
            case "add":
                items.append(some_item(chance, f"N{step}"))
            case "swap":
                items[at], items[-3] = items[-3], items[at]
            case "paste":
                items += [some_item(chance, f"P{step} {number}") for number in range(20)]
        yield Scene(tuple(items))


@pytest.fixture(params=range(4))
def scenes(request):
    return edited_scenes(request.param)


def test_names_rays_and_bodies(scenes):
    for scene in scenes:
        assert list(scene.index_of.items()) == [(i.name, n) for n, i in enumerate(scene.items)]
        names = [item.name for item in scene.items]
        assert list(indexes_of(names, scene.index_of)) == list(range(len(scene.index_of)))
        assert {f"S{n}" for n in range(300) if f"S{n}" in scene.index_of} <= set(names)
        assert scene.rays == tuple(item for item in scene.items if item.ray)
        assert scene.bodies == tuple(item for item in scene.items if not item.ray)


def test_an_edit_after_an_undo_starts_from_the_scene_on_show():
    scene = next(edited_scenes(0, size=3000))
    cells = set(cells_of(scene.items).by_key.values())
    cells_of(scene.items[::7])
    cells_of(scene.items)
    assert len(set(cells_of(scene.items[:-1]).by_key.values()) - cells) <= 1


@pytest.mark.parametrize("make", [diagonals, staggered, fan, pinwheel])
def test_no_slanted_segment_that_meets_a_box_is_passed_over(make):
    chance, shapes = random.Random(1), make(600)
    scene = Scene(tuple(Item(f"S{number}", shape) for number, shape in enumerate(shapes)))
    for _ in range(12):
        at = Vec.towards(*chance.choice(shapes).points, chance.choice([0, 1, chance.random()]))
        box = Box.around((at, at + Vec(chance.choice([-3, 3]), chance.choice([-3, 3]))))
        meets = [
            i for i in scene.items if relate(i.shape, Polygon(box.corners)) is not Relation.APART
        ]
        assert set(meets) <= set(items_near(scene, box))


def test_the_steps_of_a_drag_are_told_apart_without_a_search():
    start = previous = next(edited_scenes(0))
    for indexes in ([3], [3], [3, 9], [20], []):
        moved = [replace(start.items[index], locked=True) for index in indexes]
        scene = edits.with_items(start, [start.items[0], *moved])
        for other in (previous, start):
            pairs = enumerate(zip(other.items, scene.items, strict=True))
            plain = [index for index, (old, new) in pairs if old is not new]
            with patch.object(changes, "compress", None):
                assert changes.changed_places(other.items, scene.items) == plain
        previous = scene


@pytest.mark.parametrize("places", [[0], [150, 151], [299], range(0, 300, 2), range(300)])
def test_a_deletion_and_its_undoing_are_told_without_a_search(places):
    before = Scene(tuple(Item(f"S{number}", square(number, 0)) for number in range(300)))
    gone = [before.items[place] for place in places]
    after = edits.removed(before, [item.name for item in gone])
    assert list(after.items) == [item for item in before.items if item not in gone]
    assert list(after.index_of) == [item.name for item in after.items]
    with patch.object(changes, "compress", None):
        assert changes.gone_and_new(before.items, after.items) == (gone, [])
        assert changes.gone_and_new(after.items, before.items) == ([], gone)
        assert changes.changed_places(before.items, after.items) == range(places[0], 300)


def test_the_cells(scenes):
    for scene in scenes:
        cells = cells_of(scene.items)
        fresh = grouped(scene.index_of, [item.shape.bounds for item in scene.items], cells.side)
        assert {key: sorted(cell.names) for key, cell in cells.by_key.items()} == {
            key: sorted(names) for key, names in fresh.items()
        }


def test_a_moved_shape_leaves_the_names_and_the_other_cells_as_they_are():
    before = next(edited_scenes(0, size=3000))
    index_of, cells = before.index_of, set(cells_of(before.items).by_key.values())
    last = replace(before.items[-1], shape=square(1, 1))
    after = Scene((*before.items[:-1], last))
    assert after.index_of is index_of
    assert len(cells) > 20
    assert len(set(cells_of(after.items).by_key.values()) - cells) <= 2


def test_the_items_near_a_place_and_the_one_that_starts_nearest():
    chance = random.Random(1)
    for scene in edited_scenes(5, size=2000):
        at = Vec(chance.uniform(-20, SIDE + 20), chance.uniform(0, SIDE))
        box = Box(*at, *at).grown(chance.choice([0, 1, 30]))
        plain = [item for item in reversed(scene.items) if box.meets(item.shape.bounds)]
        assert list(items_near(scene, box)) == plain
        nearest = min(scene.bodies, key=lambda item: math.dist(item.shape.points[0], at))
        assert Surroundings(scene, ())._with_nearest_start(square(*at)) is nearest


def test_the_level(scenes):
    everywhere, ray = Box(-9, -9, 99, 99), Ray(Vec(0, 0.3), Vec(SIDE, SIDE))
    for scene in scenes:
        bodies, level, sensors = level_of(scene.bodies)
        fresh = Level(item.shape for item in scene.bodies)
        assert (bodies, tuple(level.shapes)) == (scene.bodies, fresh.shapes)
        assert sensors == {index for index, item in enumerate(bodies) if item.sensor}
        for box in (everywhere, bodies[-1].shape.bounds):
            assert level.near(box) == fresh.near(box)
        assert list(level.raycast(ray)) == list(fresh.raycast(ray))


def plain_meetings(scene):
    numbers = [number for number, item in enumerate(scene.items) if not item.ray]
    pairs = meeting_pairs([item.shape for item in scene.bodies])
    return [(numbers[i], numbers[j], relation) for i, j, relation in pairs]


def test_the_meetings_also_when_some_scenes_are_skipped(scenes):
    known = Meetings()
    for step, scene in enumerate(scenes):
        known, true = known.carried_to(scene.items), plain_meetings(scene)
        assert {met[:3] for met in known.found} <= set(true)
        if step % 3:
            known = known.updated(scene.items)
            assert sorted(met[:3] for met in known.found) == true


def test_past_the_most_touches_every_overlap_is_still_found(scenes, monkeypatch):
    monkeypatch.setattr(meetings, "MOST_TOUCHES", 3)
    scene = next(scenes)
    found = [met[:3] for met in Meetings().updated(scene.items).found]
    true = plain_meetings(scene)
    touches = [pair for pair in true if pair[2] is Relation.TOUCHING]
    assert len(touches) > 3
    assert found == [pair for pair in true if pair not in touches[3:]]
