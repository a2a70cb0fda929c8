"""Imports that wait until they are used, so that a start loads only what it shows.

    with lazily():
        from app.ui.popups.export_dialog import ExportDialog

The name is then a stand-in. It may be called, be handed on to be called, or be the class in
`isinstance`, and so may its attributes. It is of no use as a value or in `match` and `except`:
`tests/test_lazy_imports.py` checks every use. The first call imports the real thing, which then
takes the stand-in's place. Python 3.15 has `lazy import` for this.
"""

from __future__ import annotations

import builtins
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import reduce
from threading import Lock
from types import SimpleNamespace
from typing import Any

_Scope = dict[str, Any]
_waiting: deque[_Import] = deque()
_one_block_at_a_time = Lock()


@contextmanager
def lazily() -> Iterator[None]:
    """Around `import` statements at the top of a module."""
    importer = sys._getframe(2).f_globals

    def put_off(
        name: str, scope: Any = None, local: Any = None, fromlist: Any = (), level: int = 0
    ) -> Any:
        if scope is not importer:  # Another thread's.
            return import_now(name, scope, local, fromlist, level)
        if not fromlist:
            return _Import(importer, name, ()).stand_in
        return SimpleNamespace(
            **{one: _Import(importer, name, (one,)).stand_in for one in fromlist}
        )

    with _one_block_at_a_time:
        import_now, builtins.__import__ = builtins.__import__, put_off  # type: ignore[assignment]
        try:
            yield
        finally:
            builtins.__import__ = import_now


def is_waiting() -> bool:
    return bool(_waiting)


def load_one() -> None:
    """For an idle moment, so that no later key has to wait: the oldest import, if there is one."""
    if _waiting:
        _waiting.popleft().load()


class _Import:
    def __init__(self, importer: _Scope, module: str, names: Sequence[str]) -> None:
        self._importer, self._module, self._names = importer, module, names
        self._loaded: Any = None
        self.stand_in = StandIn(self, ())
        _waiting.append(self)

    def has_begun(self, path: Sequence[str]) -> bool:
        """Whether the module that defines the attribute at `path` has been imported."""
        found: Any = sys.modules.get(self._module)
        for name in (*self._names, *path):
            found = getattr(found, name, None)
        return found is not None

    def load(self) -> Any:
        if self._loaded is None:
            if self._module == self._importer["__name__"]:
                # A package's own module, which the stand-in would pass for.
                __import__(".".join((self._module, *self._names)))
            module = __import__(self._module, fromlist=self._names)
            self._loaded = reduce(getattr, self._names, module)
            for name, value in self._importer.copy().items():
                if value is self.stand_in:
                    self._importer[name] = self._loaded
        return self._loaded


class StandIn:
    __slots__ = ("_import", "_path")

    def __init__(self, waiting: _Import, path: tuple[str, ...]) -> None:
        self._import, self._path = waiting, path

    def __getattr__(self, name: str) -> StandIn:
        if name.startswith("_"):
            raise AttributeError(name)
        return StandIn(self._import, (*self._path, name))

    def __call__(self, /, *arguments: Any, **options: Any) -> Any:
        return self._real()(*arguments, **options)

    def __instancecheck__(self, value: object) -> bool:
        """A class that is not there yet has no instances, so asking loads nothing."""
        return self._import.has_begun(self._path) and isinstance(value, self._real())

    def _real(self) -> Any:
        return reduce(getattr, self._path, self._import.load())
