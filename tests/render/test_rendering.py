import ast
import gc
import random
import re
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import app
from app.document.scene import Overlay, View
from app.explain.roles import Role
from app.render.blind import BlindPainter
from app.render.camera import Camera
from app.render.clipping import clip_segment
from app.render.figure import Figure
from app.render.labels import LabelBoard, PixelLabel
from app.render.pixels import Pixel, Rect
from app.render.skia_backend import surfaces
from app.render.skia_backend.typefaces import is_bundled
from app.render.text import BODY, text_width, wrap
from app.render.theme import LIGHT, THEMES, contrast
from geometry import Capsule, Circle, Polygon, RoundedPolygon, Segment, Vec
from tests.shown.observing import Recorder
from tests.ui.driver import scene_of, square

SIZE = (400, 300)


def pixel(figure, x, y):
    data = surfaces.rgba(figure.draw, figure.size)
    start = 4 * (y * figure.size[0] + x)
    return int.from_bytes(data[start : start + 3])


def test_every_character_in_the_app_has_a_bundled_glyph():
    folder, text = Path(app.__file__).parent, ""
    for package in ("explain", "render", "ui", "mistakes", "lessons"):
        for file in (folder / package).rglob("*.py"):
            nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
            text += "".join(str(node.value) for node in nodes if isinstance(node, ast.Constant))
    text += "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.json"))
    used = set(filter(str.isprintable, text))
    assert {"×", "·", "✓"} <= used
    assert [c for c in used if not all(is_bundled(c, f) for f in ("regular", "bold", "mono"))] == []


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_colours_have_enough_contrast(theme):
    assert contrast(0x000000, 0xFFFFFF) == pytest.approx(21)
    for role, color in theme.palette(scene_of()).items():
        needed = 3 if role is Role.OTHER else 5.5 if theme.name == "contrast" else 4.5
        assert role is Role.PAPER or contrast(color, theme.panel) >= needed, role
    for own in ("#000000", "#ffffff", "#1f6fd6"):
        assert contrast(theme.color_for(own, 0), theme.panel) >= 3.5


def test_labels_never_cover_each_other_or_leave_the_picture():
    area, chance = Rect(0, 0, 300, 200), random.Random(1)
    board = LabelBoard(area, [], [])
    spots = [Pixel(chance.uniform(0, 300), chance.uniform(0, 200)) for _ in range(80)]
    labels = [
        PixelLabel("MTV 1.30", at, 0, chance.choice(["boxed", "small"]), None) for at in spots
    ]
    boxes = [box for label in labels if (box := board.place(label))]
    assert 15 < len(boxes) < 80
    assert all(area.contains(corner) for box in boxes for corner in box.corners)
    assert not any(a.meets(b) for a, b in combinations(boxes, 2))


def test_a_scene_far_away_is_drawn_as_it_is_at_the_origin():
    def picture(offset):
        shapes = square(offset, offset), square(offset + 1.5, offset + 0.5)
        scene = scene_of(*shapes, overlays=frozenset({Overlay.MTV}))
        return surfaces.rgba(Figure(scene, SIZE).draw, SIZE)

    near, far = picture(0), picture(2e7)
    assert max(abs(a - b) for a, b in zip(near, far, strict=True)) <= 2


@pytest.mark.parametrize("left", [square(3, 3), Circle((4, 4), 1)])
def test_a_gap_of_a_billionth_shows_between_two_tinted_shapes(left):
    view = View(Vec(5 + 0.5e-9, 4), 4e-9, 3e-9)
    figure = Figure(scene_of(left, square(5 + 1e-9, 3), view=view, overlays=frozenset()), SIZE)
    assert pixel(figure, 200, 40) == LIGHT.canvas
    assert len({pixel(figure, x, 40) for x in (100, 200, 300)}) == 3


def test_a_very_long_line_is_clipped_without_losing_its_place():
    clipped = clip_segment(Pixel(-1e12, 50 - 1e6), Pixel(1e12, 50 + 1e6), Rect(0, 0, 100, 100))
    assert [tuple(end) for end in clipped] == [
        pytest.approx((0, 50)),
        pytest.approx((100, 50.0001)),
    ]


