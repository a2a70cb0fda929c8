"""Godot, Unity and Tiled: only colliders become shapes, and what cannot be shown is named."""

import json

import pytest

from app.document.errors import InputError
from app.formats.read import read_shapes
from geometry import Circle, Polygon, Segment
from tests.formats.read.samples import TRIANGLE, shapes

SCENE = "[gd_scene format=3]\n\n"
SHIP = """[node name="Ship" type="CollisionPolygon2D"]
polygon = PackedVector2Array(1, 2, 7.5, 2, 4, -6)
"""
BALL = "--- !u!58 &2\nCircleCollider2D:\n  m_Offset: {x: 3, y: 4}\n  m_Radius: 1.5\n"
EDGES = [Segment((1, 2), (7.5, 2)), Segment((7.5, 2), (4, -6)), Segment((4, -6), (1, 2))]


def godot_collider(kind, properties=""):
    resource = f'[sub_resource type="{kind}" id="1"]\n{properties}\n'
    return (
        f'{SCENE}{resource}[node name="Hero" type="CollisionShape2D"]\nshape = SubResource("1")\n'
    )


def unity_points(points, indent):
    return "".join(f"\n{indent}- {{x: {x}, y: {y}}}" for x, y in points)


@pytest.mark.parametrize(
    "other",
    [
        '[sub_resource type="Animation" id="1"]\ntracks/0/keys = {\n'
        '"times": PackedFloat32Array(0, 1, 2, 3, 4, 5),\n"more": {\n"a": 1\n},\n'
        '"values": [Vector2(0, 0), Vector2(4, 0), Vector2(2, 3)]\n}',
        '[sub_resource type="Curve" id="1"]\n_data = [Vector2(0, 1), 0.0, Vector2(1, 0), 0.0]',
        '[node name="Sprite" type="Sprite2D" groups=["a", "b"]]\nregion_rect = Rect2(6, 0, 3, 3)',
        '[sub_resource type="ConvexPolygonShape3D" id="1"]\n'
        "points = PackedVector3Array(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1)",
        '[node name="Sign" type="Label"]\ntext = "(\npolygon = PackedVector2Array(0, 0, 1, 1)"',
    ],
)
def test_the_rest_of_a_godot_scene_gives_no_shapes(other):
    assert shapes(f"{SCENE}{other}\n\n{SHIP}") == [TRIANGLE]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (godot_collider("CircleShape2D"), [Circle((0, 0), 10)]),
        (
            godot_collider("RectangleShape2D"),
            [Polygon([(-10, -10), (10, -10), (10, 10), (-10, 10)])],
        ),
        (godot_collider("SegmentShape2D", "b = Vector2(40, 0)"), [Segment((0, 0), (40, 0))]),
        (f"{SHIP}build_mode = 1", EDGES),
        (SHIP.replace("CollisionPolygon2D", "Line2D").replace("polygon", "points"), EDGES[:2]),
        (
            '[gd_resource type="CircleShape2D" format=3]\n[resource]\nradius = 2.0',
            [Circle((0, 0), 2)],
        ),
        (
            f"EdgeCollider2D:\n  m_Points:{unity_points(TRIANGLE.points, '  ')}",
            EDGES[:2],
        ),
        (
            "PolygonCollider2D:\n  m_Offset: {x: 1, y: 2}\n  m_Points:\n    m_Paths:"
            + 2 * f"\n    -{unity_points([(0, 0), (6.5, 0), (3, -8)], '      ')}",
            [TRIANGLE, TRIANGLE],
        ),
        (
            "--- !u!20 &1\nCamera:\n  m_NormalizedViewPortRect:\n"
            f"    x: 0\n    y: 0\n    width: 1\n    height: 1\n{BALL}",
            [Circle((3, 4), 1.5)],
        ),
        (f"--- !u!114 &1\nMonoBehaviour:\n  hit:{unity_points(TRIANGLE.points, '  ')}", [TRIANGLE]),
    ],
)
def test_colliders(text, expected):
    assert shapes(text) == expected


def tiled_layer(*objects):
    return json.dumps({"type": "objectgroup", "objects": objects}, indent=1)


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (godot_collider("CapsuleShape2D") + SHIP, 'the capsule "Hero"'),
        (godot_collider("WorldBoundaryShape2D") + SHIP, 'the WorldBoundaryShape2D "Hero"'),
        (f'[node name="Far" type="X"]\nshape = ExtResource("1")\n{SHIP}', 'the linked node "Far"'),
        (f"CapsuleCollider2D:\n  m_Size: {{x: 1, y: 2}}\n{BALL}", "the capsule"),
        ("BoxCollider2D:\n  m_Size: {x: 1, y: 2}\n  m_EdgeRadius: 0.5", "the edge radius"),
        (
            tiled_layer({"name": "egg", "ellipse": True, "width": 2, "height": 3}, {"point": True}),
            'the ellipse "egg"',
        ),
    ],
)
def test_what_cannot_be_shown_is_named(text, left_out):
    pasted = read_shapes(text)
    assert len(pasted.items) == 1
    assert pasted.summary.endswith(f"; left out {left_out}.")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SCENE + SHIP[:-5], 4, "cut short"),
        (SCENE + SHIP + '[node name="Cu', 5, "cut short"),
        (SCENE + SHIP.replace(", -6", ""), 4, "malformed"),
        (SCENE + SHIP.replace("7.5", "nan"), 4, "not a finite number"),
        (SCENE + '[sub_resource type="CircleShape2D" id="1"]', 3, "no size here"),
        (
            "--- !u!114 &1\nMonoBehaviour:\n  a:" + "\n  - {x: 0, y: 0}" * 3 + "\n  - {",
            7,
            "cut short",
        ),
        (BALL[:40], 2, "cut short"),
        (BALL.partition("  m_Radius")[0], 2, "no size here"),
        (tiled_layer({"x": 1}, {"x": "left"}), 7, "x is not a finite number"),
        ('{"type": "LineString",\n"coordinates": [[0, 0],\n[4, null]]}', 3, "not a finite number"),
        ("POLYGON ((0 0, 9 0, 9 9, 0 0),\n(5 1, 6 1, 6 2, 5 1))", 2, "holes"),
        ("LINESTRING (0 0,\n4 0..., 2 3)", 2, "cut short"),
    ],
)
def test_refusals_give_line_and_cause(text, line, cause):
    with pytest.raises(InputError) as refusal:
        read_shapes(text)
    assert (refusal.value.place, cause in refusal.value.cause) == (f"line {line}", True)


def test_code_beside_a_level_is_read_too_and_in_order():
    text = (
        f"first = [(0, 0), (1, 1)]\n{SHIP}hitbox = Rect2(0, 0, 1, 1)\n{BALL}last = [(0, 0), (1, 1)]"
    )
    names = [item.name for item in read_shapes(text).items]
    assert names == ["first", "Ship", "hitbox", "A", "last"]
