from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.document.scene import Item, Overlay, Scene
from app.document.schema import scene_from_data
from app.explain.questions import question_of, story_of
from app.explain.story import Story
from app.lessons import fill
from app.lessons.quantities import QUANTITIES
from app.mistakes import MISTAKES
from geometry import Circle, Polygon, Segment, Vec
from tests.lessons.helpers import BOXES, SEGMENTS, with_shape

CROSSING, SUNK = scene_from_data(SEGMENTS), scene_from_data(BOXES)
EVERYTHING = "|".join(f"{{{name}}}" for name in [*QUANTITIES, "A0", "B3"])


def filled(text, scene, hidden=False):
    return fill(text, story_of(scene, hidden))


def test_segment_values():
    text = "{a} {b} {c} {d} {den} {r} {s} {point} {case} {B1}"
    assert filled(text, CROSSING) == (
        "(0, 0) (8, 4) (2, -1) (0, 6) 48 0.25 0.333 (2, 1) crossing (2, 5)"
    )


def test_polygon_values():
    text = "{relation} {depth} {mtv} {area} {axes} {gap} {origin}"
    assert filled(text, SUNK) == "overlapping 1 (-1, 0) 3 8 none inside"


def test_shadows_follow_the_free_axis():
    scene = replace(SUNK, overlays=SUNK.overlays | {Overlay.FREE_AXIS}, free_axis=90)
    text = "{n} {shadow_a} {shadow_b} {width_a} {push_back} {push_forward} {push}"
    assert filled(text, scene) == "(0, 1) [0, 3] [-2, 6] 3 5 6 5"


@pytest.mark.parametrize(
    ("end", "shown"), [(2, "1"), (1.9999, "1.0001"), (0.2, "10"), (0.02, "100"), (0, "undefined")]
)
def test_r_is_never_rounded_onto_the_end_of_its_range(end, shown):
    assert filled("{r}", with_shape(CROSSING, "A", Segment((0, 0), (end, 1)))) == shown


def test_hiding_keeps_what_is_given():
    assert filled("{b} {A1} {r} {relation} {gap}", CROSSING, hidden=True) == "(8, 4) (8, 4) ? ? ?"


def test_other_braces_are_text():
    text = "{0, 1} { r } {} {r.__class__} {__import__('os')} {{0}} }{"
    assert filled(text, CROSSING) == text


def test_a_slow_answer_shows_as_on_its_way():
    assert fill("{depth}", Story(SUNK, question_of(SUNK).pending())) == "…"


POINTS = st.builds(Vec, st.integers(-2, 2), st.integers(-2, 2))
SHAPES = (
    st.builds(Segment, POINTS, POINTS)
    | st.builds(Circle, POINTS, st.integers(0, 2))
    | st.builds(Polygon, st.lists(POINTS, min_size=3, max_size=5))
)


@given(
    st.lists(st.tuples(SHAPES, st.none() | POINTS), max_size=2),
    st.none() | st.sampled_from(list(MISTAKES)),
    st.frozensets(st.sampled_from(Overlay)),
    st.none() | st.integers(0, 12),
)
def test_every_value_has_words_in_any_scene(shapes, mistake, overlays, pinned):
    items = (Item("AB"[i], shape, motion=motion) for i, (shape, motion) in enumerate(shapes))
    scene = Scene(tuple(items), overlays=overlays, mistake=mistake, pinned_axis=pinned)
    for value in filled(EVERYTHING, scene).split("|"):
        assert value
        assert not any(junk in value for junk in ("{", "None", "nan", "Vec"))
