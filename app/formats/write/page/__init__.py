"""One HTML file that runs this app in a browser. Until it does, it shows a picture and the text."""

from __future__ import annotations

import base64
import hashlib
import re
from dataclasses import replace
from html import escape
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, NamedTuple

from app.document.errors import InputError
from app.document.scene import Scene
from app.formats import page, scene_json
from app.formats.atomic import reason
from app.formats.files import scene_file_bytes
from app.formats.page import Content
from app.formats.write.options import ExportOptions, Progress
from app.formats.write.page.packing import packed_fonts, packed_source, source_files
from app.formats.write.page.runtime import runtime_for
from app.render import canvas_backend
from app.render.figure import Figure
from app.render.skia_backend import surfaces
from app.render.text import printable
from app.render.theme import THEMES
from geometry.pacing import checkpoint

if TYPE_CHECKING:
    from app.document.recording import Recording

_HERE = Path(__file__).parent
_REPLAY, _EASEL = (Path(canvas_backend.__file__).with_name(n) for n in ("replay.js", "easel.js"))
WIDE, NARROW = (1200, 750), (480, 440)
_ESCAPED = re.compile(r"\\u([0-9a-f]{4})")


class Poster(NamedTuple):
    """What shows before the app does."""

    scene: Scene
    title: str
    text: str
    is_lesson: bool = False
    """The text goes beside the figure, in place of the working."""
    hide_answers: bool = False


def as_page(scene: Scene, options: ExportOptions, progress: Progress | None = None) -> bytes:
    name = options.name or "Untitled"
    content = Content("scene", name, scene_file_bytes(scene, Path(name)))
    return web_page(content, Poster(scene, name, scene.notes), options)


def recording_page(
    log: Path,
    recording: Recording,
    index: int,
    shown: Scene,
    options: ExportOptions,
    focus: tuple[str, ...] = (),
) -> bytes:
    """It holds the whole log, and opens on the frame at `index`, of which `shown` is the scene."""
    try:
        data = inner.data if (inner := page.recording_at(log)) else log.read_bytes()
    except OSError as error:
        raise InputError(f"cannot be read: {reason(error)}", source=str(log)) from None
    still = replace(recording.level, annotations=shown.annotations)
    has_level = still.items or still.hidden or still.annotations
    level = scene_json.dumps(still).encode() if has_level else b""
    look = scene_json.dumps(_look_of(shown, recording.level)).encode()
    content = Content("recording", log.name, data, level, index, focus=focus, look=look)
    return web_page(
        content, Poster(shown, log.name, f"Frame {recording.number_at(index)}"), options
    )


def _look_of(frame: Scene, level: Scene) -> Scene:
    """Of the shapes, it has only those that are not hidden or shown as the level has them."""
    from app.scan.replay import seen_like

    usual = {item.name for item in level.hidden} - level.index_of.keys()
    back = tuple(item for item in frame.items if item.name in usual)
    hidden = tuple(item for item in frame.hidden if item.name not in usual)
    return replace(seen_like(Scene(back, hidden=hidden, view=frame.view), frame), annotations=())


def web_page(content: Content, poster: Poster, options: ExportOptions) -> bytes:
    options.check(in_pixels=False)
    theme, pyodide, files = THEMES[options.theme], runtime_for(options.runtime), source_files()
    element = page.embed(replace(content, theme=options.theme))
    own = [data for name, data in files.items() if name.startswith(("app/", "geometry/"))]
    checkpoint()
    app = {
        # The key of what the page keeps in the browser. Pages opened from disk share one storage.
        "id": hashlib.sha256(element.encode()).hexdigest()[:16],
        "worker": _script(_REPLAY, _EASEL, _HERE / "worker.js"),
        "fonts": packed_fonts(map(_characters, (*own, content.data, content.level))),
        "source": packed_source(files),
        "runtime": pyodide,
    }
    checkpoint()
    figure = Figure(poster.scene, theme=theme, hide_answers=poster.hide_answers)
    wide = (WIDE[0] - 330, WIDE[1]) if poster.is_lesson else WIDE
    paragraphs = filter(str.strip, poster.text.split("\n\n"))
    colors = {name: f"#{getattr(theme, name):06x}" for name in _COLORS}
    return (
        Template((_HERE / "page.html").read_text("utf-8"))
        .substitute(
            colors,
            content=element,
            kind="lesson" if poster.is_lesson else "scene",
            title=_as_html(poster.title),
            text="".join(f'<p dir="auto">{_as_html(one)}</p>' for one in paragraphs),
            wide=_picture(replace(figure, size=wide, working=not poster.is_lesson)),
            narrow=_picture(replace(figure, size=NARROW)),
            app=page.as_json(app),
            script=_script(_REPLAY, _HERE / "page.js"),
        )
        .encode()
    )


_COLORS = ("canvas", "panel", "border", "ink", "muted", "wrong")


def _script(*files: Path) -> str:
    return "".join(file.read_text("utf-8") for file in files)


def _characters(data: bytes) -> str:
    """Also those that JSON writes as escapes."""
    text = data.decode(errors="ignore")
    return text + "".join({chr(int(code, 16)) for code in _ESCAPED.findall(text)})


def _as_html(text: str) -> str:
    return "<br>".join(escape(printable(line)) for line in text.split("\n"))


def _picture(figure: Figure) -> str:
    checkpoint()
    return base64.b64encode(surfaces.png(figure.draw, figure.size, 2.0)).decode()
