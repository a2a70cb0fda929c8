// The worker's side of the canvas, which easel.py describes. It follows replay.js.
// The page's own thread paints a frame, while Python is already at work on the next.

let unpainted = 0;
let onPainted = () => {};

addEventListener("message", ({ data }) => {
  if (data.painted) onPainted(--unpainted);
});

// Without this, a slow canvas would fall ever further behind the pointer.
async function paintedAllBut(frames) {
  while (unpainted > frames) await new Promise((resolve) => (onPainted = resolve));
}

function makeEasel() {
  const ruler = contextOf(new OffscreenCanvas(1, 1));
  const onBothThreads = (action, ...rest) => {
    KEEPING[action](...rest);
    postMessage([action, ...rest]);
  };
  return {
    measure(text, face) {
      ruler.font = fontOf(face, 200);
      return ruler.measureText(text).width / 200;
    },
    show(numbers, ...rest) {
      unpainted++;
      postMessage(["paint", numbers.toJs(), ...rest]);
    },
    pixels(numbers, texts, width, height) {
      const c = replay(contextOf(new OffscreenCanvas(width, height)), numbers.toJs(), texts);
      return c.getImageData(0, 0, width, height).data;
    },
    keep_layer: (number, numbers, ...rest) =>
      postMessage(["keepLayer", number, numbers.toJs(), ...rest]),
    keep_outlines: (number, numbers, texts) =>
      onBothThreads("keepOutlines", number, numbers.toJs(), texts),
    forget: (number) => onBothThreads("forget", number),
  };
}
