"""`sepaxis check` with real child processes."""

import ctypes
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest

from app.check import subject
from app.check.process import Printed
from app.cli import main
from app.formats.files import read_scene
from app.mistakes import judge, matching_mistakes
from geometry import collide

ROOT = Path(__file__).parents[2]
ADAPTERS = ROOT / "docs" / "adapters"
USERS_CODE = Path(__file__).with_name("users_code.py")
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


def command_line(*words):
    words = [str(word) for word in words]
    return shlex.join(words) if os.name == "posix" else subprocess.list2cmdline(words)


@pytest.fixture
def check(capsys):
    def run(*words):
        # The long limit is for busy machines. Tests of hangs give a short one of their own.
        status = main(["check", "--cases", "40", "--timeout", "60", *map(str, words)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def script(tmp_path):
    """Writes a user's file, beside a right function that it can import."""
    shutil.copy(ADAPTERS / "adapter.py", tmp_path)

    def write(source):
        path = tmp_path / "mine.py"
        header = "import json, os, subprocess, sys, time\nfrom adapter import collide\n"
        path.write_text(header + textwrap.dedent(source), encoding="utf-8")
        return path

    return write


def is_running(pid):
    if sys.platform == "win32":
        kernel, synchronize, timed_out = ctypes.windll.kernel32, 0x100000, 0x102
        process = kernel.OpenProcess(synchronize, False, int(pid))
        return kernel.WaitForSingleObject(process, 2000) == timed_out
    listing = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return listing.stdout.strip()[:1] not in ("", "Z")


def test_the_python_adapter_passes_both_ways(check):
    adapter = ADAPTERS / "adapter.py"
    for words in [f"{adapter}:collide"], ["--command", command_line(sys.executable, adapter)]:
        status, out, _ = check(*words, "--json")
        result = json.loads(out)
        assert (status, result["ok"], result["cases"], result["mistakes"]) == (0, True, 40, [])


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
def test_the_javascript_adapter_passes(check):
    status, out, _ = check("--command", command_line("node", ADAPTERS / "adapter.mjs"))
    assert (status, out[:3]) == (0, "OK:")


def test_the_c_adapter_passes(check, tmp_path):
    compiler = shutil.which("cc") or shutil.which("tcc")
    if compiler is None:
        pytest.skip("needs a C compiler")
    program = tmp_path / "adapter.exe"
    subprocess.run([compiler, "-std=c99", ADAPTERS / "adapter.c", "-o", program, "-lm"], check=True)
    status, out, _ = check("--command", command_line(program))
    assert (status, out[:3]) == (0, "OK:")


def test_a_sweep_gets_tuples_and_is_saved_with_its_motion(check, script, tmp_path, monkeypatch):
    monkeypatch.setattr("app.check.runner._SHRINK_SECONDS", 0)
    path = script("""
        def never(a, b, motion):
            points = [motion, *(a["points"] if isinstance(a, dict) else a)]
            assert {type(point) for point in points} == {tuple}
    """)
    saved = tmp_path / "bug.json"
    _, out, _ = check(f"{path}:never", "--kind", "sweep", "--rounded", "--json", "-o", saved)
    [found] = json.loads(out)["findings"]
    assert found["fault"] == "missed-hit"
    assert json.loads(saved.read_text(encoding="utf-8"))["shapes"][0]["motion"] == found["motion"]


def test_the_pymunk_adapter_passes_on_shapes_in_general_position(check):
    pytest.importorskip("pymunk")
    status, out, _ = check(f"{ADAPTERS / 'pymunk_adapter.py'}:collide", "--cases", 12)
    assert (status, out[:3]) == (0, "OK:")


def test_the_saved_scene_holds_the_failure(check, tmp_path):
    saved = tmp_path / "bug.json"
    status, out, _ = check(f"{USERS_CODE}:shared_length", "--cases", 200, "--json", "-o", saved)
    result, scene = json.loads(out), read_scene(saved).scene
    assert (status, result["ok"], result["mistakes"]) == (1, False, ["shared-length"])
    collision = collide(*(item.shape for item in scene.focus))
    finding = result["findings"][0]
    assert finding["a"] == [list(point) for point in collision.a.points]
    assert (finding["expected"], finding["actual"]) == (list(collision.mtv), list(scene.claim.mtv))
    assert not judge(scene.claim, collision)
    assert "shared-length" in [found.id for found in matching_mistakes(scene.claim, collision)]


def test_a_pass_saves_nothing(check, tmp_path):
    assert check(f"{USERS_CODE}:sat", "-o", tmp_path / "bug.json")[0] == 0
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "wrapped",
    [
        "list(mtv)",
        "dict(x=mtv[0], y=mtv[1])",
        "__import__('types').SimpleNamespace(x=mtv[0], y=mtv[1])",
        "__import__('numpy').array(mtv)",
        "tuple(__import__('numpy').array(mtv))",
        "tuple(map(__import__('fractions').Fraction, mtv))",
        "print('debug', a) or os.write(1, b'[1, 2]\\n') and mtv",
        "a.clear() or mtv",
    ],
)
def test_harmless_habits_pass(check, script, wrapped):
    path = script(f"def f(a, b):\n    mtv = collide(a, b)\n    return mtv and ({wrapped})")
    status, out, _ = check(f"{path}:f")
    assert (status, "It printed" in out) == (0, "print" in wrapped)


@pytest.mark.parametrize(
    ("body", "fault", "text"),
    [
        ("1 / 0", "raised", "ZeroDivisionError: division by zero (mine.py, line 4)"),
        ("sys.exit(3)", "raised", "SystemExit: 3"),
        ("input()", "raised", "EOFError"),
        ("f(a, b)", "raised", "RecursionError"),
        ("return float('nan'), 0", "nonsense", "[NaN, 0.0]"),
        ("return 1e308, 1e308", "nonsense", "finite"),
        ("return 'yes'", "nonsense", '"yes"'),
        ("return '1', '2'", "nonsense", '["1", "2"]'),
        ("return 1, 2, 3", "nonsense", "(1, 2, 3)"),
        ("return True", "nonsense", "--kind overlap"),
        ("return object()", "nonsense", "<object"),
        ("while True: print('again')", "hung", "no answer within 0.5 s"),
        ("os._exit(7)", "exited", "exited with status 7"),
    ],
)
def test_misbehaviour_is_reported(check, script, monkeypatch, body, fault, text):
    monkeypatch.setattr("app.check.runner._SHRINK_SECONDS", 0.2)
    path = script(f"def f(a, b):\n    {body}")
    status, out, _ = check(f"{path}:f", "--json", "--timeout", 0.5 if fault == "hung" else 20)
    (finding,) = json.loads(out)["findings"]
    assert (status, finding["fault"]) == (1, fault)
    assert text in finding["error"]


@pytest.mark.parametrize(
    ("loop", "text"),
    [
        ("print(None, flush=True)", "it wrote 'None', which is not JSON"),
        ("print('null', end='', flush=True)", "flush"),
        ("print('null\\nnull', flush=True)", "more than one line of JSON"),
        ("sys.exit('out of \\x1b[2J luck')", "out of \\x1b[2J luck"),
    ],
)
def test_a_command_that_breaks_the_protocol_is_told_how(check, script, monkeypatch, loop, text):
    monkeypatch.setattr("app.check.runner._SHRINK_SECONDS", 0.2)
    path = script(f"for line in sys.stdin:\n    {loop}")
    status, out, _ = check("--command", command_line(sys.executable, path), "--timeout", 0.5)
    assert status == 1
    assert text in out


def test_a_command_may_print_other_lines(check, script):
    path = script("""
        for line in sys.stdin:
            print("checking a case")
            print(json.dumps(collide(*json.loads(line).values())), flush=True)
    """)
    status, out, _ = check("--command", command_line(sys.executable, path))
    assert status == 0
    assert "It printed 40 lines" in out


@pytest.mark.parametrize("as_command", [False, True])
def test_any_character_may_be_printed_whatever_the_code_page(
    check, script, monkeypatch, as_command
):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    path = script("""
        def f(a, b):
            print("é → 墙 \\udce9")
            return collide(a, b)
        if __name__ == "__main__":
            for line in sys.stdin:
                print(json.dumps(f(*json.loads(line).values())), flush=True)
    """)
    words = ["--command", command_line(sys.executable, path)] if as_command else [f"{path}:f"]
    status, out, _ = check(*words)
    assert status == 0
    assert "é → 墙" in out


@pytest.mark.parametrize(
    ("line", "text"),
    [
        ("Größe\r\n".encode("cp1252"), "Größe"),
        ("Größe\n".encode(), "Größe"),
        (("→" * 300).encode()[:-1], "→" * 200),
    ],
    ids=["code page", "UTF-8", "cut short"],
)
def test_what_was_printed_is_read_as_utf8_or_else_in_the_code_page(monkeypatch, line, text):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
    printed = Printed()
    printed.add(line)
    assert printed.first == text


@pytest.mark.skipif(sys.platform != "win32", reason="runs a batch file")
def test_a_batch_file_on_the_path_gets_its_arguments_unchanged(check, script, monkeypatch):
    path = script("""
        assert sys.argv[1:] == ["a&b", "c d", "(e|f)", "<g>"], sys.argv
        for line in sys.stdin:
            print(json.dumps(collide(*json.loads(line).values())), flush=True)
    """)
    path.with_name("tool.cmd").write_text('@"%TOOL_PYTHON%" "%~dp0mine.py" %*\n')
    monkeypatch.setenv("TOOL_PYTHON", sys.executable)
    monkeypatch.setenv("PATH", str(path.parent), prepend=os.pathsep)
    status, out, err = check("--command", 'tool a&b "c d" (e|f) <g>')
    assert status == 0, out + err
    assert check("--command", "tool %PATH%")[0] == 2


def test_the_users_own_packages_come_before_ours(check, tmp_path):
    package = tmp_path / "geometry"
    package.mkdir()
    (package / "__init__.py").touch()
    shutil.copy(ADAPTERS / "adapter.py", package / "inner.py")
    (package / "api.py").write_text("import geometry.inner\nfrom .inner import collide\n")
    assert check(f"{package / 'api.py'}:collide")[0] == 0
    assert not list(tmp_path.rglob("__pycache__"))


SPAWNS_AND_HANGS = """
    def f(a, b):
        helper = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"])
        with open(__file__ + ".tmp", "w") as file:
            print(os.getpid(), helper.pid, file=file)
        os.rename(__file__ + ".tmp", __file__ + ".pids")
        time.sleep(60)
"""


def test_a_file_that_never_finishes_loading_is_refused(check, script, monkeypatch):
    monkeypatch.setattr(subject, "START_UP_SECONDS", 0.0)
    status, _, err = check(f"{script('time.sleep(60)')}:collide", "--timeout", 0.2)
    assert status == 2
    assert "loading it did not finish" in err


def test_a_hang_leaves_no_process(check, script):
    path = script(SPAWNS_AND_HANGS)
    assert check(f"{path}:f", "--timeout", 1)[0] == 1
    assert not any(map(is_running, Path(f"{path}.pids").read_text().split()))


@posix_only
def test_being_terminated_leaves_no_process(script):
    path = script(SPAWNS_AND_HANGS)
    pids = Path(f"{path}.pids")
    words = ["-c", "from app.cli import main; main()", "check", f"{path}:f", "--timeout", "30"]
    with subprocess.Popen([sys.executable, *words], cwd=ROOT) as process:
        while not pids.exists() and process.poll() is None:
            time.sleep(0.02)
        process.terminate()
    assert process.returncode == 128 + signal.SIGTERM
    assert not any(map(is_running, pids.read_text().split()))


@pytest.mark.parametrize(
    ("source", "words", "text"),
    [
        ("", [], "give either"),
        ("", ["{}"], "expected FILE.py:FUNCTION"),
        ("", ["{}x:f"], "no such file"),
        ("", ["{}:f"], "mine.py: it has no function named f"),
        ("f = 3", ["{}:f"], "f is not a function"),
        ("def f(:", ["{}:f"], "line 3"),
        ("import missing_module", ["{}:f"], "--python"),
        ("os._exit(4)", ["{}:f"], "exited with status 4 while loading"),
        ("", ["{}:collide", "--python", "{}.missing"], "cannot be started"),
        ("", ["--command", "sepaxis-no-such-program"], "cannot be started"),
        ("", ["--command", " "], "it is empty"),
        ("", ["{}:collide", "--cases", "0"], "a whole number from 1"),
        ("", ["{}:collide", "--tolerance", "nan"], "a number from 0"),
        ("", ["{}:collide", "--kind", "segments", "--circles"], "do not go with"),
        ("", ["{}:collide", "-o", "{}"], "must end in .json"),
    ],
)
def test_bad_usage_gets_one_line(check, script, source, words, text):
    path = script(source)
    status, out, err = check(*(word.format(path) for word in words))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert text in err
