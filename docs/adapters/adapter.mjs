// Connects JavaScript collision code to `sepaxis check`. Copy it and change `collide`.
//
//   sepaxis check --command "node adapter.mjs"

import { createInterface } from "node:readline";

// null, or the [dx, dy] that moves a out of b. Both are arrays of [x, y].
// Replace the body: build your own shapes from a and b, and call your own code.
function collide(a, b) {
  let shortest = Infinity;
  let mtv = null;
  for (const polygon of [a, b]) {
    for (const [i, [x0, y0]] of polygon.entries()) {
      const [x1, y1] = polygon[(i + 1) % polygon.length];
      const length = Math.hypot(x1 - x0, y1 - y0);
      const [nx, ny] = [(y1 - y0) / length, (x0 - x1) / length];
      const [onA, onB] = [a, b].map((shape) => shape.map(([x, y]) => x * nx + y * ny));
      const back = Math.max(...onA) - Math.min(...onB);
      const forward = Math.max(...onB) - Math.min(...onA);
      if (Math.min(back, forward) < 0) return null;
      const push = back < forward ? -back : forward;
      if (Math.abs(push) < shortest) [shortest, mtv] = [Math.abs(push), [nx * push, ny * push]];
    }
  }
  return mtv;
}

for await (const line of createInterface({ input: process.stdin })) {
  const { a, b } = JSON.parse(line);
  console.log(JSON.stringify(collide(a, b) ?? null));
}
