"""Coordinates copied as code paste back unchanged."""

import json
import random
import shutil
import subprocess
from itertools import chain

import pytest

from app.document.errors import InputError
from app.document.scene import Item
from app.formats import code
from app.formats.files import open_text
from geometry import Capsule, Circle, Polygon, RoundedPolygon, Segment, Vec

NAMES = ["player 1", 'say "hi": 2', "back\\slash", "größe", "墙", "🙂", "two\nlines", "a\u2028b"]
NAMES += ["name", "polygon", "%s", "“−1”", "```", '"shapes": [{"type": "circle"', "(0, 0)", "\x7f"]
NUMBERS = [0.0, -0.0, 0.1, 1 / 3, 5e-324, 1e-7, 1e16, -1e18, 0.30000000000000004]
PAIR = (Item("A", Polygon([(0, 0), (4, 0), (2, 3)])), Item("B", Circle(Vec(1.5, 2), 0.25)))
each_language = pytest.mark.parametrize("language", code.LANGUAGES)


def random_items(seed):
    rng = random.Random(seed)

    def number():
        return rng.choice([rng.choice(NUMBERS), rng.uniform(-1, 1) * 10 ** rng.randint(-20, 17)])

    def points(count):
        return [Vec(number(), number()) for _ in range(count)]

    def item(name):
        radius, ray = abs(number()), Segment(Vec(number(), 1.5), Vec(number(), 2.5))
        return rng.choice(
            [
                Item(name, Polygon(points(rng.randint(3, 7)))),
                Item(name, Segment(*points(2))),
                Item(name, Circle(*points(1), radius)),
                Item(name, Capsule(*points(2), radius)),
                Item(name, RoundedPolygon(points(4), radius)),
                Item(name, ray, ray=True, endless=rng.random() < 0.5),
            ]
        )

    return tuple(map(item, rng.sample(NAMES, rng.randint(1, len(NAMES)))))


def bits(item):
    return [float(value).hex() for point in item.shape.points for value in point]


@each_language
def test_names_kinds_radii_and_doubles_come_back(language):
    for seed in range(40):
        items = random_items(seed)
        back = open_text(code.write(items, language), "paste").scene.items
        assert back == items
        assert list(map(bits, back)) == list(map(bits, items))


def test_the_python_runs_and_holds_the_same_values():
    items, names = random_items(5), {}
    exec(code.write(items, "Python"), names)
    found = [(row["name"], tuple(row["points"]), row["radius"]) for row in names["shapes"]]
    assert found == [(item.name, item.shape.points, item.shape.radius) for item in items]


def numbers_in(items):
    shapes = (item.shape for item in items)
    return [number for shape in shapes for number in (*chain(*shape.points), shape.radius)]


def output_of(*command, source=""):
    return subprocess.check_output(command, input=source, encoding="utf-8")


@pytest.mark.skipif(not shutil.which("g++"), reason="needs a C++ compiler")
def test_the_cpp_compiles_as_it_is_and_holds_the_same_values(tmp_path):
    main = """
    #include <cstdio>
    int main() {
        for (const Shape& shape : shapes) {
            for (Point p : shape.points) std::printf("%.17g %.17g ", p.x, p.y);
            std::printf("%.17g ", shape.radius);
        }
    }"""
    items, program = random_items(5), tmp_path / "shapes.exe"
    source = code.write(items, "C++") + main
    output_of("g++", "-std=c++17", "-xc++", "-", "-o", program, source=source)
    assert list(map(float, output_of(program).split())) == numbers_in(items)


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_javascript_runs_and_holds_the_same_values():
    items = random_items(5)
    source = code.write(items, "JavaScript") + "console.log(JSON.stringify(shapes))"
    rows = json.loads(output_of("node", "-", source=source), parse_int=float)
    found = [(row["name"], [Vec(**p) for p in row["points"]], row["radius"]) for row in rows]
    assert found == [(item.name, list(item.shape.points), item.shape.radius) for item in items]


@pytest.mark.parametrize("before", ["", "#include <vector>\n\n"])
def test_the_include_may_be_removed_or_moved_up(before):
    text = before + code.write(PAIR, "C++").replace("#include <vector>\n", "")
    assert open_text(text, "paste").scene.items == PAIR


@each_language
def test_it_survives_a_formatter_a_chat_and_an_edited_number(language):
    heading, table = code.write(PAIR, language).split("\n", 1)
    table = table.replace(", ", ",\r\n      ").replace("0.25", "7")
    back = open_text(f"Look:\n```\n  {heading}\r\n{table}```\n", "paste").scene.items
    assert back == (PAIR[0], Item("B", Circle(Vec(1.5, 2), 7)))


@each_language
@pytest.mark.parametrize(
    "edit",
    [
        lambda text: text.replace("0.25", "0.25 * 2"),
        lambda text: text.replace("4.0", "width"),
        lambda text: text.replace('"circle"', '"segment"'),
        lambda text: text[:-12],
        lambda text: text + "more = [(5, 5), (6, 6)]",
        lambda text: "more = [(5, 5), (6, 6)]\n" + text,
        lambda text: text * 2,
    ],
)
def test_any_other_change_is_refused_rather_than_misread(language, edit):
    with pytest.raises(InputError):
        open_text(edit(code.write(PAIR, language)), "paste")


@pytest.mark.parametrize("y_down", [False, True])
def test_the_way_up_comes_back(y_down):
    assert open_text(code.write(PAIR, "C#", y_down), "paste").scene.y_down == y_down
