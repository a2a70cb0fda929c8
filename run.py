"""Run sepaxis from this folder, setting up what it needs on first use.

python3 run.py [ARGUMENTS]        the same as the sepaxis command
python3 run.py test [ARGUMENTS]   the tests; any arguments go to pytest

On Windows, write py for python3.
The syntax here is that of Python 3.7, so that an old Python gets as far as being told so.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "sepaxis-stamp"

OLDEST_PYTHON = (3, 11)
DRAWING_PACKAGES = ["libegl1", "libexpat1", "libgl1", "libgl1-mesa-dri", "libxi6", "libxrender1"]
C_COMPILER_PACKAGES = ["libc6-dev", "tcc"]
TEST_PACKAGES = ["procps", "tk", "tkdnd", "x11-xserver-utils", "xauth", "xclip", "xdotool", "xvfb"]
COMMANDS_THAT_DO_NOT_DRAW = {"solve", "check", "lessons", "--help", "-h", "--version"}

# This folder is handed over as an argument. The editable install cannot be relied on, as Python
# skips its .pth file when iCloud marks it hidden, and PYTHONPATH would reach the user's programs.
START = (
    "import sys; sys.path.insert(0, sys.argv.pop(1)); from app.cli import main; sys.exit(main())"
)


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        found = ".".join(map(str, sys.version_info[:2]))
        return fail(f"sepaxis needs Python 3.11 or later, and this is {found}; see python.org")
    command = arguments[0] if arguments else ""
    testing = command == "test"
    install_system_packages(system_packages_for(command))
    problem = prepare_environment(testing)
    if problem:
        return fail(problem)
    if testing:
        os.chdir(ROOT)
        # pytest sends its workers a path in UTF-8, which Windows would read in its code page.
        os.environ["PYTHONIOENCODING"] = "utf-8"
        return hand_over(["-m", "pytest", "-n", "2", *arguments[1:]])
    # -P keeps an app.py or a geometry.py in the current folder from being taken for ours.
    return hand_over(["-P", "-c", START, str(ROOT), *arguments])


def system_packages_for(command: str) -> list[str]:
    packages = [] if command in COMMANDS_THAT_DO_NOT_DRAW else list(DRAWING_PACKAGES)
    if command == "test":
        packages += TEST_PACKAGES
        if not shutil.which("cc"):
            packages += C_COMPILER_PACKAGES
    if not can_make_environments() and not PYTHON.exists():
        packages.append(f"python3.{sys.version_info[1]}-venv")
    return packages


def install_system_packages(packages: list[str]) -> None:
    """On Debian and Ubuntu. Elsewhere, or if this fails, sepaxis names what it lacks."""
    if not (packages and shutil.which("apt-get") and shutil.which("dpkg-query")):
        return
    missing = not_installed(packages)
    if not missing:
        return
    names = " ".join(missing)
    sudo = [] if hasattr(os, "geteuid") and os.geteuid() == 0 else ["sudo"]
    if not sudo or shutil.which("sudo"):
        say(f"installing system packages with {' '.join([*sudo, 'apt-get'])}: {names}")
        apt_get = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        succeeds([*apt_get, "update"])
        if succeeds([*apt_get, "install", "--yes", "--no-install-recommends", *missing]):
            return
    say(f"going on without some system packages; to add them, as root: apt-get install {names}")


def not_installed(packages: list[str]) -> list[str]:
    query = ["dpkg-query", "--show", "--showformat=${Package}=${db:Status-Status} ", *packages]
    states = subprocess.run(query, capture_output=True, text=True).stdout.split()
    return [package for package in packages if f"{package}=installed" not in states]


def prepare_environment(testing: bool) -> str | None:
    """Make .venv match pyproject.toml. Returns what went wrong, if anything."""
    # The folder is part of the stamp because an environment does not survive being moved.
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = STAMP.read_text().split() if STAMP.exists() and PYTHON.exists() else []
    if digest in stamp and (not testing or "dev" in stamp):
        return None
    if not (PYTHON.exists() and succeeds([str(PYTHON), "-c", "import pip"], silently=True)):
        if not can_make_environments():
            return "this Python lacks its venv module; install it (python3-venv) and try again"
        say(f"making a Python environment in {ENVIRONMENT}")
        if not succeeds([sys.executable, "-m", "venv", "--clear", str(ENVIRONMENT)]):
            return f"could not make {ENVIRONMENT}"
    say("installing the Python packages, which can take a minute")
    with_tools = testing or "dev" in stamp
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if not succeeds([*pip, "--editable", ".[dev]" if with_tools else "."]):
        return "pip could not install the packages; its reason is above"
    STAMP.write_text(f"{digest} dev" if with_tools else digest)
    return None


def can_make_environments() -> bool:
    importlib.invalidate_caches()
    return all(importlib.util.find_spec(module) for module in ("venv", "ensurepip"))


def succeeds(command: list[str], silently: bool = False) -> bool:
    """Standard input and output are left alone, since they may be sepaxis's data."""
    output = subprocess.DEVNULL if silently else sys.stderr.fileno()
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=output, stderr=output)
    return done.returncode == 0


def hand_over(arguments: list[str]) -> int:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Ctrl+C reaches both processes. Leave it to sepaxis, which has tidying up to do.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def say(message: str) -> None:
    print(f"run.py: {message}", file=sys.stderr, flush=True)


def fail(message: str) -> int:
    say(message)
    return 2


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
