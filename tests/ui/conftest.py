import pytest

from app.ui.state import solver
from tests.ui.driver import Driver


@pytest.fixture
def app(tmp_path, monkeypatch):
    work = tmp_path / "work"
    work.mkdir()
    monkeypatch.chdir(work)
    monkeypatch.setenv("HOME", str(work))
    # However busy the machine is, nothing goes to the background unless the test asks for that.
    monkeypatch.setattr(solver, "FRAME_BUDGET", 30)
    return Driver(tmp_path / "state")
