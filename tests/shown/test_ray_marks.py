"""What is shown of rays, contacts and points, against answers that are worked out here."""

import random
from dataclasses import replace

import pytest

from app.document.scene import DEFAULT_OVERLAYS, Item, Overlay, Scene
from app.explain.marks import Arrow, Body, Dot, Label, Stroke
from app.explain.questions import story_of
from app.explain.ray.cast import MOST_HITS
from app.explain.sections import sections
from app.lessons.quantities import QUANTITIES
from geometry import Circle, Polygon, Segment, Vec
from tests.geometry.samples import box
from tests.shown.observing import painted, shown, steps_of
from tests.shown.pairs import (
    SEEDS,
    convex_pair,
    convex_shape,
    distance_to_outline,
    near,
    numbers_in,
    printed,
    random_point,
    shortest_push,
)
from tests.ui.driver import scene_of

seeded = pytest.mark.parametrize("seed", SEEDS)
EVERYTHING = DEFAULT_OVERLAYS | {Overlay.BOUNCE, Overlay.CONTACTS}
CRATE = Item("crate", box(0, 0, 4, 4))


def ray_scene(origin, tip, *items, endless=False, **settings):
    return Scene((*items, Item("R", Segment(origin, tip), ray=True, endless=endless)), **settings)


def row(view, start):
    (line,) = (line for line in view.inspector if line.startswith(start))
    return numbers_in(line.partition("|")[2])


def outward_normal(shape, at):
    if isinstance(shape, Circle):
        return (at - shape.center).unit()
    start, end = min(shape.edges, key=lambda edge: distance_to_outline(Segment(*edge), at))
    normal = (end - start).perpendicular().unit()
    return normal if all((p - start).dot(normal) < 1e-9 for p in shape.points) else -normal


@seeded
def test_the_hit_its_normal_and_the_bounce(seed):
    chance = random.Random(seed)
    shape = convex_shape(chance, random_point(chance, 3))
    tip = sum(shape.points, Vec(0, 0)) / len(shape.points)
    origin = tip + Vec(9, 0).rotated(chance.uniform(0, 7))
    view = shown(ray_scene(origin, tip, Item("B", shape), overlays=EVERYTHING))

    (dot,) = view.find(Dot, style="hit")
    d, normal = tip - origin, outward_normal(shape, dot.at)
    fraction = (dot.at - origin).length / 9
    assert distance_to_outline(shape, dot.at) < 1e-7
    assert dot.at == near(origin + d * fraction)
    (arrow,) = view.find(Arrow, role="shared")
    assert (arrow.start, (arrow.end - arrow.start).unit()) == (dot.at, near(normal))
    (bounce,) = view.find(Arrow, dashed=True)
    reflected = d - normal * (2 * d.dot(normal))
    assert (bounce.start, (bounce.end - bounce.start).unit()) == (dot.at, near(reflected / 9))
    assert [body.shape for body in view.find(Body, role="b")] == [shape]

    (label,) = view.find(Label, role="shared", style="boxed")
    assert numbers_in(label.text) == printed(fraction, *dot.at)
    assert row(view, "Fraction") + row(view, "Point") == printed(fraction, *dot.at)
    assert row(view, "Normal") + row(view, "Direction") == printed(*normal, *reflected)


@pytest.mark.parametrize(
    ("origin", "tip", "headline"),
    [
        ((1, 1), (9, 1), "R starts inside crate"),
        ((4, 1), (9, 1), "R starts on crate"),
        ((-1, -1), (1, 1), "R hits a vertex of crate"),
        ((-1, 3), (1, 5), "R grazes crate"),
        ((-1, 4), (9, 4), "R runs along crate"),
        ((-1, 1), (9, 1), "R hits crate"),
        ((-1, 5), (9, 5), "R hits nothing"),
        ((-1, 5), (-1, 5), "R hits nothing"),
    ],
)
def test_it_says_where_engines_disagree(origin, tip, headline):
    scene = ray_scene(origin, tip, CRATE, overlays=EVERYTHING)
    lines = shown(scene).inspector
    assert lines[0] == headline
    plain = headline in ("R hits crate", "R hits nothing")
    assert any("Engines disagree" in line for line in lines) != plain
    assert all(shown(scene, step).caption for step in steps_of(scene))


def test_sensors_are_listed_and_block_nothing():
    coins = [Item(f"coin{i}", Circle((-2 - i, 1), 0.25), sensor=True) for i in range(20)]
    view = shown(ray_scene((-4, 1), (4, 1), CRATE, coins[0]))
    assert view.inspector[0] == "R hits crate"
    assert view.inspector[-2:] == ["coin0, sensor | 0.219", "crate | 0.500"]
    assert [dot.at for dot in view.find(Dot, role="muted")] == [(-2.25, 1)]
    assert shown(ray_scene((-4, 1), (4, 1), coins[0])).inspector[0] == "R hits only sensors"

    view = shown(ray_scene((-30, 1), (-29, 1), CRATE, *coins, endless=True))
    assert view.inspector[-2:] == ["crate | 30.000", "It hits more shapes than these."]
    assert len(view.find(Dot, role="muted")) == MOST_HITS


