"""The scene inside an SVG: its text in the metadata, which drawing programs keep."""

from __future__ import annotations

import re
from html import escape
from xml.etree import ElementTree

from app.document.errors import InputError

NAMESPACE = "urn:sepaxis"


def embed(picture: bytes, scene_text: str) -> bytes:
    root = re.search(rb"<svg\b[^>]*?(/?)>", picture)
    if root is None:
        raise ValueError("not an SVG")
    scene = f'<scene xmlns="{NAMESPACE}">{escape(scene_text, quote=False)}</scene>'
    metadata = f">\n<metadata>{scene}</metadata>".encode()
    closing = b"</svg>" if root[1] else b""
    return picture[: root.start(1)] + metadata + closing + picture[root.end() :]


def extract(picture: str) -> str | None:
    """The text of the scene, or None when the picture has none."""
    if NAMESPACE not in picture:
        return None
    if "<!ENTITY" in picture:
        raise InputError("an SVG that declares entities is not read")
    try:
        root = ElementTree.fromstring(picture.lstrip())
    except ElementTree.ParseError as error:
        line, column = error.position
        place = f"line {line}, column {column + 1}"
        raise InputError("the SVG is damaged or cut short", place) from None
    return root.findtext(f".//{{{NAMESPACE}}}scene")
