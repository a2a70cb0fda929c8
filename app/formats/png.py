"""The scene inside a PNG: a compressed chunk, which picture viewers pass over."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator

from app.document.errors import InputError
from app.document.limits import MAX_FILE_BYTES, check_file_size

SIGNATURE = b"\x89PNG\r\n\x1a\n"

_KEYWORD = b"sepaxis\0"
_END_CHUNK_BYTES = 12
_LONGEST_TEXT = 1_000_000
"""Pillow refuses a whole picture whose text is longer, so such a scene gets a private chunk."""
_PRIVATE = b"spXs"
"""It is laid out as zTXt is."""


def embed(picture: bytes, scene_text: str) -> bytes:
    text = scene_text.encode()
    if len(text) <= _LONGEST_TEXT:
        # After the keyword: compressed, by zlib, no language, no translated keyword.
        kind, body = b"iTXt", _KEYWORD + b"\1\0\0\0" + zlib.compress(text)
    else:
        kind, body = _PRIVATE, _KEYWORD + b"\0" + zlib.compress(text)
    chunk = kind + body
    framed = struct.pack(">I", len(body)) + chunk + struct.pack(">I", zlib.crc32(chunk))
    # The scene goes last: some decoders give up on a large text chunk before the pixels.
    return picture[:-_END_CHUNK_BYTES] + framed + picture[-_END_CHUNK_BYTES:]


def extract(picture: bytes) -> str | None:
    """The text of the scene, or None when the picture has none."""
    for kind, body in _chunks(picture):
        if kind in (b"iTXt", b"zTXt", b"tEXt", _PRIVATE) and body.startswith(_KEYWORD):
            try:
                return _text_of(kind, body.removeprefix(_KEYWORD))
            except (zlib.error, ValueError, IndexError):
                raise InputError("the scene in this PNG is damaged") from None
    return None


def _chunks(picture: bytes) -> Iterator[tuple[bytes, bytes]]:
    start = len(SIGNATURE)
    while start + 8 <= len(picture):
        length, kind = struct.unpack_from(">I4s", picture, start)
        if kind == b"IEND":
            return
        end = start + 8 + length
        if end > len(picture):
            break
        yield kind, picture[start + 8 : end]
        start = end + 4
    raise InputError("the PNG is cut short")


def _text_of(kind: bytes, body: bytes) -> str:
    """Picture tools that keep a text may store it again in any of PNG's three ways."""
    if kind == b"iTXt":
        _language, _keyword, stored = body[2:].split(b"\0", 2)
        return (_inflate(stored) if body[0] else stored).decode()
    stored = body if kind == b"tEXt" else _inflate(body[1:])
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored.decode("latin-1")


def _inflate(packed: bytes) -> bytes:
    stream = zlib.decompressobj()
    text = stream.decompress(packed, MAX_FILE_BYTES + 1)
    check_file_size(len(text))
    if not stream.eof:
        raise zlib.error("the stream stops early")
    return text
