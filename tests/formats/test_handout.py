import io
import math
from dataclasses import replace

import pytest
from pypdf import PdfReader

from app.document.scene import Item, Overlay, Scene, View
from app.explain.pair.verdicts import collision_of
from app.explain.questions import analyse
from app.formats.write.export import ExportOptions
from app.formats.write.handout import paper, scene_handout
from app.formats.write.handout.figures import MOST_STEPS, stepped
from app.render.theme import LIGHT
from geometry import Circle, Polygon, Segment, Vec
from tests.lessons.helpers import pdf_pages, squeezed

TRIANGLE = Polygon([(1, 2), (6, 3), (3, 7)])
QUAD = Polygon([(4, 3.5), (8, 1), (10, 5), (6.5, 7)])
CUP = Polygon([(0, 0), (10, 0), (10, 6), (8, 6), (7, 2), (3, 2), (2, 6), (0, 6)])
SLOPE = Segment((1, 1), (9, 5))


def pair(a, b, **settings):
    return Scene((Item("A", a), Item("B", b)), **settings)


def handout(scene, hidden=False):
    return pdf_pages(scene_handout(scene, ExportOptions(hide_answers=hidden), None))


def ring(x, count):
    return Polygon(Vec(x, 0) + Vec(5, 0).rotated(math.tau * i / count) for i in range(count))


def test_pages_are_numbered_a4_and_report_progress():
    calls = []
    data = scene_handout(pair(TRIANGLE, QUAD), ExportOptions(), lambda *at: calls.append(at))
    for page in PdfReader(io.BytesIO(data)).pages:
        assert (page.mediabox.width, page.mediabox.height) == pytest.approx((595, 842), abs=1)
    assert [page[-3:] for page in pdf_pages(data)] == ["1/2", "2/2"]
    assert calls == [(1, 2), (2, 2)]


@pytest.mark.parametrize(
    "scene",
    [
        pair(TRIANGLE, QUAD),
        pair(SLOPE, Segment((8, 1), (4, 8))),
        pair(TRIANGLE, CUP),
        pair(Circle((0, 0), 2), TRIANGLE, step=3),
    ],
    ids=["convex", "segments", "concave", "circle"],
)
def test_every_step_is_there_in_order(scene):
    text, analysis = "".join(handout(scene)), analyse(scene)
    steps = range(1, analysis.step_count + 1)
    places = [
        text.index(squeezed(f"{n}.{analysis.method.step(n - 1).caption.text}")) for n in steps
    ]
    assert places == sorted(places)


def test_the_answer_and_each_axis_are_printed():
    text = "".join(handout(pair(TRIANGLE, QUAD)))
    assert "A:(1,2)(6,3)(3,7)" in text
    assert "MoveAby:(-1.04,-0.78)" in text
    assert "A1A2(0.80,0.60)[2.00,6.60][5.30,11.00]1.30" in text


@pytest.mark.parametrize(
    ("first", "others"),
    [
        (TRIANGLE, [QUAD, QUAD.moved(Vec(4, 0)), QUAD.moved(Vec(0, -6))]),
        (SLOPE, [Segment((8, 1), (4, 8)), Segment((1, 4), (5, 6)), Segment((5, 3), (11, 6))]),
        (TRIANGLE, [Circle((6, 4), 1), Circle((-1, 0), 1)]),
        (CUP, [Circle((5, 4), 1), Circle((7, 2), 1)]),
    ],
    ids=["convex", "segments", "circle", "concave"],
)
def test_the_students_copy_reads_the_same_whatever_the_answer(first, others):
    settings = {
        "view": View(Vec(6, 2), 20, 18),
        "overlays": frozenset(Overlay),
        "mistake": "reversed-mtv",
        "pinned_axis": 1,
    }
    copies = set()
    for other in others:
        a, b = pair(first, other).items
        scene = Scene((replace(a, motion=Vec(1, 0)), b), **settings)
        [text] = handout(scene, hidden=True)
        before, _, coordinates_and_rest = text.partition("B:")
        copies.add((before, coordinates_and_rest[coordinates_and_rest.index("1.") :]))
    [(_, questions)] = copies
    assert "?" in questions
    assert "Minkowski" not in text


def test_many_axes_are_cut_down_to_the_first_and_the_deciding_one():
    scene = pair(ring(0, 200), ring(-9, 201))
    stories = stepped(scene)
    assert len(stories) == MOST_STEPS
    assert stories[-2].scene.step - 5 == collision_of(stories[-1]).sat.deciding > MOST_STEPS
    pages = handout(scene)
    assert len(pages) <= 4
    assert "and188more" in pages[0]


@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize(
    "scene",
    [
        Scene(),
        Scene((Item("A", TRIANGLE),)),
        pair(Polygon([(0, 0), (4, 4), (4, 0), (0, 4)]), QUAD),
        pair(Polygon([(1, 1)] * 3), Circle((1, 1), 0)),
        Scene((Item("{r}\n" * 99, TRIANGLE), Item("<b>", QUAD), Item("C", CUP))),
    ],
    ids=["empty", "one", "crossing", "points", "names"],
)
def test_odd_scenes_print_with_their_notes(scene, hidden):
    assert "Week<3>{r}" in handout(replace(scene, notes="Week <3> {r}"), hidden)[0]


def test_a_heading_moves_to_the_next_page_with_what_it_heads():
    def line(text):
        return paper.prose(text, paper.BODY, LIGHT.ink)

    filler = [*line("top"), paper.space(paper.HEIGHT - 45)]
    pieces = [*filler, *paper.together(line("heading")), *line("body")]
    first, second = pdf_pages(paper.print_pages(pieces, "", LIGHT, None))
    assert (first, second) == ("top1/2", "headingbody2/2")


def test_a_formula_is_not_broken_across_lines():
    pieces = paper.prose("some words a + r·b and [0, 1]", paper.BODY, LIGHT.ink, width=95)
    [page] = PdfReader(io.BytesIO(paper.print_pages(pieces, "", LIGHT, None))).pages
    lines = list(map(squeezed, page.extract_text().splitlines()))
    assert lines[:3] == ["somewords", "a+r·band", "[0,1]"]
