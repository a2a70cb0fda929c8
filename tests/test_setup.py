"""run.py. The commands that would set things up are recorded and not run."""

import ast
import importlib.util
import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

RUN_PY = Path(__file__).parents[1] / "run.py"


class Machine:
    """A Debian machine that holds a fresh copy of run.py."""

    def __init__(self, folder, monkeypatch):
        (folder / "run.py").write_bytes(RUN_PY.read_bytes())
        (folder / "pyproject.toml").write_text("first")
        spec = importlib.util.spec_from_file_location("run", folder / "run.py")
        self.script = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(self.script)
        self.missing, self.failing, self.commands = set(), None, []
        self.programs = {"apt-get", "dpkg-query", "sudo"}
        self.script.succeeds = self._run
        self.script.hand_over = lambda words: int(not self._run(["python", *words]))
        self.script.not_installed = lambda packages: sorted(self.missing.intersection(packages))
        self.script.say = lambda message: self.commands.append(f"said: {message}")
        monkeypatch.setattr("shutil.which", lambda name: name in self.programs)
        monkeypatch.setattr("os.geteuid", lambda: 1000, raising=False)
        monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
        monkeypatch.chdir(folder)

    def _run(self, command, silently=False):
        self.commands.append(" ".join(command))
        if "venv" in command:
            self.script.PYTHON.parent.mkdir(parents=True, exist_ok=True)
            self.script.PYTHON.touch()
        return self.failing not in command

    def start(self, *arguments, status=0):
        self.commands = []
        assert self.script.main(list(arguments)) == status
        return "\n".join(self.commands)


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


def test_the_first_start_sets_up_and_the_second_only_runs(machine):
    first = machine.start("scene.json")
    assert "-m venv" in first
    assert "--editable .\n" in first
    (second,) = machine.start("scene.json").splitlines()
    assert second.startswith("python ") and second.endswith(" scene.json")


def test_the_tools_come_with_the_first_test_run_and_stay(machine):
    machine.start()
    assert "--editable .[dev]" in machine.start("test")
    machine.start()
    assert machine.start("test", "-k", "sat") == "python -m pytest -n 2 -k sat"
    assert os.environ["PYTHONIOENCODING"] == "utf-8"


def test_a_changed_pyproject_refreshes_the_environment(machine):
    machine.start()
    Path("pyproject.toml").write_text("second")
    assert "pip install" in machine.start()


def test_a_failed_install_is_tried_again(machine):
    machine.failing = "--editable"
    assert "pip could not install" in machine.start(status=2)
    machine.failing = None
    assert "pip install" in machine.start()


def test_only_missing_system_packages_are_installed_and_after_saying_so(machine):
    machine.missing = {"libegl1", "xvfb"}
    said, update, install, *_ = machine.start().splitlines()
    assert said == "said: installing system packages with sudo apt-get: libegl1"
    assert update.endswith("update")
    assert install.startswith("sudo") and install.endswith("--no-install-recommends libegl1")
    assert "libegl1 xvfb" in machine.start("test")
    assert "apt-get" not in machine.start("solve", "scene.json")


def test_without_sudo_it_says_what_to_install_and_goes_on(machine):
    machine.missing = {"libegl1"}
    machine.programs.remove("sudo")
    done = machine.start()
    assert "as root: apt-get install libegl1" in done
    assert done.splitlines()[-1].startswith("python ")


@pytest.mark.skipif(not shutil.which("dpkg-query"), reason="needs Debian's package database")
def test_the_package_database_is_read_rightly():
    not_installed = runpy.run_path(str(RUN_PY))["not_installed"]
    assert not_installed(["dpkg", "sepaxis-absent"]) == ["sepaxis-absent"]


def test_other_systems_get_no_apt(machine):
    machine.missing, machine.programs = {"libegl1"}, set()
    assert "apt-get" not in machine.start()


def test_an_old_python_is_named(machine, monkeypatch):
    ast.parse(RUN_PY.read_bytes(), feature_version=(3, 7))
    with monkeypatch.context() as patch:
        patch.setattr("sys.version_info", (3, 9, 6))
        said = machine.start(status=2)
    assert said.startswith("said: sepaxis needs Python 3.11 or later, and this is 3.9")


def test_a_missing_venv_module_is_named(machine):
    machine.script.can_make_environments = lambda: False
    assert "lacks its venv module" in machine.start(status=2)


@pytest.fixture
def run_uninstalled(tmp_path):
    """Runs what run.py hands over, from a user's folder, in a Python with only our libraries."""
    clone = tmp_path / "José Ángel Müller"
    for package in "app", "geometry":
        shutil.copytree(RUN_PY.parent / package, clone / package)
    shutil.copy(RUN_PY, clone)
    bare = tmp_path / "bare"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", bare], check=True)
    # A folder named in a .pth file has its own .pth files ignored, our editable install among them.
    site_packages = next(bare.rglob("site-packages"))
    (site_packages / "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="locale")
    launch = (
        "import sys; sys.path.insert(0, sys.argv[1]); import run; del sys.path[0];"
        "run.PYTHON = sys.argv[2] / run.PYTHON.relative_to(run.ENVIRONMENT);"
        "run.prepare_environment = run.install_system_packages = lambda _: None;"
        "sys.exit(run.main(sys.argv[3:]))"
    )
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(*words):
        command = [sys.executable, "-P", "-c", launch, clone, bare, *words]
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)

    return run


def test_it_needs_no_install_of_its_own_and_ignores_the_current_folder(run_uninstalled, tmp_path):
    for name in "app.py", "geometry.py":
        (tmp_path / name).write_text("raise SystemExit('not ours')")
    (tmp_path / "bug.txt").write_text("a=[(0,0),(4,0),(0,4)] b=[(1,1),(8,1),(8,3)]")
    done = run_uninstalled("solve", "bug.txt")
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"a and b overlap" in done.stdout


def test_a_checked_function_can_import_our_geometry(run_uninstalled, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from geometry import Polygon, collide\n"
        "def f(a, b): return collide(Polygon(a), Polygon(b)).mtv\n"
    )
    done = run_uninstalled("check", "mine.py:f", "--cases", "10")
    assert (done.returncode, done.stderr) == (0, b"")
