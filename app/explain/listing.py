"""A textbook algorithm's own source: narrow for the screen, and complete for the clipboard."""

import ast
import inspect
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from types import ModuleType
from typing import Any

from app.explain.blocks import Code
from geometry.lazy import lazily

with lazily():
    from app.explain.standalone import standalone_file

PAGE_LINES = 15


class Listing:
    def __init__(
        self,
        function: Callable[..., Any],
        check_options: str | None = "",
        modules: Sequence[ModuleType] = (),
    ) -> None:
        """`function` is the first in its module. `modules` are those to show, if there are several.

        It takes two textbook shapes, unless `check_options` is None: then `check` cannot test it.
        """
        self._function, self._check_options = function, check_options
        self._modules = modules or [sys.modules[function.__module__]]
        self.file_name = f"{self._modules[0].__name__.rpartition('.')[2]}.py"

    @property
    def check_command(self) -> str | None:
        if self._check_options is None:
            return None
        return f"sepaxis check {self.file_name}:collide {self._check_options}".rstrip()

    @cached_property
    def pages(self) -> list[list[str]]:
        """The functions, without docstrings and types, as many to a page as fit whole."""
        source = "\n".join(map(inspect.getsource, self._modules))
        pages: list[list[str]] = []
        for node in ast.parse(source).body:
            if isinstance(node, ast.FunctionDef):
                function = [*_narrow(node, source.splitlines())]
                if pages and len(pages[-1]) + len(function) < PAGE_LINES:
                    pages[-1] += ["", *function]
                else:
                    pages.append(function)
        return pages

    @cached_property
    def lines(self) -> list[str]:
        return [line for page in self.pages for line in page]

    def index_of(self, start: str) -> int:
        """The one line that starts like this. "A > B" is the first B that follows line A."""
        above, _, start = start.rpartition(" > ")
        after = self.index_of(above) if above else -1
        found = [i for i, line in enumerate(self.lines) if i > after and _starts(line, start)]
        if not found or (len(found) > 1 and not above):
            raise LookupError(f"{len(found)} lines of {self.file_name} start with {start!r}")
        return found[0]

    def excerpt(self, running: Sequence[str]) -> Code:
        """The page with the running lines, no shorter than the first so that the panel is still."""
        lit = [self.index_of(start) for start in running]
        for page in self.pages:
            if not lit or lit[0] < len(page):
                break
            lit = [index - len(page) for index in lit]
        first = self.pages[0]
        return Code(page + [""] * (len(first) - len(page)), lit, max(map(len, first)))

    @cached_property
    def standalone(self) -> str:
        return standalone_file(self._function, self._modules, self.check_command)


def _starts(line: str, start: str) -> bool:
    return line.lstrip().startswith(start)


def _narrow(function: ast.FunctionDef, lines: Sequence[str]) -> Iterator[str]:
    """An algorithm tells the step-through of its steps by `record`, which is left out."""
    names = [argument.arg for argument in function.args.args if argument.arg != "record"]
    yield f"def {function.name}({', '.join(names)}):"
    first = function.body[0]
    start = (first.end_lineno or 0) if ast.get_docstring(function) else first.lineno - 1
    while lines[start - 1].lstrip().startswith("#"):
        start -= 1
    for line in lines[start : function.end_lineno]:
        code = line.lstrip()
        if not code.startswith("record("):
            yield " " * ((len(line) - len(code)) // 2) + code.replace(", record)", ")")
