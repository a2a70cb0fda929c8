import pytest

from app.document.errors import InputError
from geometry import Segment
from tests.formats.read.samples import shapes


def line(transform):
    return f'<line x1="1" y1="2" x2="3" y2="5" transform="{transform}"/>'


@pytest.mark.parametrize(
    ("transform", "ends"),
    [
        ("none", [1, 2, 3, 5]),
        ("matrix(1 2 3 4 5 6)", [12, 16, 23, 32]),
        ("translate(10)", [11, 2, 13, 5]),
        ("translate(10, 1), scale(2 -1)", [12, -1, 16, -4]),
        ("rotate(-90)", [2, -1, 5, -3]),
        ("rotate(90 1 2)", [1, 2, -2, 4]),
        ("skewX(45)", [3, 2, 8, 5]),
        ("skewY(45)", [1, 3, 3, 8]),
    ],
)
def test_transforms(transform, ends):
    (segment,) = shapes(line(transform))
    assert [part for end in segment.points for part in end] == pytest.approx(ends)


def test_elements_on_one_line_keep_their_order():
    text = '<svg><g><line x2="1"/><line x2="2"/></g><line x2="3"/></svg>'
    assert shapes(text) == [Segment((0, 0), (x, 0)) for x in (1, 2, 3)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (line(bad), "malformed")
            for bad in ("scale(2", "scale()", "rotate(9 1)", "spin(1)", "x")
        ),
        (line("rotate(45deg)"), "not a number"),
        ('<polygon points="0,0 4,0 4"/>', "5 numbers"),
        ('<polygon points="0,0 4,0 4,1e999"/>', "not a number"),
        ('<path d="L0 0 4 4"/>', "cut short"),
        ('<path d="0 0 L4 4"/>', "cut short"),
        ('<path d="M0 0 4 4 L"/>', "cut short"),
        ('<path d="M0 0 4 4 Z 1 1"/>', "cut short"),
        ('<circle r="1" transform="matrix(1 0 .6 .8 0 0)"/>', "ellipse"),
        ('<ellipse rx="1" ry="2"/>', "ellipse"),
        ('<svg><svg viewBox="0 0 1 1"><circle r="1"/></svg></svg>', "nested <svg>"),
        ('<svg><g><svg x="5"><circle r="1"/></svg></g></svg>', "nested <svg>"),
    ],
)
def test_what_a_browser_would_pass_over_or_bend_is_refused(text, cause):
    with pytest.raises(InputError) as refusal:
        shapes(text)
    assert cause in refusal.value.cause
