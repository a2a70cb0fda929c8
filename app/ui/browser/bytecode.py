"""Imports the modules that a second worker has compiled. The others come from their source."""

import marshal
from collections.abc import Callable
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from types import CodeType
from typing import Any


class _Loader(SourceFileLoader):
    """Tracebacks and listings still read the source file."""

    def __init__(self, name: str, code: CodeType) -> None:
        super().__init__(name, code.co_filename)
        self._code = code

    def get_code(self, fullname: str) -> CodeType:
        return self._code


class Finder:
    """For `sys.meta_path`. `bytecode_of` gives a JavaScript array of bytes, or None."""

    def __init__(self, bytecode_of: Callable[[str], Any]) -> None:
        self._bytecode_of = bytecode_of

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if (data := self._bytecode_of(name)) is None:
            return None
        loader = _Loader(name, marshal.loads(data.to_bytes()))
        return spec_from_file_location(name, loader.path, loader=loader)
