"""What `import geometry` offered in release 0.1.0, on which programs may rely."""

import copy
import dataclasses
import inspect
import pickle

import pytest

import geometry
from geometry import Circle, Polygon, Segment, Shape, Vec

FUNCTIONS = {
    "collide": "a b",
    "diagnose": "shape",
    "meeting_pairs": "shapes",
    "minkowski_difference": "a b",
    "outline_crossings": "a b",
    "paced": "listener",
    "push_out": "a b",
    "relate": "a b",
    "shared_region": "a b",
    "sweep": "a b motion_a motion_b",
}
RECORDS = {
    "AxisTest": "kind owner vertices axis shadow_a shadow_b push_back push_forward push best",
    "Box": "min_x min_y max_x max_y",
    "Collision": "a b relation depth distance mtv marginal witnesses segments sat",
    "Diagnosis": "form clockwise reflex problems",
    "Difference": "patches edge",
    "Impact": "time normal point",
    "Problem": "kind vertices point",
    "Region": "patches stretches area",
    "SatWorking": "tests deciding first_gap",
    "SegmentWorking": "case a b c d den r_numerator s_numerator r s r_in_range s_in_range "
    "lines_meet points",
    "Shadow": "low high low_point high_point",
    "Sweep": "impact end_relation tunnels",
    "Vec": "x y",
}
ENUMS = {
    "Form": "convex concave flat self-crossing",
    "ProblemKind": "self-crossing repeated-vertex collinear-vertex flat zero-length clockwise",
    "Relation": "apart touching overlapping invalid",
    "SegmentCase": "crossing endpoint collinear parallel miss",
}
SHAPES = [
    (Segment, {"start": (0, 1), "end": (2, 3)}, "start=Vec(x=0.0, y=1.0), end=Vec(x=2.0, y=3.0)"),
    (
        Polygon,
        {"points": ((0, 1), (2, 1), (2, 3))},
        "points=(Vec(x=0.0, y=1.0), Vec(x=2.0, y=1.0), Vec(x=2.0, y=3.0))",
    ),
    (Circle, {"center": (1, 2), "radius": 1}, "center=Vec(x=1.0, y=2.0), radius=1.0"),
]


@pytest.mark.parametrize(("name", "arguments"), (FUNCTIONS | RECORDS).items())
def test_arguments_keep_their_names_and_order(name, arguments):
    expected = arguments.split()
    assert list(inspect.signature(getattr(geometry, name)).parameters)[: len(expected)] == expected


@pytest.mark.parametrize(("name", "values"), ENUMS.items())
def test_enums_keep_their_members(name, values):
    for value in values.split():
        assert getattr(geometry, name)[value.upper().replace("-", "_")] == value


def test_the_other_names_are_still_there():
    assert Vec(0, 0) == geometry.ZERO
    assert geometry.Loop == tuple[Vec, ...]
    assert issubclass(geometry.TooComplexError, ValueError)
    starred = {*FUNCTIONS, *RECORDS, *ENUMS, "Circle", "Polygon", "Segment", "Shape"}
    assert set(geometry.__all__) >= (starred | {"TooComplexError"}) - {"Box", "paced"}


@pytest.mark.parametrize(("kind", "fields", "shown"), SHAPES)
def test_shapes_are_frozen_values(kind, fields, shown):
    shape = kind(**fields)
    assert repr(shape) == f"{kind.__name__}({shown})"
    assert dataclasses.asdict(shape) == fields
    assert kind.__match_args__ == tuple(fields)
    assert shape == kind(*fields.values()) == dataclasses.replace(shape) != shape.moved(Vec(1, 0))
    assert hash(shape) == hash(tuple(fields.values()))
    assert shape.bounds == (0, 1, 2, 3)
    assert shape.moved(by=Vec(1, 2)).bounds == (1, 3, 3, 5)
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(shape, next(iter(fields)), None)


@pytest.mark.parametrize(("kind", "fields"), [row[:2] for row in SHAPES])
def test_shapes_can_be_copied_and_pickled_after_use(kind, fields):
    shape = kind(**fields)
    answer = geometry.collide(shape, shape)
    for twin in (pickle.loads(pickle.dumps(shape)), copy.deepcopy(shape)):
        assert geometry.collide(twin, shape) == answer


def test_each_shape_is_of_one_kind():
    shapes = [kind(**fields) for kind, fields, _ in SHAPES]
    assert all(isinstance(shape, Shape) for shape in shapes)
    assert not isinstance(Vec(0, 0), Shape)
    for kind, _, _ in SHAPES:
        assert sum(isinstance(shape, kind) for shape in shapes) == 1
    match shapes:
        case [Segment(_, end), Polygon([first, *_]), Circle(_, radius)]:
            assert (end, first, radius) == ((2, 3), (0, 1), 1)
        case _:
            pytest.fail("the patterns did not match")
