"""Ten minutes of play, read and scanned: python -m tests.benchmarks.recording_speed

Each run is a process of its own, so that its memory is its own. Times are the processor's.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from app.formats.feed import Feed
from app.formats.long_recording import is_long_recording
from app.scan import Scanner
from tests.benchmarks.memory import peak_megabytes
from tests.scan.engines import Platformer, json_lines, text_log

FRAMES, FRAMES_A_SECOND = 36_000, 60
FORMS = {"JSON Lines": json_lines, "a text log": text_log}


def write_play(path, form="JSON Lines", frames=FRAMES, bug=None):
    """Three movers among 5,000 tiles. `bug` is one of `Platformer`'s."""
    game = Platformer(seed=1, bug=bug, columns=500, rows=10, movers=3)
    with Path(path).open("w", encoding="utf-8") as file:
        file.writelines(FORMS[form](game.level, game.ticks(frames)))


def scan_file(path):

    started = time.process_time()
    assert is_long_recording(path)
    feed = Feed(path)
    feed.read_first_frame()
    feed.recording.scene_at(0)
    first = time.process_time() - started
    scanner = Scanner(feed.recording)
    while not feed.ended:
        feed.read_on()
        scanner.advance()
    return first, time.process_time() - started, peak_megabytes(), len(scanner.events)


def run(form, frames, bug=None):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "play.log"
        write_play(path, form, frames, bug)
        command = [sys.executable, "-m", __spec__.name, str(path)]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def measure():
    played = FRAMES / FRAMES_A_SECOND
    for form in FORMS:
        first, whole, megabytes, events = run(form, FRAMES)
        assert events == 0
        tenth = run(form, FRAMES // 10)[1]
        work = f"Ten minutes as {form}"
        yield f"{work}: the first frame", f"{first:.2f} s", "1 s", first <= 1
        speed = f"{whole:.0f} s, {played / whole:.0f}× as fast as played"
        yield f"{work}: read and scanned", speed, "10×", whole <= played / 10
        yield f"{work}: memory", f"{megabytes:.0f} MB", "500 MB", megabytes <= 500
        yield f"{work}, against one", f"{whole / tenth:.1f}×", "at most 12×", whole <= 12 * tenth
    _, whole, _, events = run("a text log", FRAMES, bug="list order")
    speed = f"{whole:.0f} s, {played / whole:.0f}× as fast as played"
    yield f"Ten minutes with {events:,} seams: read and scanned", speed, "10×", whole <= played / 10


if __name__ == "__main__":
    if len(sys.argv) > 1:
        print(json.dumps(scan_file(Path(sys.argv[1]))))
    else:
        for row in measure():
            print(*row, sep="\t", flush=True)
