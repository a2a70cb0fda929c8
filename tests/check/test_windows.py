"""The command lines made for Windows. They are only text, so every system can check them."""

import os

import pytest

from app.check.windows import startable


@pytest.fixture
def folders(tmp_path, monkeypatch):
    first, second = tmp_path / "Program Files", tmp_path / "second"
    for folder, names in (first, "npx npx.cmd node.exe node.cmd"), (second, "npx.exe"):
        folder.mkdir()
        for name in names.split():
            (folder / name).touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{first}{os.pathsep}{second}")
    monkeypatch.setenv("PATHEXT", ".COM;.EXE;.BAT;.CMD;.VBS")
    monkeypatch.setenv("COMSPEC", "cmd.exe")
    return first, second


@pytest.mark.parametrize(
    ("line", "passed"),
    [
        ("npx tsx src\\hit.ts", " tsx src\\hit.ts"),
        ("npx.cmd", ""),
        ('"Program Files/npx" -y', " -y"),
        ('npx a&b "c d" --e="f|g" ^ ""', ' "a&b" "c d" "--e=f|g" "^" ""'),
        ("npx a&b\\", ' "a&b\\\\"'),
    ],
)
def test_a_batch_file_is_found_and_its_arguments_are_quoted(folders, line, passed):
    assert startable(line) == f'"cmd.exe" /d /v:off /s /c ""{folders[0] / "npx.cmd"}"{passed}"'


@pytest.mark.parametrize("line", ['node -e "100 % 7" a&b', "npx.exe a", "absent a", '"'])
def test_any_other_line_is_left_to_windows(folders, line):
    assert startable(line) == line


@pytest.mark.parametrize("line", ["npx %PATH%", "npx a\nb", 'npx "a\\"&b\\""', 'npx "a'])
def test_what_a_batch_file_would_get_changed_is_refused(folders, line):
    with pytest.raises(ValueError, match=r"cannot be passed unchanged|no closing quotation"):
        startable(line)
