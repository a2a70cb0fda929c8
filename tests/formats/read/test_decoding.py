import pytest

from app.document.errors import InputError
from app.formats.decoding import decode


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_with_any_newlines(encoding, mark):
    assert decode(f"{mark}Hülle 船\r\n1;−2\r3;4\n".encode(encoding)) == "Hülle 船\n1;−2\n3;4\n"


def test_windows_1252():
    assert decode("Hülle – 1;2".encode("cp1252")) == "Hülle – 1;2"


def test_nothing_is_empty_text():
    assert decode(b"") == ""


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(64), bytes(range(256))])
def test_binary_is_refused(data):
    with pytest.raises(InputError, match="binary"):
        decode(data)


def test_half_a_character_is_refused():
    with pytest.raises(InputError, match="cut short"):
        decode("1;2".encode("utf-16")[:-1])
