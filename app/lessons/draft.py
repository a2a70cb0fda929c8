"""A lesson as it is being written, faults and all. Every edit makes a new draft.

Whatever file it came from, a draft is in the newest version's terms, and each page has its scene.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from app.document.scene import Scene
from app.document.schema import LESSON_FORMAT, scene_to_data
from app.document.scope import EVERYTHING
from app.formats.scene_json import one_line
from app.lessons.placeholders import with_unknown_names_escaped

VERSION = 2
MAX_PAGES = 200


@dataclass(frozen=True)
class PageDraft:
    """A key such as "task.hint" leads through the objects of `entry`."""

    scene: Scene
    entry: Mapping[str, Any] = field(default_factory=dict)
    """The page's keys as in the file. It has "scene" only if that could not be read."""

    def get(self, key: str) -> Any:
        value: Any = self.entry
        for name in key.split("."):
            value = value.get(name) if isinstance(value, Mapping) else None
        return value

    def text(self, key: str) -> str:
        return "\n\n".join(self.texts(key))

    def texts(self, key: str) -> list[str]:
        value = self.get(key)
        return [
            str(one) for one in (value if isinstance(value, list) else [value]) if one is not None
        ]

    def having(self, key: str, value: object) -> PageDraft:
        """None takes the key out."""
        return replace(self, entry=_having(self.entry, key, value))

    def having_text(self, key: str, text: str) -> PageDraft:
        paragraphs = text.split("\n\n")
        return self.having(key, paragraphs if len(paragraphs) > 1 else text or None)

    @cached_property
    def start(self) -> Scene:
        """The scene with the page's sliders, as the student finds it."""
        sliders = self.get("sliders")
        pairs = sliders.items() if isinstance(sliders, Mapping) else ()
        numbers = sorted(pair for pair in pairs if isinstance(pair[1], int | float))
        return replace(self.scene, sliders=tuple(numbers))

    def starting_with(self, scene: Scene) -> PageDraft:
        if scene == self.start:
            return self
        page = self.having("sliders", dict(scene.sliders) or None)
        page = page.having("scene", None) if scene.items else page
        return replace(page, scene=replace(scene, sliders=(), trail=(), scope=EVERYTHING))


@dataclass(frozen=True)
class Draft:
    head: Mapping[str, Any]
    """The lesson's own keys, such as its title."""
    pages: tuple[PageDraft, ...]

    def dumps(self, **more: object) -> str:
        """The lesson file, with a line for each of a page's keys and for each shape."""
        head = {"format": LESSON_FORMAT, "version": VERSION, **self.head, **more}
        before = (None, *self.pages)
        pages = ",\n".join(map(_written, self.pages, before))
        lines = [f"  {one_line(key)}: {one_line(value)},\n" for key, value in head.items()]
        return f'{{\n{"".join(lines)}  "pages": [\n{pages}\n  ]\n}}\n'


def page_of(scene: Scene) -> PageDraft:
    """A new page. The scene's notes become its text."""
    text = with_unknown_names_escaped(scene.notes, scene)
    return PageDraft(Scene()).starting_with(replace(scene, notes="")).having_text("text", text)


def _having(entry: object, key: str, value: object) -> dict[str, Any]:
    changed = dict(entry) if isinstance(entry, Mapping) else {}
    name, _, rest = key.partition(".")
    if rest:
        changed[name] = _having(changed.get(name), rest, value)
    elif value is None:
        changed.pop(name, None)
    else:
        changed[name] = value
    return changed


def _written(page: PageDraft, before: PageDraft | None) -> str:
    entry = dict(page.entry)
    if page.scene.notes:  # Or they would be taken for the text.
        entry.setdefault("text", "")
    written = {key: one_line(value) for key, value in entry.items()}
    repeats = before is not None and before.scene == page.scene and "scene" not in before.entry
    if "scene" not in entry and not repeats:
        written["scene"] = _written_scene(page.scene)
    lines = ",\n".join(f"      {one_line(key)}: {value}" for key, value in written.items())
    return f"    {{\n{lines}\n    }}"


def _written_scene(scene: Scene) -> str:
    data = scene_to_data(scene)
    del data["format"]
    # Only the version keeps a key that is unknown to version 1 from taking on a meaning.
    if not (scene.extra or any(item.extra for item in scene.items)):
        del data["version"]
    shapes = ",".join(f"\n          {one_line(shape)}" for shape in data.pop("shapes"))
    rest = "".join(f",\n        {one_line(key)}: {one_line(value)}" for key, value in data.items())
    return f'{{\n        "shapes": [{shapes}\n        ]{rest}\n      }}'
