"""Opening anything that sepaxis can read, told apart by content and never by name."""

from __future__ import annotations

import re
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from app.document.errors import InputError, IsLessonError
from app.document.limits import MAX_FILE_BYTES, check_file_size, check_limits
from app.document.scene import Scene
from app.document.schema import FORMAT, LESSON_FORMAT, scene_from_data
from app.formats import code, page, png, scene_json
from app.formats.choices import AS_WRITTEN, Choices
from app.formats.decoding import decode
from app.formats.long_text import find, lines_of
from app.formats.write import pytest_templates
from geometry.lazy import lazily
from geometry.pacing import checkpoint

with lazily():
    from app.document.groups import switched_on
    from app.formats import svg
    from app.formats.atomic import reason, write_atomically

if TYPE_CHECKING:
    from app.document.recording import Recording
    from app.formats.feed import Feed
    from app.formats.read import Pasted


_OTHER_PICTURES = {b"%PDF-": "PDF", b"GIF87a": "GIF", b"GIF89a": "GIF", b"\xff\xd8\xff": "JPEG"}
_LESSON_MARK = re.compile(rf"""\bformat["']?\s*:\s*["']{LESSON_FORMAT}["']""")
_SCENE_MARK = re.compile(
    rf"""
      \bformat ["']? \s* : \s* ["'] {FORMAT} ["']
    | \A \s* \{{ \s* ["']? shapes ["']                            # as the first key
    | \bshapes ["']? \s* : \s* \[ \s* \{{ [^{{}}]{{0,200}}?       # or before a shape of ours
      \btype ["']? \s* : \s* ["'] (polygon|segment|circle) ["']
    """,
    re.VERBOSE,
)
_JSON_OBJECT_START = re.compile(r'\s*\{\s*("|\Z)')
_REPORT_MARK = re.compile(
    r"""^(?: !\[The\ shapes\ and\ the\ answer\] | These\ are\ exact\.\ To\ explore
    | \#\#\ A\ scene\ without\ a\ pair | \ *+axis\ ++\S{1,9}·n\  | \ *+\S{1,9}·n\ ++=\ \[
    | (?: \#\#\ `.*+ | \#\#\#\ Working ) \s++ `{3,}+text )""",
    re.VERBOSE | re.MULTILINE,
)
_WORDS_OF_MARKS = ("sepaxis", "shapes", "These are exact", "## ", "·n")
"""Each of the marks above holds one of these."""
_FENCE = re.compile(r"(`{3,})(\w*)")


@dataclass(frozen=True)
class Opened:
    scene: Scene
    kind: Literal["scene", "picture", "coordinates", "level"]
    """Only a "scene" may be saved over. A "picture" is any export that carries its scene."""
    pasted: Pasted | None = None
    """What the coordinate reader made of the text."""
    recording: Recording | None = None
    """The text as frames, if it has them. `scene` is then all its shapes at once or, where
    `pasted` is None, its first frame."""
    feed: Feed | None = None
    """What reads the rest of `recording`, if it is not all there yet."""

    @property
    def is_replay(self) -> bool:
        """Two frames are more likely two shapes that were printed under one name."""
        return self.recording is not None and (self.pasted is None or len(self.recording) > 2)


def source_name(path: Path) -> str:
    return "standard input" if str(path) == "-" else str(path)


def read_bytes(path: Path) -> bytes:
    """The contents of a file within the size limit. "-" is standard input."""
    with _naming(source_name(path)):
        try:
            data = _read_just_past_the_limit(path)
        except FileNotFoundError:
            raise InputError("no such file") from None
        except (OSError, ValueError) as error:
            raise InputError(f"cannot be read: {reason(error)}") from None
        check_file_size(len(data))
        return data


def read_scene(path: Path, layers: Collection[str] = (), choices: Choices = AS_WRITTEN) -> Opened:
    """`layers` names the layers of a level to switch on."""
    own_path = None if str(path) == "-" else path
    opened = open_bytes(read_bytes(path), source_name(path), own_path, layers, choices)
    return replace(opened, scene=switched_on(opened.scene, layers)) if layers else opened


def open_bytes(
    data: bytes,
    source: str,
    path: Path | None = None,
    layers: Collection[str] = (),
    choices: Choices = AS_WRITTEN,
) -> Opened:
    with _naming(source):
        check_file_size(len(data))
        if data.startswith(png.SIGNATURE):
            embedded = png.extract(data)
            if embedded is None:
                raise InputError(
                    "this PNG holds no scene; only a picture that sepaxis exported does, "
                    "and editors and chat apps may strip it"
                )
            return _open_embedded(embedded)
        for signature, name in _OTHER_PICTURES.items():
            if data.startswith(signature):
                raise InputError(f"a {name} holds no scene; a PNG or SVG from sepaxis does")
        return open_text(decode(data), source, path, layers, choices)


def open_text(
    text: str,
    source: str,
    path: Path | None = None,
    layers: Collection[str] = (),
    choices: Choices = AS_WRITTEN,
) -> Opened:
    """A level finds the files that it refers to from `path`."""
    text = text.removeprefix("\ufeff")
    with _naming(source):
        check_file_size(len(text))
        if not text.strip():
            raise InputError("it is empty")
        if text.startswith(pytest_templates.HEADING):
            # Its expected answers look like one more shape.
            raise InputError("this is an exported test; paste just its lines for A and B")
        if (content := page.extract(text)) is not None:
            return _open_page(content, source)
        if text.lstrip().startswith("<") and (embedded := svg.extract(text)) is not None:
            return _open_embedded(embedded)
        is_report = _has(_REPORT_MARK, text)
        if not is_report and (copied := code.read(text)):
            return Opened(copied, "picture")
        if (embedded := _fenced_scene(text, is_report=is_report)) is not None:
            return _open_embedded(embedded)
        if is_report:
            # The intervals in its working look like points.
            raise InputError(
                "this sepaxis report is cut short: its coordinates are missing or incomplete; "
                "copy all of the Markdown report, down to the end of its JSON block"
            )
        try:
            if (scene := _scene_file(text, source)) is not None:
                return Opened(scene, "scene")
        except IsLessonError:
            raise
        except InputError as error:
            return _first_frame(text, error)
        return _open_level(text, path, layers) or _open_log(text, choices)


