import io
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from app.document.errors import InputError
from app.formats.files import open_bytes, read_scene
from app.formats.write.export import ExportOptions, export, render
from tests.fixtures.scenes import (
    AWKWARD_TEXTS,
    BOW_TIE,
    BOXES,
    CROSS,
    VERSION_1,
    box,
    scene_named,
    scene_of,
)

SMALL = ExportOptions(size=(480, 300), working=True)
SCENES = [
    read_scene(VERSION_1).scene,
    scene_of(),
    scene_of(BOW_TIE),
    scene_of(BOW_TIE, box(0, 0, 1, 1)),
    *(scene_named(text, "B", notes=text) for text in AWKWARD_TEXTS),
]


def picture(scene, **options):
    return Image.open(io.BytesIO(render(scene, ".png", replace(SMALL, **options)))).convert("RGBA")


@pytest.mark.parametrize("suffix", [".png", ".svg", ".md", ".json"])
@pytest.mark.parametrize("scene", SCENES)
def test_an_export_reopens_as_its_scene(scene, suffix):
    assert open_bytes(render(scene, suffix, SMALL), "export").scene == scene


@pytest.mark.parametrize("suffix", [".png", ".pdf"])
def test_the_same_input_gives_the_same_bytes(suffix):
    first = render(BOXES, suffix, SMALL)
    render(CROSS, suffix, replace(SMALL, theme="dark"))
    assert render(BOXES, suffix, SMALL) == first


@pytest.mark.parametrize(
    "change", [{"theme": "dark"}, {"step": 1}, {"working": False}, {"hide_answers": True}]
)
def test_each_option_changes_the_picture(change):
    assert picture(BOXES, **change).tobytes() != picture(BOXES).tobytes()


def test_only_a_transparent_picture_lets_the_background_through():
    assert picture(BOXES).getchannel("A").getextrema() == (255, 255)
    assert picture(BOXES, transparent=True).getchannel("A").getextrema() == (0, 255)


def test_a_name_stays_text_in_an_svg():
    attack = AWKWARD_TEXTS[0]
    root = ElementTree.fromstring(render(scene_named(attack, "B", notes=attack), ".svg", SMALL))
    tags = {element.tag.partition("}")[2] for element in root.iter()}
    assert "path" in tags
    assert "script" not in tags


def test_a_pdf_figure_is_one_page_of_any_size_with_real_text():
    [page] = PdfReader(io.BytesIO(render(BOXES, ".pdf", replace(SMALL, scale=20)))).pages
    assert (page.mediabox.width, page.mediabox.height) == (9600, 6000)
    assert "AandBoverlap" in "".join(page.extract_text().split())


def test_a_cancelled_export_leaves_the_old_file(tmp_path):
    def cancel(done, total):
        raise KeyboardInterrupt

    path = tmp_path / "steps.gif"
    path.write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt):
        export(BOXES, path, SMALL, cancel)
    assert path.read_bytes() == b"old"


def test_a_report_replaces_its_own_picture(tmp_path):
    export(BOXES, tmp_path / "my bug.md", SMALL)
    export(CROSS, tmp_path / "my bug.md", SMALL)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["my bug.md", "my bug.png"]
    assert "(my%20bug.png)" in (tmp_path / "my bug.md").read_text(encoding="utf-8")
    assert read_scene(tmp_path / "my bug.png").scene == CROSS


@pytest.mark.parametrize("stranger", [b"a holiday photo", "another export"])
@pytest.mark.parametrize("report_exists", [False, True])
def test_a_report_leaves_any_other_picture_alone(tmp_path, stranger, report_exists):
    if report_exists:
        export(BOXES, tmp_path / "bug.md", SMALL)
    data = stranger if isinstance(stranger, bytes) else render(CROSS, ".png", SMALL)
    (tmp_path / "bug.png").write_bytes(data)
    for _ in range(2):
        export(BOXES, tmp_path / "bug.md", SMALL)
    assert (tmp_path / "bug.png").read_bytes() == data
    assert sorted(path.name for path in tmp_path.iterdir()) == ["bug-2.png", "bug.md", "bug.png"]
    assert "(bug-2.png)" in (tmp_path / "bug.md").read_text(encoding="utf-8")


def test_a_report_that_cannot_be_written_leaves_no_picture(tmp_path):
    (tmp_path / "bug.md").mkdir()
    with pytest.raises(InputError, match="it is a folder"):
        export(BOXES, tmp_path / "bug.md", SMALL)
    assert not (tmp_path / "bug.png").exists()
