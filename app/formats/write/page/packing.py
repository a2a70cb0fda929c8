"""The app as a page carries it: its source as it is on this machine, and its fonts cut down."""

from collections.abc import Iterable, Iterator
from importlib import metadata, util
from itertools import chain
from pathlib import Path

import uharfbuzz

from app.formats.page import packed
from app.render.skia_backend.typefaces import FILES, FOLDER

PACKAGES = ("geometry", "app", "affine", "attr", "attrs", "yaml")
"""The last four are pure Python, and pasting and levels need them."""
DISTRIBUTIONS = ("sepaxis", "affine", "attrs", "PyYAML")
_OTHER_KINDS = (".pyc", ".pyi", ".so", ".pyd", ".otf", ".ttf", ".js", ".html")
_NOT_IN_A_BROWSER = ("app/check/", "app/cli/", "app/worksheets/", "app/render/skia_backend/")
_TYPED = frozenset(chain(range(0x20, 0x180), range(0x391, 0x3CA), range(0x400, 0x460)))
"""Latin, Greek and Cyrillic. The browser's own fonts stand in for whatever else is typed."""
_LICENCE_NAMES = (0, 13, 14)


def source_files() -> dict[str, bytes]:
    files = chain(*map(_files_of, PACKAGES), *map(_licences_of, DISTRIBUTIONS))
    return {name: data for name, data in files if not name.startswith(_NOT_IN_A_BROWSER)}


def packed_source(files: dict[str, bytes]) -> dict[str, object]:
    """One stream for all, which is a third smaller than a zip."""
    sizes = {name: len(data) for name, data in files.items()}
    return {"sizes": sizes, "data": packed(b"".join(files.values()))}


def packed_fonts(texts: Iterable[str]) -> dict[str, str]:
    """By face, with the characters of these texts."""
    used = {ord(char) for text in texts if not text.isascii() for char in set(text)}
    return {
        face: packed(_subset(FOLDER / name, used if face == "fallback" else used | _TYPED, face))
        for face, name in FILES.items()
    }


def _files_of(package: str) -> Iterator[tuple[str, bytes]]:
    spec = util.find_spec(package)
    assert spec is not None and spec.origin is not None
    origin = Path(spec.origin)
    root = origin.parent if spec.submodule_search_locations else origin
    for path in sorted(root.rglob("*")) if root.is_dir() else [root]:
        is_wanted = path.suffix not in _OTHER_KINDS and not path.name.startswith(".")
        if is_wanted and path.is_file() and path.parent.name != "__pycache__":
            yield path.relative_to(root.parent).as_posix(), path.read_bytes()


def _licences_of(name: str) -> Iterator[tuple[str, bytes]]:
    for distribution in metadata.distributions(name=name):
        for file in distribution.files or ():
            if file.name.startswith("LICENSE") and (path := Path(str(file.locate()))).is_file():
                yield f"licences/{name}/{file.name}", path.read_bytes()


def _subset(path: Path, characters: set[int], face: str) -> bytes:
    plan = uharfbuzz.SubsetInput()
    plan.unicode_set.update(characters | {ord(" ")})
    plan.name_id_set.update(_LICENCE_NAMES)
    plan.flags = uharfbuzz.SubsetFlags.NO_HINTING
    if face != "fallback":  # The window has no kerning or ligatures either. Arabic needs them.
        plan.drop_table_tag_set.update([int.from_bytes(tag) for tag in (b"GSUB", b"GPOS")])
    return bytes(plan.subset(uharfbuzz.Face(path.read_bytes())).blob.data)
