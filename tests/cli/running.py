"""Running the command line, in this process or in a fresh one."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

from app.cli import main
from app.formats.files import save_scene

ROOT = Path(__file__).parents[2]


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


def sepaxis(*words):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main([str(word) for word in words])
    return Outcome(status, out.getvalue(), err.getvalue())


def refusal(*words):
    """The one line of a command that must be refused."""
    status, out, err = sepaxis(*words)
    assert (status, out, err.count("\n")) == (2, "", 1), err
    return err.removeprefix("sepaxis: ").rstrip()


def in_new_process(*words, without=(), environment=None, **streams):
    """`without` names modules that fail to import, as when a system library is missing."""
    start = (
        f"import runpy, sys; sys.modules.update(dict.fromkeys({list(without)}));"
        "runpy.run_module('app', run_name='__main__')"
    )
    unset = ("DISPLAY", "PYTHONIOENCODING")
    variables = {name: value for name, value in os.environ.items() if name not in unset}
    return subprocess.run(
        [sys.executable, "-c", start, *map(str, words)],
        cwd=ROOT,
        env=variables | (environment or {}),
        timeout=120,
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams,
    )


def saved(folder, scene, name="scene.json"):
    save_scene(scene, folder / name)
    return folder / name
