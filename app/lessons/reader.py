"""The lesson file, version 1. docs/lesson-file.md describes it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath

from app.document import fields
from app.document.errors import InputError
from app.document.fields import Fields, at, describe, expected
from app.document.scene import Scene
from app.document.schema import scene_from_data
from app.explain.questions import story_of
from app.formats import scene_json
from app.formats.decoding import decode
from app.formats.files import LESSON_FORMAT, read_bytes, read_scene, source_name
from app.lessons.conditions import Condition, parse_condition
from app.lessons.model import Lesson, Page, Question
from app.lessons.moves import Solution, read_move
from app.lessons.placeholders import check_placeholders
from app.lessons.quantities import suggestion
from app.lessons.task import Task
from app.mistakes import MISTAKES

VERSION = 1
MAX_PAGES = 200
MAX_CHOICES = 8
MAX_TEXT = 5000
MAX_TITLE = 200
MAX_TASK_PARTS = 20

_LESSON_KEYS = ("format", "version", "id", "title", "summary", "pages")
_PAGE_KEYS = ("title", "text", "scene", "question", "task")
_QUESTION_KEYS = ("prompt", "choices", "answer", "explanation")
_TASK_KEYS = ("prompt", "done", "rigid", "success", "hint", "solution")
_MOVE_KEYS = ("shape", "by", "vertex", "to", "radius", "motion", "spin", "free_axis")


def read_lesson(path: Path) -> Lesson:
    source = source_name(path)
    try:
        text = decode(read_bytes(path))
    except InputError as error:
        raise error.from_source(source) from None
    return parse_lesson(text, source, None if str(path) == "-" else path.parent)


def parse_lesson(text: str, source: str, folder: Path | None) -> Lesson:
    """`folder` is where the scene files that pages name are looked for."""
    try:
        return _read_lesson(scene_json.parse(text), PurePath(source).stem, folder)
    except InputError as error:
        raise error.from_source(source) from None


def _read_lesson(data: object, stem: str, folder: Path | None) -> Lesson:
    # These come first, since a scene or a newer lesson has keys that we do not know.
    head = Fields(data)
    if head.optional("format", fields.text) != LESSON_FORMAT:
        raise InputError(f'a lesson needs "format": "{LESSON_FORMAT}"')
    if (version := head.get("version", fields.whole_number_from(1), VERSION)) > VERSION:
        raise InputError(
            f"this lesson is version {describe(version)}, and this sepaxis reads version "
            f"{VERSION}; update sepaxis to open it"
        )
    top = _with_keys(data, _LESSON_KEYS)
    pages: list[Page] = []
    for number, entry in enumerate(top.required("pages", _list_of_at_most(MAX_PAGES)), start=1):
        title = entry.get("title") if isinstance(entry, dict) else None
        named = isinstance(title, str) and 0 < len(title) <= 40
        read = partial(_read_page, number, pages[-1].scene if pages else None, folder)
        pages.append(at(f"page {number} ({title})" if named else f"page {number}", read, entry))
    return Lesson(
        id=top.optional("id", _title) or stem,
        title=top.optional("title", _title) or stem,
        summary=top.get("summary", _text, ""),
        pages=tuple(pages),
    )


def _read_page(number: int, previous: Scene | None, folder: Path | None, data: object) -> Page:
    data = {"scene": data} if isinstance(data, str) else data
    page = _with_keys(data, _PAGE_KEYS)
    scene = page.optional("scene", partial(_read_scene, folder)) or previous
    if scene is None:
        raise InputError('"scene" is missing')
    text = page.optional("text", _live_text(scene))
    if text is None:
        text, scene = at("notes", _text, scene.notes), replace(scene, notes="")
    file = data.get("scene") if isinstance(data, dict) else None
    untitled = _portable(file).stem if isinstance(file, str) else f"Page {number}"
    return Page(
        title=page.optional("title", _title) or untitled,
        text=text,
        scene=scene,
        question=page.optional("question", partial(_read_question, scene)),
        task=page.optional("task", partial(_read_task, scene)),
    )


def _read_scene(folder: Path | None, value: object) -> Scene:
    scene = (
        _scene_file(folder, value)
        if isinstance(value, str)
        else scene_from_data(value, in_version_1_file=True)
    )
    if scene.mistake is not None and scene.mistake not in MISTAKES:
        advice = suggestion(scene.mistake, MISTAKES)
        raise InputError(f"there is no mistake {describe(scene.mistake)}{advice}")
    return scene


def _scene_file(folder: Path | None, name: str) -> Scene:
    if folder is None:
        raise InputError(f"{describe(name)} can be found only if the lesson is opened as a file")
    path = folder.absolute() / _portable(fields.text(name))
    try:
        # Reading a pipe or a device could wait for ever.
        if path.exists() and not path.is_file():
            raise InputError("this is not a file")
        return read_scene(path).scene
    except InputError as error:
        raise error.within(describe(name)) from None
    except OSError:
        raise InputError("cannot be read", describe(name)) from None


def _portable(name: str) -> PurePath:
    """A lesson written on Windows opens elsewhere too."""
    return PurePath(name.replace("\\", "/"))


def _read_question(scene: Scene, data: object) -> Question:
    question, text = _with_keys(data, _QUESTION_KEYS), _live_text(scene)
    prompt = question.required("prompt", text)
    choices = question.optional("choices", partial(_read_choices, text)) or ()
    answer = question.optional("answer", partial(_find_answer, choices))
    return Question(prompt, choices, answer, question.get("explanation", text, ""))


def _read_choices(text: Callable[[object], str], value: object) -> tuple[str, ...]:
    choices = tuple(map(text, _list_of_at_most(MAX_CHOICES)(value))) if value != [] else ()
    if len(set(choices)) < len(choices):
        raise InputError("two of them are the same")
    return choices


def _find_answer(choices: tuple[str, ...], value: object) -> int:
    if not choices:
        raise InputError('it needs "choices"; without them, give the answer as "explanation"')
    if not isinstance(value, str) or value not in choices:
        raise expected("the text of one of the choices", value)
    return choices.index(value)


def _read_task(scene: Scene, data: object) -> Task:
    task, text = _with_keys(data, _TASK_KEYS), _live_text(scene)
    if scene.focus is None and scene.probe is None:
        raise InputError("a task needs a scene with two shapes")
    read = Task(
        prompt=task.required("prompt", text),
        success=task.get("success", text, "Done."),
        hint=task.get("hint", text, ""),
        conditions=task.required("done", _read_conditions),
        start=scene,
        rigid=task.get("rigid", fields.flag, False),
        solution=task.optional("solution", partial(_read_solution, scene)),
    )
    if read.solution and not read.is_done(story_of(read.solution.scene)):
        raise InputError('it does not bring about what "done" asks for', "solution")
    return read


def _read_conditions(value: object) -> tuple[Condition, ...]:
    return tuple(parse_condition(fields.text(entry)) for entry in _one_or_more(value))


def _read_solution(scene: Scene, value: object) -> Solution:
    phrases = []
    for entry in _one_or_more(value):
        move = _with_keys(entry, _MOVE_KEYS)
        scene, words = read_move(scene, move)
        if spare := move.unread():
            raise InputError(f"{describe(next(iter(spare)))} does not go with the rest of the move")
        phrases.append(words)
    return Solution(scene, ", then ".join(phrases))


def _with_keys(data: object, known: Sequence[str]) -> Fields:
    """A lesson is written by hand and never saved over, so an unknown key is a slip."""
    for key in data if isinstance(data, dict) else ():
        if key not in known:
            advice = suggestion(key, known) or f"; the keys here are {', '.join(known)}"
            raise InputError(f"unknown key {describe(key)}{advice}")
    return Fields(data)


def _one_or_more(value: object) -> list[object]:
    return _list_of_at_most(MAX_TASK_PARTS)(value) if isinstance(value, list) else [value]


def _list_of_at_most(limit: int) -> Callable[[object], list[object]]:
    def read(value: object) -> list[object]:
        entries = fields.sequence(value)
        if not entries:
            raise InputError("the list is empty")
        if len(entries) > limit:
            raise InputError(f"{len(entries):,} entries are over the limit of {limit}")
        return entries

    return read


def _text(value: object, limit: int = MAX_TEXT) -> str:
    """A list holds paragraphs, since JSON has no way to wrap a long string."""
    paragraphs = value if isinstance(value, list) else [value]
    text = "\n\n".join(map(fields.text, paragraphs)).replace("\r\n", "\n").strip()
    if len(text) > limit:
        raise InputError(f"{len(text):,} characters are over the limit of {limit:,}")
    return text


def _title(value: object) -> str:
    return " ".join(_text(fields.text(value), MAX_TITLE).split())


def _live_text(scene: Scene) -> Callable[[object], str]:
    def read(value: object) -> str:
        text = _text(value)
        check_placeholders(text, scene)
        return text

    return read
