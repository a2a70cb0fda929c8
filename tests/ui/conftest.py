import pytest

from tests.ui.driver import Driver


@pytest.fixture
def app(tmp_path, monkeypatch):
    work = tmp_path / "work"
    work.mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setenv("HOME", str(work))
    return Driver(tmp_path / "state")