@given(st.floats(-40, 40), st.booleans())
def test_the_grid_is_a_power_of_two_at_every_zoom(exponent, y_down):
    camera = Camera(Rect(0, 0, 800, 600), Vec(0, 0), 2**exponent, y_down)
    assert camera.grid_step.hex().startswith("0x1.0000000000000p")
    assert 29.99 <= camera.grid_step * camera.zoom <= 60.01


@given(st.text(max_size=120))
def test_wrapped_text_fits_and_keeps_every_character(text):
    lines = wrap(text, BODY, 90)
    assert all(text_width(line, BODY) <= 90.01 for line in lines)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "").replace("\n", "")


numbers = st.sampled_from([0, 1, 2, 3, -1, 0.1, 1e-9, 5e-324, 1e-300, 2e7, 1e18, -1e18])
points = st.tuples(numbers, numbers)
shapes = st.one_of(
    st.builds(Segment, points, points),
    st.builds(Polygon, st.lists(points, min_size=3, max_size=5)),
    st.builds(Circle, points, numbers.map(abs)),
    st.builds(Capsule, points, points, numbers.map(abs)),
    st.builds(RoundedPolygon, st.lists(points, min_size=3, max_size=5), numbers.map(abs)),
)


@settings(max_examples=settings.default.max_examples * 2)
@given(shapes, shapes, st.none() | st.integers(1, 8), st.floats(0, 1), st.booleans())
def test_any_pair_is_drawn_at_any_step_with_finite_pixels_and_numbers(a, b, step, progress, y_down):
    scene = scene_of(a, b, overlays=frozenset(Overlay), step=step, y_down=y_down)
    figure = Figure(scene, SIZE, working=True, progress=progress)
    picture = Recorder(BlindPainter())
    figure.draw(picture)
    traces = picture.lines + picture.outlines + picture.circles
    places = [at for trace in traces for at in trace.points] + [text.at for text in picture.texts]
    # Skia's 32-bit floats misplace anything that was not clipped to the picture first.
    assert [at for at in places if not (abs(at.x) < 1e5 and abs(at.y) < 1e5)] == []
    words = " ".join(text.text for text in picture.texts)
    assert re.search(r"A and B|[AB] is (inside|on|outside) [AB]", words)
    assert not re.search(r"\bnan\b", words)


def test_a_line_does_not_end_inside_a_short_formula():
    text = "Cross both sides with d, and since d × d = 0 the shadow is [1.5, 4.4] as before."
    for width in range(130, 300, 7):
        lines = wrap(text, BODY, width)
        assert all(any(part in line for line in lines) for part in ("d × d = 0", "[1.5, 4.4]"))


def test_a_pdf_that_is_given_up_half_way_raises_and_nothing_worse():
    def interrupted(painter):
        painter.text("half a page", 10, 10, BODY, 0)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        surfaces.pdf([interrupted], SIZE)
    gc.collect()
    assert surfaces.pdf([lambda painter: None], SIZE).startswith(b"%PDF")


def test_a_pair_that_is_vastly_far_off_screen_leaves_an_empty_picture():
    far = Circle((1e18, 0), 0), Circle((1e18, 0), 1)
    scene = scene_of(*far, view=View(Vec(0, 0), 4, 3), overlays=frozenset({Overlay.FREE_AXIS}))
    assert pixel(Figure(scene, SIZE), 200, 40) == LIGHT.canvas


def test_a_label_would_rather_cross_the_figures_lines_than_the_users_stroke():
    area, label = Rect(0, 0, 400, 400), PixelLabel("tile", Pixel(200, 200), 0, "other", None)
    hatching = [(Pixel(x, 0), Pixel(x, 400)) for x in (*range(100, 180, 6), *range(222, 300, 6))]
    stroke = Pixel(200, 0), Pixel(200, 400)
    as_a_line = LabelBoard(area, [], [*hatching, stroke]).place(label)
    assert as_a_line.left < 200 < as_a_line.right
    box = LabelBoard(area, [], hatching, [stroke]).place(label)
    assert not box.left < 200 < box.right


@pytest.mark.parametrize("style", ["small", "other", "name"])
def test_a_label_goes_further_than_usual_to_get_off_a_scribble(style):
    area, label = Rect(0, 0, 400, 400), PixelLabel("tile", Pixel(200, 200), 0, style, None)
    scribble = [(Pixel(0, y), Pixel(400, y)) for y in range(170, 231, 5)]
    box = LabelBoard(area, [], [], scribble).place(label)
    assert box.bottom < 170 or box.top > 230
