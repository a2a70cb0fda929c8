import pytest
from markdown_it import MarkdownIt

from app.formats.files import open_text
from app.formats.scene_json import dumps
from app.formats.write.markdown import report
from geometry import Polygon
from tests.fixtures.scenes import AWKWARD_TEXTS, BOXES, CROSS, box, scene_named, scene_of


def structure(text):
    """What a Markdown reader makes of it, without the contents of the code."""
    tokens = MarkdownIt().parse(text)
    inline = [child for token in tokens for child in token.children or ()]
    return [(t.type, t.content if t.type == "text" else "") for t in tokens + inline]


def test_a_report_has_the_picture_verdict_working_and_coordinates():
    text = report(BOXES, "bug.png")
    assert text.startswith("## `A` and `B` overlap\n\n![The shapes and the answer](bug.png)\n")
    assert "(-1, 0) moves A out" in text
    assert "push = min(" in text
    assert "[[3, 1], [8, 1], [8, 3], [3, 3]]" in text
    assert "![" not in report(BOXES, None)


def test_oddities_are_reported():
    clockwise = Polygon([(0, 0), (0, 1), (1, 0)])
    assert "A: The vertices run clockwise" in report(scene_of(clockwise, box(0, 0, 1, 1)), None)


@pytest.mark.parametrize("text", [*AWKWARD_TEXTS, "`", "```"])
def test_no_name_or_note_changes_the_structure(text):
    plain = report(scene_named("x", "y", notes="z"), "bug.png")
    assert structure(report(scene_named(text, text + "2", notes=text), "a) <b>.png")) == (
        structure(plain)
    )


def test_a_report_reopens_as_its_own_scene_when_its_notes_quote_another():
    scene = scene_named("A", "B", notes=f"Before:\n```json\n{dumps(CROSS)}```")
    message = "See below.\r\n\r\n" + report(scene, None).replace("\n", "\r\n") + "Thanks!"
    assert open_text(message, "clipboard").scene == scene
