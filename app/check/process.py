"""A child process that exchanges JSON lines, with time limits, and that is always ended."""

from __future__ import annotations

import codecs
import json
import locale
import os
import signal
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO, Any

from app.check import windows

_LONGEST_LINE = 65536
_MOST_UNREAD = 8
_SECONDS_TO_EXIT = 0.5
_END = object()


class NoReplyError(Exception):
    """The time ran out."""


class ExitedError(Exception):
    """The process closed its output. The message says how it ended."""


class Printed:
    """What a process wrote besides its answers. Only the start and the end are kept."""

    def __init__(self) -> None:
        self.count = 0
        self.first = ""
        self.last: deque[str] = deque(maxlen=12)

    def add(self, line: bytes) -> None:
        text = _start_of(line, 200).rstrip()
        if text:
            self.count += 1
            self.first = self.first or text
            self.last.append(text)


class Child:
    def __init__(self, command: Sequence[str] | str, printed: Printed) -> None:
        self._process, self._kill_group = _start_in_a_group(command)
        self._printed = printed
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[object] = SimpleQueue()
        self.stray_output = ""
        """The latest line on standard output that was not JSON."""
        self._threads = [_start(job) for job in (self._write, self._read, self._read_errors)]

    def send(self, message: object) -> None:
        self._requests.put(json.dumps(message).encode() + b"\n")

    def receive(self, seconds: float) -> object:
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            if self._process.poll() is None:
                raise NoReplyError from None
            reply = _END  # It has gone, but something that it started holds the pipe open.
        if reply is _END:
            raise ExitedError(self._how_it_ended())
        return reply

    @property
    def has_unread(self) -> bool:
        return not self._replies.empty()

    def close(self, *, patiently: bool) -> None:
        """End the process and all that it started."""
        try:
            self._requests.put(b"")
            if patiently:
                self._how_it_ended()
        finally:
            self._kill_tree()
            self._process.wait()
        for thread in self._threads:
            thread.join(_SECONDS_TO_EXIT)

    def _kill_tree(self) -> None:
        with suppress(OSError):
            self._kill_group()
        self._process.kill()

    def _how_it_ended(self) -> str:
        try:
            status = self._process.wait(_SECONDS_TO_EXIT)
        except subprocess.TimeoutExpired:
            return "closed its output"
        if status >= 0:
            return f"exited with status {status}"
        return f"was ended by signal {-status} ({signal.strsignal(-status)})"

    def _write(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as pipe:
            while request := self._requests.get():
                pipe.write(request)
                pipe.flush()

    def _read(self) -> None:
        for line in _lines(self._process.stdout):
            try:
                reply = json.loads(line)
            except (ValueError, RecursionError):
                self._printed.add(line)
                self.stray_output = _start_of(line, 80).strip()
            else:
                if self._replies.qsize() < _MOST_UNREAD:
                    self._replies.put(reply)
        self._replies.put(_END)

    def _read_errors(self) -> None:
        for line in _lines(self._process.stderr):
            self._printed.add(line)


def _start_in_a_group(
    command: Sequence[str] | str,
) -> tuple[subprocess.Popen[bytes], Callable[[], None]]:
    """The process, and a function that kills it with all that it has started."""
    # Python on Windows writes to a pipe in the local code page, and raises for other characters.
    environment = os.environ | {"PYTHONIOENCODING": "utf-8:backslashreplace"}
    pipe = subprocess.PIPE
    options: dict[str, Any] = {"stdin": pipe, "stdout": pipe, "stderr": pipe, "env": environment}
    if sys.platform == "win32":
        line = command if isinstance(command, str) else subprocess.list2cmdline(command)
        process = subprocess.Popen(
            windows.startable(line), creationflags=windows.CREATE_SUSPENDED, **options
        )
        return process, windows.Job(process).kill
    process = subprocess.Popen(command, start_new_session=True, **options)
    return process, partial(os.killpg, process.pid, signal.SIGKILL)


def _start_of(line: bytes, characters: int) -> str:
    """Most programs write UTF-8. On Windows, others use the local code page."""
    try:
        # An incremental decoder allows for a long line that was cut inside a character.
        text = codecs.getincrementaldecoder("utf-8")().decode(line)
    except UnicodeDecodeError:
        text = line.decode(locale.getencoding(), errors="replace")
    return text[:characters]


def _lines(pipe: IO[bytes] | None) -> Iterator[bytes]:
    assert pipe is not None
    with pipe:
        while line := pipe.readline(_LONGEST_LINE):
            yield line


def _start(job: Callable[[], None]) -> Thread:
    thread = Thread(target=job, daemon=True)
    thread.start()
    return thread
