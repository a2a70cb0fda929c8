"""All benchmarks, as a Markdown table: python -m tests.benchmarks [window | geometry]"""

import os
import sys

from tests.window.display import virtual_display


def main(parts):
    rows = []
    if "window" in parts:
        from tests.benchmarks import window_speed

        with virtual_display(window_speed.SIZE) as display:
            os.environ["DISPLAY"] = display
            rows += window_speed.measure()
    if "geometry" in parts:
        from tests.benchmarks import geometry_speed

        rows += geometry_speed.measure()
    print("| Work | Measured | Target | |\n|---|---|---|---|")
    for work, measured, target, met in rows:
        print(f"| {work} | {measured} | {target} | {'met' if met else '**missed**'} |", flush=True)


main(sys.argv[1:] or ["window", "geometry"])
