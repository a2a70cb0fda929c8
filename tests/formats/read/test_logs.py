"""Structure outranks names, other formats may stand inside a log, and a log may be long."""

import re

import pytest

from app.document.errors import InputError
from app.formats import long_text
from app.formats.read import read_shapes
from app.formats.read.logs import skimming
from geometry import paced
from tests.formats.read import samples
from tests.formats.read.samples import RECT, TRIANGLE, shapes

SHIP = "[(1, 2), (7.5, 2), (4, -6)]"
RING = "[[[1, 2], [7.5, 2], [4, -6], [1, 2]]]"
NOISE = "10:00:01,123 INFO [render] frame 7 took 16.2 ms (calls=45, sent 1,024 bytes)\n"


@pytest.mark.parametrize("name", ["hole", "tiles", "anchor", "pivot", "mouse", "origin", "capsule"])
@pytest.mark.parametrize("value", [SHIP, f"np.array({SHIP})", "POLYGON ((1 2, 7.5 2, 4 -6, 1 2))"])
def test_a_list_of_points_outranks_its_name(name, value):
    items = read_shapes(f"ball={SHIP} {name}={value}").items
    assert [(item.name, item.shape) for item in items] == [("ball", TRIANGLE), (name, TRIANGLE)]


@pytest.mark.parametrize("other", ["anchor=(0, 1)", f"normals={SHIP}", "pos=POINT (1 2)"])
def test_a_point_or_a_list_of_directions_does_not(other):
    assert shapes(f"ball={SHIP} {other}") == [TRIANGLE]


@pytest.mark.parametrize(
    "text", [f"outer={SHIP} hole={SHIP}", f"{{points: {SHIP}, holes: [{SHIP}]}}"]
)
def test_a_hole_in_an_outline_is_refused(text):
    with pytest.raises(InputError, match="holes are not supported"):
        read_shapes(text)


def test_part_of_a_name_does_not_turn_y_down():
    assert not read_shapes(f"glove.points={SHIP}").y_down
    assert read_shapes(f"love.points={SHIP}").y_down


@pytest.mark.parametrize(
    "text",
    [
        "cv2.rectangle(img, (1, 2, 4, 3), (0, 255, 0), 2)",
        "Rect::from_corners(Vec2::new(5., 2.), Vec2::new(1., 5.))",
        "Rect.fromPoints(Offset(1, 2), Offset(5, 5))",
        "QRectF(QPointF(1, 2), QPointF(5, 5))",
        "QRectF area(QPointF(1, 2), QPointF(5, 5));",
        "QRectF(1, 2, 4, 3)",
        "new Rect(new Point(1, 2), new Point(5, 5))",
        "new SKRect(1, 2, 5, 5)",
        "SKRect.Create(1, 2, 4, 3)",
    ],
)
def test_rectangles_as_their_libraries_mean_them(text):
    assert shapes(text) == [RECT]


@pytest.mark.parametrize(
    "text",
    [
        f'10:00:01 INFO ship={{"type": "Polygon", "coordinates": {RING}}} took 3 ms',
        f"const ship = {{ type: 'Polygon', coordinates: {RING} }};",
        'ship = wkt.loads("POLYGON ((1 2, 7.5 2, 4 -6, 1 2))")',
        '{ name = "ship", x = 1, y = 2, polygon = { {x=0, y=0}, {x=6.5, y=0}, {x=3, y=-8} } }',
    ],
)
def test_strict_formats_inside_code(text):
    assert [(item.name, item.shape) for item in read_shapes(text).items] == [("ship", TRIANGLE)]


@pytest.mark.parametrize(
    "text", ["LINESTRING (1.10 2.00, 3.00 4.00)", '{"type": "Point", "coordinates": [1.10, 2.00]}']
)
def test_strict_formats_know_the_printed_digits(text):
    assert read_shapes(text).rounding == 0.005


def outcome(text):
    try:
        return read_shapes(text)
    except InputError as error:
        return str(error)


@pytest.mark.parametrize(
    "text",
    [
        *samples.TRIANGLES,
        *samples.RECTS,
        *samples.CIRCLES,
        *samples.NAMED,
        *samples.UNNAMED,
        "{{0.f, 0.f}, {4.f, 0.f}}",
        "[(Decimal('1.5'), Decimal('2')), (Decimal('3'), Decimal('4'))]",
        f"a:\n(0, 0)\n(1, 1)\n{NOISE * 9}b:\n{NOISE * 9}(2, 2)\n(3, 4)",
        "[(1, 2),\n(nan, 3)]",
    ],
)
def test_skimming_changes_nothing(text, monkeypatch):
    log = f"{NOISE * 10}{text}\n{NOISE * 10}"
    in_full = outcome(log)
    monkeypatch.setattr(skimming, "_LONG_TEXT", 0)
    assert skimming.skimmed(log).startswith("#\n#\n")
    assert outcome(log) == in_full


def test_a_log_with_more_words_than_can_be_parsed_is_read():
    half = NOISE * 100_000
    assert shapes(f"{half}ship={SHIP}\n{half}") == [TRIANGLE]


@pytest.mark.parametrize(
    "text",
    [
        str([(x, 0) for x in range(2000)]),
        "x,y\n" + "1,2\n" * 2000,
        f'{{"type": "LineString", "coordinates": {[[x, 0] for x in range(2000)]}}}',
        NOISE * 2000,
    ],
    ids=["list", "table", "GeoJSON", "log"],
)
def test_a_long_read_offers_to_stop_again_and_again(text):
    offers = []
    with paced(lambda: offers.append(None)):
        outcome(text)
    assert len(offers) > 15


@pytest.mark.parametrize("pattern", [r"ab+", r"^b", r"a\Z", r"b$"])
def test_searching_in_windows_finds_what_one_search_does(pattern, monkeypatch):
    monkeypatch.setattr(long_text, "_WINDOW", 4)
    monkeypatch.setattr(long_text, "_OVERLAP", 2)
    text, compiled = "aaaaaaabbbbbbbbbbbb\nbaab\naaaaaba", re.compile(pattern, re.MULTILINE)
    found = [match.span() for match in long_text.find_all(compiled, text)]
    assert found == [match.span() for match in compiled.finditer(text)] != []
    assert list(long_text.lines_of(text)) == text.split("\n")
