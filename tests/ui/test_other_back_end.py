"""The app runs where none of the desktop's libraries can be imported, as in a browser."""

import json
import subprocess
import sys
from pathlib import Path

import app as package

SCRIPT = """
import json, sys
from unittest.mock import Mock

sys.modules.update(dict.fromkeys(["skia", "pyglet", "PIL", "platformdirs", "filelock"]))

from app.render.blind import BlindPainter
from app.render.text import measure_text_with
from app.ui.events import Pointer
from app.ui.workbench import Workbench
from geometry import Vec
from tests.ui.hosts import FakeHost


class Recorder(BlindPainter):
    blind = False

    def __init__(self):
        self.texts, self.loops = [], 0

    def text(self, text, *rest):
        self.texts.append(text)
        return super().text(text, *rest)

    def paths(self, loops, *rest, **options):
        self.loops += len(list(loops))


def frame():
    painter = Recorder()
    bench.tick()
    bench.draw(painter)
    return {"texts": painter.texts, "loops": painter.loops}


measure_text_with(lambda text, font: len(text) * font.size * 0.55)
storage = Mock(load_preferences=lambda: b"")
bench = Workbench(FakeHost(files=None, storage=storage), (1280, 800))
bench.forgiving = False
frames = [frame()]
middle = bench.session.scene.item("A").shape.bounds.center
grab, drop = (Pointer(bench.session.camera.to_screen(at)) for at in (middle, middle + Vec(1, 0)))
bench.press(grab)
bench.move(drop)
bench.release(drop)
frames.append(frame())
bench.session.host.time += 1
bench.tick()
assert storage.write_autosave.called
for key in ("f10", "left", "left", "down", "enter"):
    bench.key(key)
frames.append(frame())
print(json.dumps(frames))
"""


def test_the_workbench_draws_drags_and_teaches_without_the_desktops_libraries():
    root = Path(package.__file__).parent.parent
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root)
    opening, dragged, lesson = json.loads(output)
    assert {"sepaxis", "A and B overlap"} <= set(opening["texts"])
    assert opening["loops"] > 4
    before, after = ({t for t in f["texts"] if t.startswith("MTV ")} for f in (opening, dragged))
    assert before and after != before
    assert any(text.startswith("PAGE 1 OF") for text in lesson["texts"])
