"""A textbook algorithm with all that it uses, as one file that needs only the standard library."""

import ast
import inspect
import re
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

from geometry.textbook.shape import as_shape


def standalone_file(
    function: Callable[..., Any], shown: Sequence[ModuleType], check_command: str | None
) -> str:
    """The docstrings of the `shown` modules head it."""
    definitions = _with_all_they_use([function, as_shape])
    call = f"{function.__name__}(as_shape(a), as_shape(b))"
    entry = f"def collide(a, b):\n    return {call}"
    entries = [entry] if check_command else []
    body = "\n\n\n".join([*entries, *map(_source, definitions)])
    modules = {sys.modules[definition.__module__] for definition in definitions}
    imports = _standard_imports(modules, _names_in(body))
    about = "\n\n".join(inspect.getdoc(module) or "" for module in shown)
    if check_command:
        about += f"\n\nTo test it: {check_command}"
    header = [f'"""{about}\n"""', "from __future__ import annotations", "\n".join(imports)]
    return "\n\n".join(header) + f"\n\n\n{body}\n"


def _source(definition: Any) -> str:
    return re.sub(r"  # type: ignore.*", "", inspect.getsource(definition)).rstrip()


def _names_in(source: str) -> list[str]:
    """In the order of their first use."""
    nodes = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)]
    nodes.sort(key=lambda node: (node.lineno, node.col_offset))
    return list(dict.fromkeys(node.id for node in nodes))


def _with_all_they_use(roots: list[Any]) -> list[Any]:
    """Those of the first one's module, then the other functions, then the classes."""
    found = list(roots)
    for definition in found:
        scope = vars(sys.modules[definition.__module__])
        used = [scope.get(name) for name in _names_in(_source(definition))]
        found += [one for one in used if _is_ours(one) and one not in found]
    return sorted(
        found, key=lambda one: (one.__module__ != roots[0].__module__, inspect.isclass(one))
    )


def _is_ours(value: object) -> bool:
    is_definition = inspect.isfunction(value) or inspect.isclass(value)
    return is_definition and value.__module__.startswith("geometry.")


def _standard_imports(modules: set[ModuleType], used: Sequence[str]) -> list[str]:
    plain: set[str] = set()
    named: dict[str, set[str]] = {}
    for module in modules:
        for node in ast.parse(inspect.getsource(module)).body:
            if not isinstance(node, ast.Import | ast.ImportFrom):
                continue
            names = {alias.name for alias in node.names if alias.name in used}
            if isinstance(node, ast.Import):
                plain |= names
            elif names and node.module and not node.module.startswith("geometry"):
                named.setdefault(node.module, set()).update(names)
    return [
        *(f"import {name}" for name in sorted(plain)),
        *(f"from {name} import {', '.join(sorted(named[name]))}" for name in sorted(named)),
    ]
