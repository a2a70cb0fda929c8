"""What starting and ending the user's program takes on Windows."""

from __future__ import annotations

import ctypes
import os
import re
import subprocess
import sys
from pathlib import Path

_BATCH_SUFFIXES = (".bat", ".cmd")
_PROGRAM_SUFFIXES = (".com", ".exe", *_BATCH_SUFFIXES)
_WORD = re.compile(r'(?:"[^"]*"|[^\s"])+')
_PLAIN_WORD = re.compile(r"[\w./\\:@+-]+")
_BEYOND_QUOTING = re.compile(r'[%\r\n]|\\"')


def startable(line: str) -> str:
    """The command line in a form that Windows starts, with no word taken for shell syntax.

    Windows itself finds only .exe files, but npx, npm and many others are batch files.
    """
    words = [word.replace('"', "") for word in _WORD.findall(line)]
    program = _find_program(words[0]) if words else None
    if program is None or program.suffix.lower() not in _BATCH_SUFFIXES:
        return line
    if line.count('"') % 2:
        raise ValueError("no closing quotation")
    if found := _BEYOND_QUOTING.search(f"{program} {line}"):
        raise ValueError(
            f"{program.name} is a batch file, to which {found[0]!r} cannot be passed unchanged"
        )
    # Only cmd.exe runs batch files. /d skips its start-up script, /v:off makes ! an ordinary
    # character, and /s removes just the outer pair of quotes.
    interpreter = os.environ.get("COMSPEC", "cmd.exe")
    quoted = " ".join(map(_quoted, [str(program), *words[1:]]))
    return f'"{interpreter}" /d /v:off /s /c "{quoted}"'


def _find_program(name: str) -> Path | None:
    """Search as the command prompt does: each folder in turn, with the suffixes in PATHEXT."""
    listed = os.environ.get("PATHEXT", "").lower().split(";")
    suffixes = [suffix for suffix in listed if suffix in _PROGRAM_SUFFIXES] or _PROGRAM_SUFFIXES
    # A name is never tried without a suffix: beside npx.cmd lies npx, a script for other systems.
    names = [name] if name.lower().endswith(_PROGRAM_SUFFIXES) else [name + s for s in suffixes]
    folders = [".", *os.get_exec_path()] if Path(name).name == name else ["."]
    candidates = (Path(folder.strip('"'), file) for folder in folders for file in names)
    # Path.is_file would raise for a folder that may not be read.
    return next((path.absolute() for path in candidates if os.path.isfile(path)), None)  # noqa: PTH113


def _quoted(word: str) -> str:
    if _PLAIN_WORD.fullmatch(word):
        return word
    # Backslashes before the closing quote are doubled, or the last would escape it.
    return '"' + word + "\\" * (len(word) - len(word.rstrip("\\"))) + '"'


if sys.platform == "win32":
    CREATE_SUSPENDED = 0x4
    _ALL_ACCESS = 0x1FFFFF

    class Job:
        """Windows' counterpart of a process group: a process and all that it starts."""

        def __init__(self, suspended: subprocess.Popen[bytes]) -> None:
            """The process begins to run only once it is inside, so that no child escapes."""
            self._kernel = ctypes.WinDLL("kernel32")
            self._kernel.CreateJobObjectW.restype = ctypes.c_void_p
            self._kernel.OpenProcess.restype = ctypes.c_void_p
            self._job = ctypes.c_void_p(self._kernel.CreateJobObjectW(None, None))
            process = ctypes.c_void_p(self._kernel.OpenProcess(_ALL_ACCESS, False, suspended.pid))
            self._kernel.AssignProcessToJobObject(self._job, process)
            ctypes.WinDLL("ntdll").NtResumeProcess(process)
            self._kernel.CloseHandle(process)

        def kill(self) -> None:
            self._kernel.TerminateJobObject(self._job, 1)
            self._kernel.CloseHandle(self._job)
