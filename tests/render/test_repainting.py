"""Painting only what changed gives the same pixels as painting everything."""

import random

import pytest

from app.render.painter import Font, Ink
from app.render.pixels import Pixel, Rect
from app.ui.events import Pointer
from tests.shown.observing import fresh_frame, resize
from tests.ui.driver import Driver
from tests.ui.screen import PlainSurface, Screen, picture_on

SIZE = (700, 450)
PAPER = Rect(0, 0, *SIZE)


def random_call(chance):
    def point():
        return Pixel(chance.uniform(-30, 420), chance.uniform(-30, 300))

    at, color = point(), chance.randrange(1 << 24)
    ink = Ink(color, chance.choice((0.4, 1.0)), chance.choice((0, 1, 7)), chance.random() < 0.3)
    font = Font(chance.choice(("bold", "mono")), chance.choice((11, 19)))
    return chance.choice(
        [
            ("fill", Rect.centered(at, 20), color, 0.5),
            ("rounded", Rect.centered(at, 20), 6, ink),
            ("line", at, point(), ink),
            ("circle", at, 15, ink),
            ("dots", [at, point()], 4, color),
            ("path", [at, point(), point()], ink),
            ("text", "Åjf ∥ 12", *at, font, color, chance.choice(("left", "center", "right"))),
        ]
    )


def picture_of(calls, clip):
    def make(painter, some):
        for name, *arguments in some:
            getattr(painter, name)(*arguments)

    def draw(painter):
        painter.fill(PAPER, 0xFFFFFF)
        make(painter, calls[:8])
        with painter.placed(Pixel(12, 7), 1.25), painter.clipped(clip):
            make(painter, calls[8:])

    return draw


@pytest.mark.parametrize("scale", [1.0, 1.5])
def test_any_change_leaves_the_pixels_of_a_direct_painting(scale):
    chance, screen, direct = random.Random(scale), Screen(SIZE), PlainSurface(SIZE)
    calls, clip = [random_call(chance) for _ in range(20)], Rect(30, 30, 250, 200)
    for step in range(150):
        index = chance.randrange(len(calls))
        match step % 10:
            case 0:
                calls.insert(index, calls.pop())
            case 1:
                calls.insert(index, chance.choice(calls))
            case 2:
                del calls[index]
            case 3:
                clip = Rect(30, 30, chance.uniform(100, 300), 200)
            case _:
                calls[index] = random_call(chance)
        draw = picture_of(calls, clip)
        screen.show(draw, scale)
        draw(direct.painter(scale))
        assert screen.image == picture_on(direct), f"stale after change {step}"


def test_only_what_changed_is_drawn_and_painted():
    drawn = []

    def dot(painter, x):
        drawn.append(x)
        painter.circle(Pixel(x, 100), 5, Ink(0))

    def picture(*xs):
        def draw(painter):
            painter.fill(PAPER, 0xFFFFFF)
            for x in xs:
                painter.part(dot, x)

        return draw

    screen = Screen(SIZE)
    assert screen.show(picture(20, 600)) == [(0, 0, *SIZE)]
    assert screen.show(picture(20, 600)) == []
    assert screen.show(picture(25, 600)) == [(0, 64, 128, 64)]  # The two tiles under the dot.
    assert drawn == [20, 600, 25]


def test_a_part_that_is_not_drawn_again_returns_what_it_did_before():
    runs, results = [], []

    def dot(painter, x):
        runs.append(x)
        painter.circle(Pixel(x, 100), 5, Ink(0))
        return x + 5

    screen = Screen(SIZE)
    for x in (20, 20, 30):
        screen.show(lambda painter, x=x: results.append(painter.part(dot, x)))
    assert (runs, results) == ([20, 30], [25, 25, 35])


def test_the_first_frame_after_a_resize_knows_what_the_pointer_is_on(tmp_path):
    app = Driver(tmp_path, (1280, 800))
    app.bench.move(Pointer(app.gui.find("present").box.center))
    for width, hovered in ((1400, False), (1280, True)):
        resize(app, (width, 800))
        app.screen.show(app.bench.draw)
        assert (app.gui.hovered == "present") == hovered
        assert app.screen.image == fresh_frame(app)


def test_a_part_follows_the_block_that_it_is_drawn_in():
    def dot(painter):
        painter.circle(Pixel(50, 50), 20, Ink(0))

    def picture(origin, scale, right):
        def draw(painter):
            painter.fill(PAPER, 0xFFFFFF)
            with painter.placed(origin, scale), painter.clipped(Rect(0, 0, right, 200)):
                painter.part(dot)

        return draw

    screen, direct = Screen(SIZE), PlainSurface(SIZE)
    for x, scale, right in ((0, 1, 200), (300, 1, 200), (300, 2, 200), (300, 2, 50)):
        draw = picture(Pixel(x, 0), scale, right)
        screen.show(draw)
        draw(direct.painter(1.0))
        assert screen.image == picture_on(direct)
