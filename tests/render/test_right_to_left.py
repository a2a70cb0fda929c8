import random
import subprocess
import sys
from itertools import pairwise

import pytest

from app.render.direction import visual_runs
from app.render.skia_backend import surfaces
from app.render.text import BODY, MONO, STRONG, caret_offsets, elide, printable, text_width, wrap

WALL, DOOR = "קיר", "דלת"
ARABIC = "المثلث يلامس الجدار عند نقطة واحدة، ولا يتداخل مع الباب"


def from_the_left(text):
    return "".join(
        text[start:end][:: -1 if backwards else 1] for start, end, backwards in visual_runs(text)
    )


def pixels(*pieces):
    """Each piece is drawn by itself, to the right of the one before."""

    def draw(painter):
        x = 4
        for piece in pieces:
            x += painter.text(piece, x, 16, BODY._replace(size=16), 0)

    return surfaces.rgba(draw, (120, 32))


def test_hebrew_is_drawn_from_the_right():
    assert pixels("שלום") == pixels(*"שלום"[::-1]) != pixels(*"שלום")


def test_arabic_letters_join():
    joined = (
        "\N{ARABIC LETTER TEH FINAL FORM}",
        "\N{ARABIC LETTER YEH MEDIAL FORM}",
        "\N{ARABIC LETTER BEH INITIAL FORM}",
    )
    assert pixels("بيت") == pixels(*joined) != pixels(*"تيب")


def test_a_non_joiner_parts_two_letters_without_a_space():
    assert pixels("ب\N{ZERO WIDTH NON-JOINER}ت") == pixels("ت", "ب")


@pytest.mark.parametrize(
    "sentence", ["{} contains {}", "{} (1, -2) → {}", "{}·n = [-1.5, 2e-9], {} -3", "{} × {}"]
)
def test_a_sentence_of_the_app_keeps_its_order_around_names(sentence):
    assert from_the_left(sentence.format(WALL, DOOR)) == sentence.format(WALL[::-1], DOOR[::-1])


def test_a_hebrew_note_runs_from_the_right_but_its_coordinates_do_not():
    shown = from_the_left(f"{WALL} A {DOOR} (1, -2) {WALL}.")
    assert shown == f".{WALL[::-1]} (1, -2) {DOOR[::-1]} A {WALL[::-1]}"


@pytest.mark.parametrize("font", [BODY, STRONG, MONO])
def test_wrapped_and_elided_lines_fit(font):
    for width in range(30, 300, 17):
        for text in (ARABIC, ARABIC.replace(" ", ""), f"To AVATAR: {ARABIC} fi -> {WALL}"):
            lines = wrap(text, font, width)
            assert "".join(lines).replace(" ", "") == text.replace(" ", "")
            for line in (*lines, elide(text, font, width)):
                assert text_width(line, font) <= width + 0.01


def test_the_caret_moves_leftwards_through_arabic():
    offsets = caret_offsets(ARABIC, BODY)
    assert (offsets[0], offsets[-1]) == (text_width(ARABIC, BODY), 0)
    assert all(before >= after for before, after in pairwise(offsets))


def test_any_mixture_is_set_with_each_character_once():
    chance = random.Random(1)
    alphabet = "אבَّبلا aB1٢-.,()[]→\u200c\u200d\u200f\u202e\u2067\udce9\n\U0001f600"
    for _ in range(300):
        text = "א" + "".join(chance.choices(alphabet, k=chance.randrange(12)))
        text = "".join(chance.sample(text, len(text)))
        offsets = caret_offsets(text, BODY)
        assert len(offsets) == len(text) + 1
        assert all(0 <= offset <= text_width(text, BODY) for offset in offsets)
        runs = visual_runs(printable(text))
        assert sorted(i for run in runs for i in range(*run[:2])) == list(range(len(text)))


def test_other_text_does_not_load_the_libraries():
    program = (
        "import sys; from app.render.skia_backend.fonts import set_text;"
        "from app.render.text import BODY; set_text('caf\\xe9 \\u2192 \\u0416', BODY);"
        "sys.exit('uharfbuzz' in sys.modules or 'bidi' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