def test_a_bounce_can_hit_the_same_shape_again():
    ell = Item("ell", Polygon([(0, 0), (9, 0), (9, 1), (1, 1), (1, 9), (0, 9)]))
    view = shown(ray_scene((6, 3), (2, -1), ell, overlays=EVERYTHING))
    assert view.inspector[-2:] == ["Next hit | ell", "At | (1.00, 4.00)"]


def test_hidden_answers_look_the_same_for_a_hit_and_a_miss():
    wall = Item("crate", box(0, 6, 4, 9))
    hit, miss = (ray_scene((-1, 1), (9, 2), item, overlays=EVERYTHING) for item in (CRATE, wall))
    assert shown(hit, hide_answers=True) == shown(miss, hide_answers=True)
    for step in steps_of(hit):
        view = shown(hit, step, hide_answers=True)
        assert view.caption.endswith("?") and not view.find(Dot, role="shared")
    exercises = (list(story_of(scene).analysis.method.exercises()) for scene in (hit, miss))
    assert next(exercises) == next(exercises) != []


def test_each_step_lights_a_line_of_the_listing():
    scene = ray_scene((-1, 1), (9, 2), CRATE)
    lit = []
    for step in steps_of(scene):
        (code,) = (s for s in sections(story_of(replace(scene, step=step))) if s.id == "code")
        lit.append(code.blocks[0].lines[code.blocks[0].lit[0]].split()[0])
    assert lit == ["origin,", "if", "t", "hits.append(t)", "t", "hits.append(t)", "return"]


def test_a_lesson_can_read_the_hit():
    names = ("fraction", "hit_shape", "hit_point", "hit_normal", "ray_case")
    story = story_of(ray_scene((-1, 4), (3, 4), CRATE))
    said = [QUANTITIES[name].text(story) for name in names]
    assert said == ["0.25", "crate", "(0, 4)", "(-1, 0)", "along_edge"]
    assert QUANTITIES["ray_case"].value(story_of(ray_scene((-1, 5), (3, 5), CRATE))) == "miss"


@pytest.mark.parametrize("bystanders", [0, 60])
def test_a_ray_out_of_focus_is_one_arrow_with_a_dot_at_its_hit(bystanders):
    crowd = [Item(f"dot{i}", Circle((i / 10, 6), 0.01)) for i in range(bystanders)]
    ball = Item("ball", Circle((7, 7), 1))
    scene = ray_scene((-2, 1), (6, 1), CRATE, ball, *crowd, pair=("crate", "ball"))
    view = shown(scene)
    assert [(a.start, a.end) for a in view.find(Arrow, role="other")] == [((-2, 1), (6, 1))]
    assert view.find(Dot, at=(0, 1), role="shared")
    assert not shown(scene, hide_answers=True).find(Dot, at=(0, 1))
    assert sum(line.role == "other" for line in painted(scene, (800, 600)).lines) == 1


@seeded
def test_the_contacts_lie_on_the_outlines(seed):
    a, b = convex_pair(seed, overlapping=True)
    depth, direction = shortest_push(a, b)
    view = shown(scene_of(a, b, overlays=frozenset({Overlay.CONTACTS})))
    spans = [stroke.points for stroke in view.find(Stroke, role="shared")]
    assert max((on_b - on_a).length for on_a, on_b in spans) == pytest.approx(depth)
    listed = [numbers_in(line) for line in view.inspector if ") → (" in line]
    assert listed == [printed(*on_a, *on_b) for on_a, on_b in spans]
    for (on_a, on_b), arrow in zip(spans, view.find(Arrow, role="ink"), strict=True):
        assert distance_to_outline(a, on_a) + distance_to_outline(b, on_b) < 1e-7
        assert (arrow.start, (arrow.end - on_b).unit()) == (on_b, near(direction))
    assert row(view, "Normal") == printed(*direction)
    for label in view.find(Label):
        if label.text.startswith("("):
            assert numbers_in(label.text) == printed(*label.at)


def test_the_contacts_count_as_drawn_only_with_their_overlay():
    def drawn(overlays):
        story = story_of(scene_of(box(0, 0, 2, 2), box(1, 1, 4, 4), overlays=overlays))
        return [section.drawn for section in sections(story) if section.id == "touching"]

    assert (drawn(DEFAULT_OVERLAYS), drawn(EVERYTHING)) == ([False], [True])


@pytest.mark.parametrize(
    ("at", "verdict", "nearest"),
    [
        ((3, 2), ["A is inside B", "Nearest | edge B1B2"], (4, 2)),
        ((0, 1), ["A is on B", "On | edge B3B0"], (0, 1)),
        ((7, 8), ["A is outside B", "Nearest | vertex B2"], (4, 4)),
    ],
)
def test_a_point_is_inside_on_or_outside(at, verdict, nearest):
    scene = scene_of(Circle(at, 0), CRATE.shape)
    for view in (shown(scene), shown(replace(scene, pair=("B", "A")))):
        assert view.inspector[:2] == verdict
        assert [dot.at for dot in view.find(Dot, style="ring")] == [nearest]
    assert not shown(scene, hide_answers=True).find(Dot, style="ring")
