import io
import json

import pytest
from hypothesis import given
from PIL import Image, PngImagePlugin

from app.document.errors import InputError, IsLessonError
from app.document.limits import MAX_FILE_BYTES
from app.formats import png, svg
from app.formats.files import open_bytes, open_text, read_scene, save_scene
from app.formats.scene_json import dumps, loads
from app.formats.write import markdown
from geometry.shapes import Segment
from tests.fixtures.scenes import BOXES, VERSION_1, any_scene, box, scene_of

SCENE_TEXT = VERSION_1.read_text(encoding="utf-8")
EMPTY_SVG = b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"></svg>'


def plain_png(**options):
    stream = io.BytesIO()
    Image.new("RGB", (4, 4)).save(stream, "PNG", **options)
    return stream.getvalue()


def refusal(data):
    with pytest.raises(InputError) as caught:
        open_bytes(data.encode() if isinstance(data, str) else data, "given")
    assert caught.value.source == "given"
    return str(caught.value)


def test_a_saved_scene_opens_whatever_its_name(tmp_path):
    save_scene(BOXES, tmp_path / "scene.png")
    opened = read_scene(tmp_path / "scene.png")
    assert (opened.scene, opened.kind, opened.pasted) == (BOXES, "scene", None)


def test_a_scene_that_could_not_be_opened_is_not_saved_over_one_that_can(tmp_path):
    path = tmp_path / "scene.json"
    save_scene(BOXES, path)
    with pytest.raises(InputError, match=r"scene\.json: shape 1 .* beyond the limit"):
        save_scene(scene_of(box(0, 0, 1, 1e19)), path)
    assert read_scene(path).scene == BOXES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_windows_encodings_and_line_ends_change_nothing(encoding):
    data = SCENE_TEXT.replace("\n", "\r\n").encode(encoding)
    assert open_bytes(data, "given").scene == loads(SCENE_TEXT)


@pytest.mark.parametrize("keys", ["as saved", "shapes last"])
def test_a_scene_cut_short_anywhere_is_refused_as_such(keys):
    data = json.loads(SCENE_TEXT)
    late = {"view": data["view"], "claim": data["claim"], "shapes": data["shapes"]}
    text = SCENE_TEXT.rstrip() if keys == "as saved" else json.dumps(late)
    for length in range(1, len(text)):
        assert "the JSON is cut short" in refusal(text[:length]), text[:length]


@pytest.mark.parametrize(
    "text", [SCENE_TEXT, json.dumps({"shapes": json.loads(SCENE_TEXT)["shapes"]})]
)
def test_a_scene_with_any_character_lost_is_never_read_as_loose_coordinates(text):
    # Without "format", the word "shapes" is all that makes it a scene file.
    needed = () if "format" in text else range(len('{"'), len('{"shapes'))
    for index in sorted(set(range(len(text))) - set(needed)):
        try:
            opened = open_text(text[:index] + text[index + 1 :], "given")
        except InputError:
            continue
        assert opened.kind == "scene", index


@pytest.mark.parametrize(
    "text",
    [
        SCENE_TEXT.replace('"', "'"),
        "// level 3\n" + SCENE_TEXT,
        SCENE_TEXT * 2,
        '{shapes: [{type: "circle", center: [9, 2], radius: 1.5}]}',
    ],
    ids=["single quotes", "comment", "twice", "bare keys"],
)
def test_a_scene_that_is_not_quite_json_says_so(text):
    assert "JSON" in refusal(text)


@pytest.mark.parametrize(
    "text",
    [
        "wall = [(0, 0), (4, 1)]",
        "{{0, 0}, {4, 1}}",
        '{"type": "LineString", "coordinates": [[0, 0], [4, 1]]}',
        '{"body": {"shapes": [{"points": [[0, 0], [4, 1]]}]}}',
        '{"x": 0, "y": 0}, {"x": 4, "y": 1}',
        '<svg xmlns="http://www.w3.org/2000/svg"><line x1="0" y1="0" x2="4" y2="1"/></svg>',
    ],
)
def test_other_text_goes_to_the_coordinate_reader(text):
    opened = open_text(text, "given")
    assert opened.kind == "coordinates"
    assert [item.shape for item in opened.scene.items] == [Segment((0, 0), (4, 1))]
    assert opened.pasted.summary


