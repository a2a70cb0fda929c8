"""Imports straight from the page's source. Pyodide's file system is slow to fill and to search."""

from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec
from types import CodeType


class Importer(SourceLoader):
    """For `sys.meta_path`. `source` is the files one after another, with `sizes` by their paths."""

    def __init__(self, source: bytes, sizes: dict[str, int], folder: str) -> None:
        self._folder, start = folder, 0
        self._files: dict[str, bytes] = {}
        for path, size in sizes.items():
            self._files[f"{folder}/{path}"] = source[start : start + size]
            start += size

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if not (path := self.get_filename(name)):
            return None
        spec = ModuleSpec(name, self, origin=path, is_package=path.endswith("/__init__.py"))
        spec.has_location = True
        return spec

    def get_filename(self, fullname: str) -> str:
        stem = f"{self._folder}/{fullname.replace('.', '/')}"
        return next(filter(self._files.__contains__, (f"{stem}.py", f"{stem}/__init__.py")), "")

    def get_data(self, path: str) -> bytes:
        """Tracebacks and listings get their lines from here too."""
        return self._files[path]

    def get_code(self, fullname: str) -> CodeType:
        path = self.get_filename(fullname)
        return compile(self._files[path], path, "exec", dont_inherit=True)
