import pytest
from hypothesis import given

from app.document.errors import InputError
from app.formats.scene_json import dumps, loads
from tests.fixtures.scenes import VERSION_1, any_scene


def test_the_layout_is_a_shape_a_line():
    text = VERSION_1.read_text(encoding="utf-8")
    assert dumps(loads(text)) == text


@given(any_scene())
def test_coordinates_survive_bit_for_bit(scene):
    again = loads(dumps(scene).encode().decode())
    assert again == scene
    # Equality takes -0.0 for 0.0, and repr does not.
    assert [repr(item.shape) for item in again.items] == [repr(item.shape) for item in scene.items]


def test_an_unknown_key_with_half_a_character_can_be_saved_again():
    assert b'"x": "\\ud800"' in dumps(loads('{"shapes": [], "x": "\\ud800"}')).encode()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"shapes": [\n  {"type": "circ', "line 2, column 12: the JSON is cut short"),
        ('{"shapes": [], "y_down": tr', "the JSON is cut short"),
        ('{"shapes": [[1, 2],]}', "JSON allows no comma before a closing bracket"),
        ('// level 3\n{"shapes": []}', "line 1, column 1: JSON allows no comments"),
        ("{'shapes': []}", "line 1, column 2: not valid JSON: expecting property name"),
        ('{"shapes": []} {}', "line 1, column 16: more text follows"),
        ('{"shapes": [], "shapes": []}', 'the key "shapes" appears twice'),
        ('{"shapes": [], "x": 1e999}', "x: expected a finite number"),
        ('{"shapes": [], "x": ' + "9" * 5000 + "}", "too many digits"),
        ('{"shapes": [], "x": ' + "[" * 200 + "]" * 200 + "}", "nested deeper than the limit"),
        ('{"shapes": ' + "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_faulty_json_is_refused_with_its_cause(text, message):
    with pytest.raises(InputError) as caught:
        loads(text)
    assert message in str(caught.value)
