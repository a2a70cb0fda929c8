"""The lesson file, versions 1 and 2. docs/lesson-file.md describes it.

A file is read into a draft, which may have faults, and a draft without any makes a lesson.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePath
from typing import Any

from app.document import fields
from app.document.errors import FaultsError, InputError
from app.document.fields import Fields, describe
from app.document.scene import Scene
from app.document.schema import LESSON_FORMAT
from app.formats import scene_json
from app.formats.decoding import decode
from app.formats.files import read_bytes, source_name
from app.lessons import exercises
from app.lessons.draft import MAX_PAGES, VERSION, Draft, PageDraft
from app.lessons.model import Lesson, Page
from app.lessons.quantities import suggestion
from app.lessons.showing import check_panels, with_scope
from app.lessons.upgrading import scene_in, upgraded
from app.lessons.values import (
    Gathering,
    key_faults,
    list_of_at_most,
    live_text,
    read_text,
    read_title,
)

_LESSON_KEYS = ("format", "version", "id", "title", "summary", "pages")
_PAGE_KEYS = ("title", "text", "scene", "question", "task")
_NEW_PAGE_KEYS = ("on_screen", "show", "hide", "chips", "steps", "sliders")


class FaultyLessonError(FaultsError):
    """Its faults can all be mended in the editor."""

    def __init__(self, errors: list[InputError], draft: Draft) -> None:
        super().__init__(errors)
        self.draft = draft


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
        reading = _Reading(scene_json.parse(text), PurePath(source).stem, folder)
    except InputError as error:
        raise error.from_source(source) from None
    lesson = reading.lesson()
    if lesson is not None:
        return lesson
    faults = [fault.from_source(source) for _, fault in sorted(reading.faults, key=lambda f: f[0])]
    raise (
        FaultyLessonError(faults, reading.draft) if reading.can_be_edited() else FaultsError(faults)
    )


def draft_from_data(data: object) -> Draft:
    """For what `Draft.dumps` wrote. Its faults are not looked for."""
    return _Reading(data, "", None).draft


def lesson_from(draft: Draft, pages: list[Page], name: str = "") -> Lesson:
    head = Gathering(draft.head)
    id, title = (head.optional(key, read_title) or name for key in ("id", "title"))
    summary = head.get("summary", read_text, "")
    head.finish()
    return Lesson(id, title, summary, tuple(pages), draft)


def self_contained(lesson: Lesson) -> str:
    """The text of a lesson file that reads the same under any name, and names no scene file."""
    return lesson.draft.dumps(id=lesson.id, title=lesson.title)


def read_page(draft: PageDraft) -> Page:
    """Raises all of its faults together. A page without a title is left without one."""
    entry, plain = Gathering(draft.entry), draft.scene
    if "scene" in draft.entry:
        entry.add(InputError("it could not be read, so draw or paste another", "scene"))
    if plain.mistake is not None:
        from app.mistakes import CATALOGUE  # Most lessons never need it.

        if plain.mistake not in CATALOGUE:
            cause = f"there is no mistake {describe(plain.mistake)}"
            entry.add(InputError(cause + suggestion(plain.mistake, CATALOGUE), "scene"))
    title, text = entry.get("title", read_title, ""), entry.get("text", live_text(plain), "")
    scene = with_scope(plain, entry)
    page = Page(
        title=title,
        text=text,
        scene=scene,
        question=entry.optional("question", partial(exercises.read_question, scene)),
        task=entry.optional("task", partial(exercises.read_task, scene)),
        on_screen=entry.get("on_screen", live_text(scene), ""),
    )
    with entry.noting():
        check_panels(page)
    entry.finish()
    return page


class _Reading:
    """A file's draft, and the faults that are found on the way to it and from it."""

    def __init__(self, data: Any, stem: str, folder: Path | None) -> None:
        self._version, self._stem, self._folder = _version_of(data), stem, folder
        self.faults = [(0, fault) for fault in key_faults(data, _LESSON_KEYS)]
        """Each with the number of its page."""
        self.mendable = not self.faults
        """The editor has no field for a key that does not belong."""
        self._scene: Scene | None = None
        self._places: list[str] = []
        try:
            entries = Fields(data).required("pages", list_of_at_most(MAX_PAGES))
        except InputError as error:
            raise FaultsError([*(fault for _, fault in self.faults), error]) from None
        self._without_scene: set[int] = set()
        pages = tuple(self._page(number, entry) for number, entry in enumerate(entries, start=1))
        head = {key: data[key] for key in ("id", "title", "summary") if key in data}
        self.draft = Draft(head, pages)

    def lesson(self) -> Lesson | None:
        pages = []
        for number, draft in enumerate(self.draft.pages, start=1):
            if number not in self._without_scene:  # Everything else on it would be a fault too.
                with self._on_page(number):
                    pages.append(titled(read_page(draft), number))
        try:
            lesson = lesson_from(self.draft, pages, self._stem)
        except InputError as error:
            self.faults.append((0, error))
            self.mendable = False
        return None if self.faults else lesson

    def can_be_edited(self) -> bool:
        try:
            return self.mendable and bool(self.draft.dumps())
        except (ValueError, RecursionError):  # It could not be saved again, as with a NaN.
            return False

    def _page(self, number: int, data: Any) -> PageDraft:
        data = {"scene": data} if isinstance(data, str) else data
        title = data.get("title") if isinstance(data, dict) else None
        named = isinstance(title, str) and 0 < len(title) <= 40
        self._places.append(f"page {number} ({title})" if named else f"page {number}")
        with self._on_page(number):
            if faults := self._key_faults(data):
                self.mendable = False
                raise FaultsError(faults)
        if not isinstance(data, dict):
            self._without_scene.add(number)
            return PageDraft(Scene())
        with self._on_page(number):
            previous, self._scene = self._scene, None
            read = partial(scene_in, self._version, self._folder)
            plain = Fields(data).optional("scene", read) or previous
            if plain is not None:
                page, self._scene = upgraded(data, self._version, plain)
                return page
            if number == 1:
                raise InputError('"scene" is missing')
        self._without_scene.add(number)
        return upgraded(data, self._version, Scene())[0].having("scene", data.get("scene"))

    def _key_faults(self, data: Any) -> list[InputError]:
        if not isinstance(data, dict):
            return [fields.expected("an object in { }", data)]

        def among(
            value: object, first: tuple[str, ...], later: tuple[str, ...]
        ) -> list[InputError]:
            return (
                key_faults(value, first, later)
                if self._version == 1
                else key_faults(value, first + later)
            )

        asked = among(data.get("question"), exercises.QUESTION_KEYS, exercises.NEW_QUESTION_KEYS)
        return [
            *among(data, _PAGE_KEYS, _NEW_PAGE_KEYS),
            *(fault.within("question") for fault in asked),
            *(fault.within("task") for fault in key_faults(data.get("task"), exercises.TASK_KEYS)),
        ]

    @contextmanager
    def _on_page(self, number: int) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.faults.append((number, error.within(self._places[number - 1])))


def titled(page: Page, number: int) -> Page:
    return page if page.title else replace(page, title=f"Page {number}")


def _version_of(data: object) -> int:
    """It comes first, since a scene or a newer lesson has keys that we do not know."""
    head = Fields(data)
    if head.optional("format", fields.text) != LESSON_FORMAT:
        raise InputError(f'a lesson needs "format": "{LESSON_FORMAT}"')
    if (version := head.get("version", fields.whole_number_from(1), 1)) > VERSION:
        raise InputError(
            f"this lesson is version {describe(version)}, and this sepaxis reads up to version "
            f"{VERSION}; update sepaxis to open it"
        )
    return version
