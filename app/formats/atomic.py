"""Writing files so that a failure never costs the user what was there before."""

from __future__ import annotations

import errno
import os
import secrets
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from app.document.errors import InputError


def write_atomically(path: Path, data: bytes) -> None:
    """Replace the file in one step, keeping its permissions and any link that leads to it."""
    try:
        _replace(path, data)
    except (OSError, ValueError) as error:
        raise _write_error(path, error) from None


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Write stem.suffix or, if that is taken, stem-2.suffix and so on. Returns the path."""
    numbers = count(2)
    path = folder / f"{stem}{suffix}"
    while True:
        try:
            _create(path, data)
        except FileExistsError:
            path = folder / f"{stem}-{next(numbers)}{suffix}"
        except (OSError, ValueError) as error:
            raise _write_error(path, error) from None
        else:
            return path


def _replace(path: Path, data: bytes) -> None:
    try:
        old = path.stat()
    except FileNotFoundError:
        old = None
    if old is not None and stat.S_ISDIR(old.st_mode):
        raise IsADirectoryError(errno.EISDIR, "it is a folder")
    if old is not None and not stat.S_ISREG(old.st_mode):
        # A pipe or a device has no contents to protect, and must not be renamed over.
        path.write_bytes(data)
        return
    # Renaming asks only the folder's permission, so a read-only file would not stop it.
    if old is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "the file is read-only")

    target = path.resolve()
    draft = target.with_name(f".sepaxis-{secrets.token_hex(6)}.tmp")
    _create(draft, data, like=old)
    try:
        draft.replace(target)
    except BaseException:
        _discard(draft)
        raise


def _create(path: Path, data: bytes, like: os.stat_result | None = None) -> None:
    """Make a file that does not exist yet: whole and on the disk, or not at all."""
    file = path.open("xb")
    try:
        with file:
            if like is not None:
                _copy_access(like, path)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        _discard(path)
        raise


def _copy_access(old: os.stat_result, path: Path) -> None:
    # Some file systems have no owners or modes, and that is no reason to lose a save.
    if hasattr(os, "chown"):
        with suppress(OSError):
            os.chown(path, old.st_uid, old.st_gid)
    with suppress(OSError):
        path.chmod(stat.S_IMODE(old.st_mode))


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _write_error(path: Path, error: Exception) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError("cannot be written: its folder does not exist", source=str(path))
    return InputError(f"cannot be written: {reason(error)}", source=str(path))


def reason(error: Exception) -> str:
    """The system's own words for a failure, fit for the middle of a sentence."""
    words = getattr(error, "strerror", None) or str(error)
    return words[:1].lower() + words[1:]
