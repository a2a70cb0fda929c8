// Replays the draw calls of painter.py on a canvas. The page and the worker both have it.

const FACES = ["regular", "bold", "mono"];
const kept = new Map();
const css = (color, alpha = 1) =>
  `rgba(${color >> 16},${(color >> 8) & 255},${color & 255},${alpha})`;

async function loadFonts(fonts, into) {
  const faces = Object.entries(fonts).map(([face, data]) => new FontFace(`sepaxis ${face}`, data));
  for (const face of faces) into.add(await face.load());
}

const fontOf = (face, size) => `${size}px "sepaxis ${face}", "sepaxis fallback", sans-serif`;

function contextOf(canvas) {
  const c = canvas.getContext("2d");
  c.fontKerning = "none";
  c.textRendering = "geometricPrecision"; // Unhinted widths scale evenly.
  c.lineJoin = "round";
  return c;
}

// Paints the path so far, and begins the next.
function paint(c, [color, alpha, width, dashed]) {
  if (width) {
    const dash = 3 + 2 * width;
    c.strokeStyle = css(color, alpha);
    c.lineWidth = width;
    c.lineCap = width > 1.5 && !dashed ? "round" : "butt";
    c.setLineDash(dashed ? [dash, dash * 0.8] : []);
    c.stroke();
  } else {
    c.fillStyle = css(color, alpha);
    c.fill();
  }
  c.beginPath();
}

// The box with its edges on whole device pixels, as x, y, width and height.
function crisp(c, [left, top, right, bottom]) {
  const { a: scale, e, f } = c.getTransform();
  const snap = (value, offset) => (Math.floor(value * scale + offset + 0.501) - offset) / scale;
  const [x, y] = [snap(left, e), snap(top, f)];
  return [x, y, snap(right, e) - x, snap(bottom, f) - y];
}

// In the order of their codes. `take(n)` gives the next n numbers. A circle and a polyline only add
// to the path, so for them `c` may also be a Path2D.
const DRAW = Object.values({
  place(c, take) {
    const [x, y, scale] = take(3);
    c.save();
    c.transform(scale, 0, 0, scale, x, y);
  },
  clip(c, take) {
    c.save();
    c.rect(...crisp(c, take(4)));
    c.clip();
    c.beginPath();
  },
  restore: (c) => c.restore(),
  fill(c, take) {
    const box = crisp(c, take(4));
    c.fillStyle = css(...take(2));
    c.fillRect(...box);
  },
  rounded(c, take) {
    const [[left, top, right, bottom, radius], ink] = [take(5), take(4)];
    const width = ink[2]; // A stroke lies inside the box.
    const size = [right - left - width, bottom - top - width];
    c.roundRect(left + width / 2, top + width / 2, ...size, Math.max(0, radius));
    paint(c, ink);
  },
  line(c, take) {
    c.moveTo(...take(2));
    c.lineTo(...take(2));
    const [color, alpha, width, dashed] = take(4);
    paint(c, [color, alpha, width || 1 / c.getTransform().a, dashed]);
  },
  circle(c, take) {
    const [x, y, radius] = take(3);
    if (!(radius > 0)) return;
    c.moveTo(x + radius, y);
    c.arc(x, y, radius, 0, 2 * Math.PI);
    c.closePath();
  },
  polyline(c, take) {
    const [count, closed] = take(2);
    const points = take(2 * count);
    for (let at = 0; at < points.length; at += 2) {
      if (at) c.lineTo(points[at], points[at + 1]);
      else c.moveTo(points[0], points[1]);
    }
    if (closed) c.closePath();
  },
  paint: (c, take) => paint(c, take(4)),
  outlines(c, take) {
    const [number, x, y, across, down, color, tint] = take(7);
    const path = new Path2D();
    path.addPath(kept.get(number), new DOMMatrix([across, 0, 0, down, x, y]));
    c.fillStyle = css(color, tint);
    if (tint) c.fill(path);
    c.strokeStyle = css(color);
    c.lineWidth = 1 / c.getTransform().a;
    c.setLineDash([]);
    c.stroke(path);
  },
  text(c, take, texts) {
    const [x, y, face, size, color] = take(5);
    c.font = fontOf(FACES[face], size);
    c.fillStyle = css(color);
    c.fillText(texts.next().value, x, y);
  },
  layer(c, take) {
    const [number, ...place] = take(5);
    c.save();
    c.resetTransform();
    c.imageSmoothingEnabled = false;
    c.drawImage(kept.get(number), ...place);
    c.restore();
  },
});

function replay(c, bytes, lines) {
  const [numbers, texts] = [new Float64Array(bytes.buffer), lines.split("\n").values()];
  let at = 0;
  const take = (count) => numbers.subarray(at, (at += count));
  while (at < numbers.length) DRAW[numbers[at++]](c, take, texts);
  return c;
}

const KEEPING = {
  keepLayer(number, bytes, lines, width, height) {
    kept.set(number, replay(contextOf(new OffscreenCanvas(width, height)), bytes, lines).canvas);
  },
  keepOutlines: (number, bytes, lines) => kept.set(number, replay(new Path2D(), bytes, lines)),
  forget: (number) => kept.delete(number),
};
