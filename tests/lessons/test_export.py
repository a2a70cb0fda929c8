import pytest
from PIL import Image

from app.cli import main
from app.document.errors import InputError
from app.explain.questions import story_of
from app.formats.files import read_scene
from app.formats.write.export import ExportOptions
from app.lessons import built_in, fill, find_lesson
from app.lessons.export import export_lesson
from app.lessons.handout import lesson_handout
from tests.lessons.helpers import SEGMENTS, lesson_of, lesson_text, pdf_pages, squeezed

SMALL = ExportOptions(size=(320, 200))
ON_THE_CANVAS = ("✓", "✗", "linesmeetat(", "contactat", "hullsays", "Depth:0.", "Counts", "Oneway:")


def printed(lesson, hidden):
    return "".join(pdf_pages(lesson_handout(lesson, ExportOptions(hide_answers=hidden), None)))


@pytest.mark.parametrize("lesson", built_in(), ids=lambda lesson: lesson.id)
def test_both_copies_ask_and_only_the_teachers_answers(lesson):
    teachers, students = printed(lesson, False), printed(lesson, True)
    for page in lesson.pages:
        asked, told = [page.title], []
        if page.question:
            asked += [page.question.prompt, *page.question.choices]
            told.append((page.question.explanation, page.scene))
        if page.task:
            asked.append(page.task.prompt)
            told.append((page.task.success, page.task.solution.scene))
            told.append((page.task.solution.words, page.scene))
        for text in asked:
            text = squeezed(fill(text, story_of(page.scene)))
            assert text in teachers
            assert text in students
        for text, scene in told:
            text = squeezed(fill(text, story_of(scene)))
            assert text in teachers
            assert text not in students
    assert not [label for label in ON_THE_CANVAS if label in students]


def test_live_values_are_blanks_in_the_students_copy():
    lesson = lesson_of({"scene": SEGMENTS, "text": "With b = {b}, den is {den}."})
    assert "Withb=(8,4),denis48." in printed(lesson, False)
    assert "Withb=(8,4),denis________." in printed(lesson, True)
    assert "48" not in printed(lesson, True)


def test_long_text_runs_on_over_pages_and_loses_no_word():
    words = [f"w{index}x" for index in range(150)]
    lesson = lesson_of({"scene": SEGMENTS, "text": words})
    pages = pdf_pages(lesson_handout(lesson, ExportOptions(), None))
    assert len(pages) >= 4
    assert all(word in "".join(pages) for word in words)


@pytest.mark.parametrize("hidden", [False, True])
def test_the_code_that_a_lesson_steps_through_is_printed_once(hidden):
    assert printed(find_lesson("mtv"), hidden).count("defsat(a,b):") == 1
    gjk = printed(find_lesson("gjk"), hidden)
    assert (gjk.count("defgjk(a,b):"), gjk.count("defepa(")) == (1, 0)


def test_a_page_without_a_pair_prints():
    assert "Welcome" in printed(lesson_of({"scene": {"shapes": []}, "text": "Welcome"}), False)


@pytest.mark.parametrize(("hidden", "slides"), [(False, 2 + 2 + 2 + 1 + 7 + 2 + 2), (True, 7)])
def test_a_gif_shows_questions_steps_and_solutions(tmp_path, hidden, slides):
    calls = []
    options = ExportOptions(size=(320, 200), hide_answers=hidden)
    export_lesson(find_lesson("r-and-s"), tmp_path / "a.gif", options, lambda *at: calls.append(at))
    with Image.open(tmp_path / "a.gif") as gif:
        assert (gif.size, gif.n_frames) == ((320, 200), slides)
    assert calls[-1] == (slides, slides)


@pytest.mark.parametrize("name", ["a.png", "a.SVG"])
def test_a_picture_reopens_as_the_first_page(tmp_path, name):
    lesson = find_lesson("lines")
    export_lesson(lesson, tmp_path / name, SMALL)
    scene = read_scene(tmp_path / name).scene
    assert scene.items == lesson.pages[0].scene.items
    assert "a = (1, 4)" in scene.notes


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.md", SMALL, "can be exported as .pdf, .gif, .html, .png or .svg"),
        ("a.pdf", ExportOptions(step=2), "for one step"),
        ("a.png", ExportOptions(step=99), "the first page has 7 steps"),
        ("a.gif", ExportOptions(size=(8000, 8000)), "choose a smaller size"),
    ],
)
def test_a_refusal_names_the_file_and_writes_nothing(tmp_path, name, options, cause):
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        export_lesson(find_lesson("lines"), tmp_path / name, options)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", ["a.pdf", "a.gif"])
def test_cancelling_leaves_the_old_file(tmp_path, name):
    def cancel(done, total):
        raise KeyboardInterrupt

    (tmp_path / name).write_text("old")
    with pytest.raises(KeyboardInterrupt):
        export_lesson(find_lesson("lines"), tmp_path / name, SMALL, cancel)
    assert (tmp_path / name).read_text() == "old"


def test_the_command_prints_a_teachers_own_lesson(tmp_path):
    (tmp_path / "mine.json").write_text(lesson_text({"scene": SEGMENTS, "text": "r is {r}."}))
    assert main(["export", str(tmp_path / "mine.json"), "-o", str(tmp_path / "mine.pdf")]) == 0
    assert "ris0.25." in pdf_pages((tmp_path / "mine.pdf").read_bytes())[0]
