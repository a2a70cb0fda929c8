"""Compiles the app in a second Pyodide, on another core, while the first one is still starting.

The exporting Python cannot do it, since bytecode is for one version only. `worker.js` installs this
as `sitecustomize`, which Python runs seconds before Pyodide's own modules are ready. It imports
only what is built in, since anything else would have to be compiled first.
"""

# ruff: noqa: PTH100, PTH123

import gc
import marshal
import os
from importlib.util import find_spec

STANDARD = ("decimal", "fractions", "hashlib", "numbers")
"""The standard modules that the first frame needs and Pyodide has not loaded."""
OURS = ("geometry/", "app/")
SELDOM_USED = ("app/formats/read/", "app/formats/write/", "app/scan/", "app/ui/desktop/")
"""They are left for Python to compile when it needs them: the other core may not be free."""


def compile_all(paths: list[str]) -> None:
    for name in STANDARD:
        hand_over(name, find_spec(name).loader.get_code(name))  # type: ignore[union-attr]
    for path in paths:
        if not path.startswith(OURS) or path.startswith(SELDOM_USED):
            continue
        name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        with open(path, "rb") as source:
            hand_over(name, compile(source.read(), os.path.abspath(path), "exec"))


def hand_over(name: str, code: object) -> None:
    """`worker.js` takes the file as soon as the name is printed."""
    with open("/tmp/bytecode", "wb") as file:
        marshal.dump(code, file)  # type: ignore[arg-type]
    print(name, flush=True)


if __name__ == "sitecustomize":
    gc.disable()
    try:
        compile_all(os.environ["SEPAXIS_COMPILE"].split())
    finally:
        print(flush=True)  # An empty line ends this worker.
