"""Connects Python collision code to `sepaxis check`. Copy it and change `collide`.

sepaxis check adapter.py:collide
sepaxis check --command "python adapter.py"
"""

import json
import math
import sys


def collide(a, b):
    """None, or the (dx, dy) that moves a out of b. Both are lists of (x, y).

    Replace the body: build your own shapes from a and b, and call your own code.
    """
    shortest, mtv = math.inf, None
    for polygon in (a, b):
        for (x0, y0), (x1, y1) in zip(polygon, polygon[1:] + polygon[:1], strict=True):
            length = math.hypot(x1 - x0, y1 - y0)
            nx, ny = (y1 - y0) / length, (x0 - x1) / length
            on_a = [x * nx + y * ny for x, y in a]
            on_b = [x * nx + y * ny for x, y in b]
            back, forward = max(on_a) - min(on_b), max(on_b) - min(on_a)
            if min(back, forward) < 0:
                return None
            push = -back if back < forward else forward
            if abs(push) < shortest:
                shortest, mtv = abs(push), (nx * push, ny * push)
    return mtv


if __name__ == "__main__":
    for line in sys.stdin:
        case = json.loads(line)
        print(json.dumps(collide(case["a"], case["b"])), flush=True)
