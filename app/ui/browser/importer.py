"""Imports straight from the page's source. Looking for files is slow in Pyodide's file system."""

from collections.abc import Callable
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from types import CodeType
from typing import Any


class _Loader(SourceFileLoader):
    """Tracebacks and listings still read the file."""

    def __init__(self, name: str, path: str, source: bytes) -> None:
        super().__init__(name, path)
        self._source = source

    def get_code(self, fullname: str) -> CodeType:
        return compile(self._source, self.path, "exec", dont_inherit=True)


class Finder:
    """For `sys.meta_path`. `source_at` gives a JavaScript array of a file's bytes, or None."""

    def __init__(self, source_at: Callable[[str], Any], folder: str) -> None:
        self._source_at, self._folder = source_at, folder

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path in (f"{stem}.py", f"{stem}/__init__.py"):
            if (source := self._source_at(path)) is not None:
                loader = _Loader(name, f"{self._folder}/{path}", source.to_bytes())
                return spec_from_file_location(name, loader.path, loader=loader)
        return None