def save_scene(scene: Scene, path: Path) -> None:
    write_atomically(path, scene_file_bytes(scene, path))


def scene_file_bytes(scene: Scene, path: Path) -> bytes:
    """What to save at `path`. A scene that would not open again is refused."""
    with _naming(str(path)):
        check_limits(scene.items)
        data = scene_json.dumps(scene).encode()
        check_file_size(len(data))
    checkpoint()  # A job that was cancelled must not go on to write the file.
    return data


def _read_just_past_the_limit(path: Path) -> bytes:
    if str(path) == "-":
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
    if path.is_dir():
        raise InputError("this is a folder, not a file")
    with path.open("rb") as file:
        return file.read(MAX_FILE_BYTES + 1)


def _has(mark: re.Pattern[str], text: str) -> bool:
    # Looking for plain words first is many times quicker on a long log.
    return any(word in text for word in _WORDS_OF_MARKS) and find(mark, text) is not None


def _open_embedded(text: str) -> Opened:
    try:
        return Opened(scene_json.loads(text), "picture")
    except InputError as error:
        raise error.within("the scene inside") from None


def _open_page(content: page.Content, source: str) -> Opened:
    if content.kind == "scene":
        return _open_embedded(decode(content.data))
    if content.kind != "recording":
        raise IsLessonError(source, decode(content.data))
    from app.formats.read.recording import RecordingReader

    reader = RecordingReader(content.level_scene)
    reader.feed(content.data)
    reader.finish()
    return Opened(reader.recording.scene_at(0), "coordinates", recording=reader.recording)


def _fenced_scene(text: str, *, is_report: bool) -> str | None:
    """The scene in a Markdown report, or in a message that quotes one."""
    if "```" not in text:
        return None
    # The last one, since a report's notes come before its scene and may quote another.
    blocks = [
        block for language, block in _code_blocks(text) if language == "json" or not is_report
    ]
    return next((block for block in reversed(blocks) if _has(_SCENE_MARK, block)), None)


def _code_blocks(markdown: str) -> Iterator[tuple[str, str]]:
    """The language and the text of each."""
    opening = language = ""
    block: list[str] = []
    for line in lines_of(markdown):
        fence = _FENCE.fullmatch(line.strip())
        # Text that starts inside a block has a closing fence that opens nothing.
        if fence and (not opening or (fence[2] and not language and fence[1] == opening)):
            opening, language, block = fence[1], fence[2], []
        elif fence and not fence[2] and len(fence[1]) >= len(opening):
            opening = ""
            yield language, "\n".join(block)
        else:
            block.append(line)


def _scene_file(text: str, source: str) -> Scene | None:
    """None when the text is not meant as a scene file.

    A broken scene file must be refused here: the coordinate reader would find numbers in it.
    """
    is_object = _JSON_OBJECT_START.match(text)
    if not (is_object or _has(_SCENE_MARK, text) or _has(_LESSON_MARK, text)):
        return None
    try:
        data = scene_json.parse(text)
    except InputError as error:
        if _has(_LESSON_MARK, text):
            raise IsLessonError(source, text) from None
        if _has(_SCENE_MARK, text) or isinstance(error, scene_json.CutShortError):
            raise
        return None
    keys = data if isinstance(data, dict) else {}
    if keys.get("format") == LESSON_FORMAT or keys.keys() & {"pages", "shapes"} == {"pages"}:
        raise IsLessonError(source, text)
    is_scene = "shapes" in keys or keys.get("format") == FORMAT
    return scene_from_data(data) if is_scene else None


def _open_level(text: str, path: Path | None, layers: Collection[str]) -> Opened | None:
    from app.formats.read.levels.reader import read_level

    level = read_level(text, path, layers)
    return level and Opened(replace(level.scene, doubts=level.pasted.doubts), "level", level.pasted)


def _open_log(text: str, choices: Choices) -> Opened:
    from app.formats.read.recording import recording_in

    try:
        opened = _open_coordinates(text, choices)
    except InputError as error:
        return _first_frame(text, error)
    try:
        return replace(opened, recording=recording_in(text))
    except InputError:
        return opened  # Its shapes could be read all the same.


def _first_frame(text: str, refusal: InputError) -> Opened:
    """For a text that cannot be one scene. Unless it is a recording, the refusal stands."""
    from app.formats.read.recording import recording_in

    if (recording := recording_in(text)) is None:
        raise refusal
    return Opened(recording.scene_at(0), "coordinates", recording=recording)


def _open_coordinates(text: str, choices: Choices) -> Opened:
    # Imported late: opening a scene file should not pay for the readers of other forms.
    from app.formats.read import read_shapes

    pasted = read_shapes(text, choices)
    scene = Scene(pasted.items, y_down=pasted.y_down, doubts=pasted.doubts)
    return Opened(scene, "coordinates", pasted)


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except IsLessonError:
        raise
    except InputError as error:
        raise error.from_source(source) from None
