import random
from dataclasses import replace

import pytest

from app.document import edits
from app.document.claims import Asked, claim_text, parse_claim
from app.document.errors import InputError
from app.document.scene import Item, Scene
from app.document.schema import scene_from_data, scene_to_data
from app.explain.engine.answer import EngineAnswer
from app.explain.marks import Label
from app.explain.questions import story_of
from app.formats.read import read_shapes
from geometry import Circle, Polygon, Segment, Vec, collide


def box(name, left, bottom, right, top, **more):
    return Item(name, Polygon([(left, bottom), (right, bottom), (right, top), (left, top)]), **more)


def ray_at(target, origin, tip):
    return Scene((Item("ray", Segment(origin, tip), ray=True), target))


WALL = box("wall", 4, 0, 8, 4)
TILES = box("left", 0, -4, 4, 0), box("right", 4, -4, 8, 0)
PAIR = Scene((box("A", 0, 1, 5, 3), WALL))
TIED = Scene((box("A", 1, -3, 5, 1), WALL))
RAY = ray_at(WALL, (0, 2), (10, 2))
SWEEP = Scene((box("A", 0, 1, 2, 3, motion=Vec(8, 0)), WALL))
GRAZE = Scene((box("A", 0, 4, 2, 6, motion=Vec(8, 0)), WALL))
SUNK = Scene((box("A", 2.2, -0.5, 4.2, 2), *TILES), mover="A")
SLIDING = Scene((box("A", 0, 0, 2, 2, motion=Vec(4, 0)), *TILES), mover="A")


def answered(scene, text, rounding=0.0):
    return replace(scene, claim=replace(parse_claim(text, Asked.of(scene)), rounding=rounding))


def judged(scene):
    story = story_of(scene)
    (topic,) = (one for one in story.analysis.topics if isinstance(one, EngineAnswer))
    return topic, story


@pytest.mark.parametrize(
    ("scene", "text", "fault"),
    [
        (PAIR, "normal=(-1, 0) depth=1 point=(4.5, 2.2)", None),
        (PAIR, "normal=Vec2d(1.0, -0.0) distance=-1.0", None),
        (PAIR, "normal=(-1, 0) depth=1.2", "depth is wrong"),
        (PAIR, "normal=(1, 0) depth=1", "sign is wrong"),
        (PAIR, "normal=(0, 1) distance=-1", "normal is wrong"),
        (PAIR, "depth=1 point=(8, 4)", "not at the contact"),
        (PAIR, "distance=1", "depth is wrong"),
        (PAIR, "(1, 0)", "sign is wrong"),
        (Scene((box("A", 0, 1, 5.03, 3), WALL)), "(-1, 0)", None),
        (Scene((box("A", 0, 1, 5.03, 3), WALL)), "(-1.000, 0)", "overlap by 1.03"),
        (TIED, "normal=(-1, 0) depth=1", None),
        (TIED, "normal=(0, -1) depth=1", None),
        (RAY, "fraction=0.400 point=(4, 2) normal=(-1, 0)", None),
        (RAY, "0.8", "too large by 0.40"),
        (RAY, "normal=(1, 0)", "sign is wrong"),
        (RAY, "point=(4, 4)", "point is wrong"),
        (RAY, "none", "misses"),
        *((ray_at(WALL, (6, 2), (10, 2)), text, None) for text in ("none", "0", "0.5")),
        (ray_at(WALL, (6, 2), (10, 2)), "0.3", "too large"),
        (SWEEP, "time=0.25 normal=(-1, 0) point=(4, 1.5)", None),
        (SWEEP, "toi: 0.3", "late by 0.05"),
        (SWEEP, "toi: 0.2496", "early by 0.0004"),
        (SWEEP, "time=none", "misses"),
        (GRAZE, "time=none", None),
        (GRAZE, "time=0.25", "graze"),
        (SUNK, "(0, 0.5)", None),
        (SUNK, "(-0.2, 0.5)", "seam"),
        (SUNK, "(0, 0.3)", "inside"),
        (SLIDING, "time=none", None),
        (SLIDING, "time=0.5", "right"),
    ],
)
def test_an_answer_is_judged_drawn_shown_again_and_saved(scene, text, fault):
    scene = answered(scene, text)
    topic, story = judged(scene)
    (section,) = topic.sections(story)
    (label,) = (mark for mark in topic.marks(story) if isinstance(mark, Label))
    assert (section.aside, label.text[0]) == (("wrong", "✗") if fault else ("right", "✓"))
    assert not fault or fault in section.blocks[1].text
    asked = Asked.of(scene)
    assert parse_claim(claim_text(scene.claim, asked), asked) == scene.claim
    assert scene_from_data(scene_to_data(scene)).claim == scene.claim
    assert judged(edits.swapped(scene))[0].right == topic.right


@pytest.mark.parametrize("text", ["none", "normal=(0.32, -0.95) depth=0 point=(102.1, 100.7)"])
def test_a_gap_too_narrow_to_have_a_direction_is_judged(text):
    wedge = Polygon([(100, 100), (190, 100), (190, 130)])
    spike = Polygon([(102.1, 100.7), (102.1, 150), (90, 150)])
    scene = Scene((Item("A", wedge), Item("B", spike)))
    collision = collide(wedge, spike)
    assert collision.distance and len(set(collision.witnesses)) == 1
    assert judged(answered(scene, text))[0].right


@pytest.mark.parametrize(
    ("scene", "text"),
    [
        (PAIR, "time=0.5"),
        (PAIR, "normal=(1, 0) depth=-1"),
        (PAIR, "normal=Vec2d(1, 0) depth=1"),
        (PAIR, "normal=(1, 0) depth=1 mass=3"),
        (RAY, "(4, 2)"),
        (RAY, "distance=4"),
        (SWEEP, "0.25"),
    ],
)
def test_an_unclear_answer_is_refused(scene, text):
    with pytest.raises(InputError):
        parse_claim(text, Asked.of(scene))


def test_rounded_coordinates_are_allowed_for_in_a_version_1_scene():
    pasted = read_shapes(
        "player=[(177.21, 132.00), (197.21, 132.00), (197.21, 160.00), (177.21, 160.00)] "
        "roof=[(96, 96), (256, 96), (256, 160)]"
    )
    scene = answered(Scene(pasted.items), "(-1.547, 3.867)", pasted.rounding)
    assert scene_to_data(scene)["version"] == 1
    assert judged(scene_from_data(scene_to_data(scene)))[0].right
    assert not judged(answered(scene, "(-1.647, 4.117)", pasted.rounding))[0].right


def test_what_pymunk_prints_agrees():
    pymunk = pytest.importorskip("pymunk")
    chance = random.Random(1)

    def both(space):
        x, y = chance.uniform(-1, 1), chance.uniform(-1, 1)
        if chance.random() < 0.4:
            return Circle((x, y), 2), pymunk.Circle(space.static_body, 2, (x, y))
        corners = [(x - 2, y - chance.uniform(1, 3)), (x + 3, y - 1), (x, y + 3)]
        return Polygon(corners), pymunk.Poly(space.static_body, corners)

    for _ in range(60):
        space = pymunk.Space()
        (a, their_a), (b, their_b) = both(space), both(space)
        space.add(their_a, their_b)
        pair = Scene((Item("A", a), Item("B", b)))
        assert not judged(answered(pair, repr(their_a.shapes_collide(their_b))))[0].faults
        ends = [(chance.uniform(-4, 4), chance.uniform(-4, 4)) for _ in range(2)]
        ray = ray_at(Item("B", b), *ends)
        assert not judged(answered(ray, repr(their_b.segment_query(*ends))))[0].faults
