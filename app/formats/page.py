"""What a web page from sepaxis is about: a scene, a recording, a lesson or the course.

It is one element near the top of the page. Its texts are compressed, so none can end the element.
"""

from __future__ import annotations

import base64
import json
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import NamedTuple

from app.document.errors import InputError
from app.document.limits import MAX_FILE_BYTES
from app.document.scene import Scene
from app.formats import scene_json
from app.formats.decoding import decode

VERSION = 1
KINDS = ("scene", "recording", "lesson", "course")
OPENING, CLOSING = '<script type="application/json" id="sepaxis-content">', "</script>"
_HEAD = 4096
"""The element starts within this many characters."""
_GZIP = 31


@dataclass(frozen=True)
class Content:
    kind: str
    name: str
    data: bytes
    """A scene file, a log or a lesson file. The course has its first lesson."""
    level: bytes = b""
    """A recording's, as a scene file."""
    frame: int = 0
    """The index of the frame that a recording opens on."""
    theme: str = "light"
    focus: tuple[str, ...] = ()
    """The mover or the pair that was chosen by hand, in place of the recording's own."""
    look: bytes = b""
    """A scene file with the recording's view and switches, and what was hidden or brought back."""

    @property
    def level_scene(self) -> Scene | None:
        return _scene_in(self.level)

    @property
    def opening(self) -> Opening:
        return Opening(self.frame, self.focus, _scene_in(self.look))


class Opening(NamedTuple):
    """How a recording was being looked at when its page was made."""

    frame: int
    focus: tuple[str, ...]
    look: Scene | None


def _scene_in(data: bytes) -> Scene | None:
    return scene_json.loads(decode(data)) if data else None


def packed(data: bytes) -> str:
    """As gzip in Base64, which a browser can unpack."""
    return base64.b64encode(zlib.compress(data, wbits=_GZIP)).decode()


def as_json(value: object) -> str:
    """Safe inside a script element."""
    return json.dumps(value).replace("<", "\\u003c")


def embed(content: Content) -> str:
    texts = {name: packed(getattr(content, name)) for name in ("data", "level", "look")}
    return OPENING + as_json({"version": VERSION, **vars(content), **texts}) + CLOSING


def extract(page: str) -> Content | None:
    """None when the text is not such a page."""
    if not _is_page(page[:_HEAD]):
        return None
    start = page.index(OPENING) + len(OPENING)
    try:
        fields = json.loads(page[start : page.index(CLOSING, start)])
        if fields["version"] > VERSION:
            raise InputError("this page is from a newer sepaxis; update sepaxis to open it")
        kind = KINDS[KINDS.index(fields["kind"])]
        limit = _largest_log() if kind == "recording" else MAX_FILE_BYTES
        data, level = _unpacked(fields["data"], limit), _unpacked(fields["level"], MAX_FILE_BYTES)
        name = PurePath(fields["name"]).name or kind
        frame, focus = int(fields["frame"]), tuple(map(str, fields.get("focus", ())))[:2]
        look = _unpacked(fields["look"], MAX_FILE_BYTES) if "look" in fields else b""
        return Content(kind, name, data, level, frame, str(fields["theme"]), focus, look)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError, zlib.error):
        raise InputError("this sepaxis page is damaged or cut short") from None


def recording_at(path: Path) -> Content | None:
    """The content of that file, if it is a page with a recording."""
    try:
        if not path.is_file():
            return None
        with path.open(encoding="utf-8", errors="replace") as file:
            head = file.read(_HEAD)
            content = extract(head + file.read(_largest_log())) if _is_page(head) else None
    except OSError:
        return None  # Reading it as anything else fails too, and says why.
    except InputError as error:
        raise error.from_source(str(path)) from None
    return content if content and content.kind == "recording" else None


def _largest_log() -> int:
    from app.document.recording import MAX_RECORDING_BYTES  # Most starts never open a recording.

    return MAX_RECORDING_BYTES


def _is_page(head: str) -> bool:
    return head.lstrip("\ufeff \r\n").startswith("<") and OPENING in head


def _unpacked(text: str, limit: int) -> bytes:
    stream = zlib.decompressobj(_GZIP)
    data = stream.decompress(base64.b64decode(text, validate=True), limit + 1)
    if not stream.eof:
        raise ValueError("too long, or cut short")
    return data
