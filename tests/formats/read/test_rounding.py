import pytest

from app.formats.read import could_flip, read_shapes, rounding_warning
from geometry import Circle, collide


@pytest.mark.parametrize(
    ("text", "rounding"),
    [
        ("(1.00, 2.00) (7.50, 2.00)", 0.005),
        ("(1.3, 2.0) (7.5, 2.1)", 0.05),
        ("(1.23, 2.5) (7.51, 2.07)", 0.005),
        ("(123.457, 1.23457) (0, 12.3457)", 0.0005),
        ("(1.200e+02, 3.000e+00) (0.000e+00, 1.000e+00)", 0.05),
        ('<line x1="1.10" y1="2.00" x2="3.00" y2="4.00" transform="scale(2)"/>', 0.01),
        ("(1, 2) (7, 2)", 0),
        ("(1.0, 2.0) (7.5, 2.0)", 0),
        ("(0.1, 2) (7, 2)", 0),
        ("(0.30000000000000004, 2.1) (7.2, 2.3)", 0),
    ],
)
def test_rounding_is_judged_from_the_printing(text, rounding):
    assert read_shapes(text).rounding == rounding


@pytest.mark.parametrize(
    ("x", "rounding", "expected"),
    [
        (2.01, 0.005, True),
        (1.99, 0.005, True),
        (2, 0.005, True),
        (2.02, 0.005, False),
        (1.9, 0.005, False),
        (2, 0, False),
    ],
)
def test_could_flip(x, rounding, expected):
    assert could_flip(collide(Circle((0, 0), 1), Circle((x, 0), 1)), rounding) is expected


def circles(*xs):
    return read_shapes("\n".join(f"Circle({x:.2f}, 0.00, 1.00)" for x in xs))


def test_the_warning_names_a_pair_that_only_just_misses():
    assert "whether B and C meet" in rounding_warning(circles(-9, 0, 2.01))


def test_clear_verdicts_need_no_warning():
    assert rounding_warning(circles(0, 1, 5)) is None
    assert rounding_warning(read_shapes("Circle(0, 0, 1) Circle(2, 0, 1)")) is None


def test_a_pile_too_large_to_check_says_so():
    assert "too much to check" in rounding_warning(circles(*[0] * 300))
