"""The command line on the worst inputs inside the limits, with 1 GB of address space. POSIX only.

Run `python -m tests.benchmarks.large_inputs`. Times are the command's processor time.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from app.document.scene import Item, Scene
from app.formats import scene_json
from tests.geometry.crowds import diagonals, pile

MEMORY = 1 << 30
SECONDS = 20


def scene_text(shapes):
    return scene_json.dumps(Scene(tuple(Item(f"s{n}", shape) for n, shape in enumerate(shapes))))


def long_log():
    noise = "2024-05-01 12:00:01.337 INFO renderer: frame presented in 16 ms, queue empty\n"
    half = noise * (7_500_000 // len(noise))
    return half + "player=[(0,0),(4,0),(4,4),(0,4)] wall=[(3,1),(8,1),(8,3),(3,3)]\n" + half


def row(work, arguments, status, expected):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        [sys.executable, "-m", "app", *map(str, arguments)],
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY)),
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    right = done.returncode == status and expected in done.stdout + done.stderr
    measured = f"{seconds:.1f} s" if right else f"failed: {done.stderr[-200:]!r}"
    return work, measured, f"{SECONDS} s in 1 GB", right and seconds <= SECONDS


def measure():
    with tempfile.TemporaryDirectory() as folder:
        piled, slanted, log, png = (Path(folder, n) for n in ("a.json", "b.json", "c.log", "d.png"))
        piled.write_text(scene_text(pile(10_000)))
        slanted.write_text(scene_text(diagonals(10_000)))
        log.write_text(long_log())
        return [
            row("Refuse 10,000 octagons that all overlap", ["solve", piled], 2, "--focus-only"),
            row("Solve 10,000 long diagonal segments", ["solve", slanted], 0, "s0 and s1"),
            row("Export them as a PNG", ["export", slanted, "-o", png], 0, ""),
            row("Solve a 15 MB log", ["solve", log], 0, "player and wall overlap"),
        ]


if __name__ == "__main__":
    for result in measure():
        print(*result, sep=" | ")
