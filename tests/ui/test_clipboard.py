"""The desktop's clipboard, with stand-ins for the system's."""

import sys
from types import SimpleNamespace

import pytest

from app.document.errors import InputError
from app.ui.desktop import clipboard
from geometry import paced

TEXT = "стена 🧱🧱 end"


def reading(monkeypatch, program):
    monkeypatch.setattr(clipboard, "READER", [sys.executable, "-c", program])


def test_a_long_text_arrives_whole(monkeypatch):
    reading(monkeypatch, f"import sys; sys.stdout.buffer.write({TEXT.encode()} * 100_000)")
    assert clipboard.read_text() == TEXT * 100_000


def test_a_read_that_is_never_answered_is_given_up_or_cancelled(monkeypatch):
    reading(monkeypatch, "import time; time.sleep(600)")
    with paced(lambda: 1 / 0), pytest.raises(ZeroDivisionError):
        clipboard.read_text()
    monkeypatch.setattr(clipboard, "LONGEST_WAIT", 0.1)
    with pytest.raises(InputError, match="paused in a debugger"):
        clipboard.read_text()


def test_a_reader_that_fails_is_not_taken_for_an_empty_clipboard(monkeypatch):
    reading(monkeypatch, "raise SystemExit(1)")
    with pytest.raises(InputError, match="could not be read"):
        clipboard.read_text()


@pytest.mark.parametrize(
    ("platform", "encoding", "unit"), [("win32", "utf-16-le", 2), ("linux", "utf-8", 1)]
)
def test_without_copykitten_pyglet_copies_every_character(monkeypatch, platform, encoding, unit):
    copied = []

    def as_pyglet_does(text):
        copied.append(text.encode(encoding)[: len(text) * unit].decode(encoding))

    monkeypatch.setitem(sys.modules, "copykitten", None)
    monkeypatch.setattr(clipboard, "sys", SimpleNamespace(platform=platform))
    clipboard.write_text(TEXT, SimpleNamespace(set_clipboard_text=as_pyglet_does))
    assert copied == [TEXT]
