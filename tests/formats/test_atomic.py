import errno
import os
import stat

import pytest

from app.document.errors import InputError
from app.formats.atomic import write_atomically, write_new

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes, links or pipes")


@pytest.fixture
def old_file(tmp_path):
    path = tmp_path / "scene.json"
    path.write_bytes(b"old")
    return path


def fail_with(error):
    def fail(*_):
        raise error

    return fail


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_a_save_replaces_the_file_and_leaves_nothing_else(old_file):
    write_atomically(old_file, b"new")
    assert contents(old_file.parent) == {"scene.json": b"new"}


@pytest.mark.parametrize("failing", ["os.fsync", "pathlib.Path.replace"])
def test_a_full_disk_leaves_the_old_file_whole(old_file, monkeypatch, failing):
    monkeypatch.setattr(failing, fail_with(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(InputError, match=r"scene\.json: cannot be written: no space left"):
        write_atomically(old_file, b"new")
    assert contents(old_file.parent) == {"scene.json": b"old"}


def test_an_interruption_leaves_the_old_file_whole(old_file, monkeypatch):
    monkeypatch.setattr("os.fsync", fail_with(KeyboardInterrupt()))
    with pytest.raises(KeyboardInterrupt):
        write_atomically(old_file, b"new")
    assert contents(old_file.parent) == {"scene.json": b"old"}


def test_a_read_only_file_is_respected(old_file, monkeypatch):
    # Modes do not bind root, so the system's answer is stood in for.
    monkeypatch.setattr("os.access", lambda *_: False)
    with pytest.raises(InputError, match="read-only"):
        write_atomically(old_file, b"new")
    assert old_file.read_bytes() == b"old"


def test_a_missing_folder_and_a_folder_in_the_way_are_named(tmp_path):
    with pytest.raises(InputError, match="its folder does not exist"):
        write_atomically(tmp_path / "nowhere" / "scene.json", b"new")
    with pytest.raises(InputError, match="it is a folder"):
        write_atomically(tmp_path, b"new")


@posix_only
def test_permissions_and_links_are_kept(old_file):
    old_file.chmod(0o640)
    link = old_file.with_name("link.json")
    link.symlink_to(old_file.name)
    write_atomically(link, b"new")
    assert link.is_symlink()
    assert old_file.read_bytes() == b"new"
    assert stat.S_IMODE(old_file.stat().st_mode) == 0o640


def test_a_new_file_gets_the_usual_permissions(old_file):
    new = old_file.with_name("new.json")
    write_atomically(new, b"new")
    assert new.stat().st_mode == old_file.stat().st_mode


@posix_only
def test_a_pipe_is_written_into_and_not_replaced(tmp_path):
    pipe = tmp_path / "pipe.json"
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_atomically(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()


def test_write_new_never_overwrites(old_file):
    folder = old_file.parent
    assert write_new(folder, "scene", ".json", b"second").name == "scene-2.json"
    write_new(folder, "scene", ".json", b"third")
    assert contents(folder) == {
        "scene.json": b"old",
        "scene-2.json": b"second",
        "scene-3.json": b"third",
    }


def test_write_new_leaves_no_half_file(tmp_path, monkeypatch):
    monkeypatch.setattr("os.fsync", fail_with(OSError(errno.ENOSPC, "No space left on device")))
    with pytest.raises(InputError, match="no space left"):
        write_new(tmp_path, "shot", ".png", b"picture")
    assert contents(tmp_path) == {}