@pytest.mark.parametrize("rest", [', "pages": [{"scene": {"shapes": [{}]}}]}', ', "pages": ['])
def test_a_lesson_is_handed_back_for_the_lesson_reader(rest):
    text = '{"format": "sepaxis-lesson"' + rest
    with pytest.raises(IsLessonError, match="given: this is a lesson") as caught:
        open_bytes(text.encode(), "given")
    assert caught.value.text == text


@given(any_scene())
def test_any_scene_survives_inside_a_picture(scene):
    for picture in png.embed(plain_png(), dumps(scene)), svg.embed(EMPTY_SVG, dumps(scene)):
        opened = open_bytes(picture, "given")
        assert (opened.scene, opened.kind) == (scene, "picture")


def test_another_decoder_accepts_the_png_and_sees_the_scene():
    image = Image.open(io.BytesIO(png.embed(plain_png(), SCENE_TEXT)))
    assert image.text == {"sepaxis": SCENE_TEXT}


@pytest.mark.parametrize(("length", "chunk"), [(1_000_000, b"iTXt"), (1_100_000, b"spXs")])
def test_another_decoder_accepts_the_png_of_a_large_scene(length, chunk):
    text = dumps(BOXES).ljust(length)
    picture = png.embed(plain_png(), text)
    assert Image.open(io.BytesIO(picture)).getpixel((0, 0)) == (0, 0, 0)
    assert chunk + b"sepaxis\0" in picture
    assert png.extract(picture) == text


@pytest.mark.parametrize("add", ["add_text", "add_itxt"])
@pytest.mark.parametrize("compressed", [False, True])
def test_a_scene_that_a_picture_tool_stored_again_is_found(add, compressed):
    info = PngImagePlugin.PngInfo()
    getattr(info, add)("sepaxis", SCENE_TEXT.replace("wall", "mür"), zip=compressed)
    assert open_bytes(plain_png(pnginfo=info), "given").scene.items[1].name == "mür"


def test_a_picture_without_a_scene_says_so():
    assert "this PNG holds no scene" in refusal(plain_png())
    assert "a PDF holds no scene" in refusal(b"%PDF-1.4 [0 0 595 842]")
    assert "no shapes" in refusal(EMPTY_SVG)


def test_a_damaged_picture_says_so():
    picture = png.embed(plain_png(), SCENE_TEXT)
    assert "the PNG is cut short" in refusal(picture[:-40])
    assert "damaged" in refusal(picture[:-40] + bytes(8) + picture[-32:])
    assert "cut short" in refusal(svg.embed(EMPTY_SVG, SCENE_TEXT)[:-3])
    assert "the scene inside, line 1" in refusal(png.embed(plain_png(), "{oops}"))


def test_the_size_limit_holds_for_files_and_for_what_they_unpack_to(tmp_path):
    path = tmp_path / "big.json"
    path.write_bytes(b'{"shapes": []}'.ljust(MAX_FILE_BYTES + 1))
    with pytest.raises(InputError, match=r"big\.json: larger than the limit of 20 MB"):
        read_scene(path)
    assert "limit of 20 MB" in refusal(png.embed(plain_png(), " " * (MAX_FILE_BYTES + 1)))


def test_what_cannot_be_read_is_named(tmp_path):
    with pytest.raises(InputError, match=r"gone\.json: no such file"):
        read_scene(tmp_path / "gone.json")
    with pytest.raises(InputError, match="this is a folder"):
        read_scene(tmp_path)
    assert refusal(" \n") == "given: it is empty"


@pytest.mark.parametrize("picture", [None, "scene.png"])
def test_no_cut_of_a_report_is_read_as_other_shapes(picture):
    report = markdown.report(BOXES, picture).rstrip()
    for end in range(report.index("```text") + len("```text"), len(report), 7):
        assert "report is cut short" in refusal(report[:end])
    for start in range(0, report.index("```json"), 7):
        assert open_text(report[start:], "given").scene == BOXES


def test_pages_without_a_format_go_to_the_lesson_reader_which_says_what_is_missing():
    with pytest.raises(IsLessonError):
        open_text('{"title": "Mine", "pages": ["first.json"]}', "mine.json")
