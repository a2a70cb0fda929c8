// The worker. It starts Python, and calls the app's Tab with the events. It follows easel.js.

const events = [];
const canSuspend = "Suspending" in WebAssembly;
let tab;
let wakeUp = () => {};
let isDue = true;
let gotClipboard = () => {};

// Unlike setTimeout, a message lets other events in without a delay of its own.
const turns = new MessageChannel();
const waitingForTurn = [];
turns.port1.onmessage = () => waitingForTurn.shift()();
const sleep = (seconds) =>
  new Promise((resolve) => {
    if (seconds > 0) return setTimeout(resolve, seconds * 1000);
    waitingForTurn.push(resolve);
    turns.port2.postMessage(null);
  });

const call = (method, ...rest) => (canSuspend ? method.callPromising(...rest) : method(...rest));

function crash(error) {
  console.error(error);
  const why = String(error.message ?? error).trim().split("\n").at(-1);
  postMessage(["fail", `the app stopped (${why}). Reload to try again.`]);
}

// app/ui/browser/bridge.py describes this.
const bridge = {
  can_suspend: canSuspend,
  sleep,
  post: (message) => postMessage(JSON.parse(message)),
  download: (path) => postMessage(["download", path.split("/").at(-1), pyodide.FS.readFile(path)]),
  wake() {
    isDue = true;
    wakeUp();
  },
  spawn: () => void sleep(0).then(() => call(tab.runJob)).catch(crash),
  read_clipboard() {
    gotClipboard();
    postMessage(["readClipboard"]);
    return new Promise((resolve) => (gotClipboard = resolve));
  },
};

async function startPython(runtime, abi) {
  const load = (name) =>
    import(URL.createObjectURL(new Blob([runtime[name]], { type: "text/javascript" })));
  // Pyodide gets its files from memory, where they have been checked, and can fetch nothing else.
  globalThis.fetch = async (address) => {
    const file = runtime[String(address).split("/").at(-1)];
    const headers = { "Content-Type": "application/wasm" };
    return new Response(file, { status: file ? 200 : 404, headers });
  };
  const [loader, module] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  return loader.loadPyodide({
    indexURL: "https://pyodide.invalid/",
    createPyodideModule: module.default,
    lockFileContents: { info: { abi_version: abi }, packages: {} },
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
}

function write(path, bytes) {
  pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  pyodide.FS.writeFile(path, bytes, { canOwn: true });
}

function filesIn(source, sizes) {
  const files = new Map();
  let start = 0;
  for (const [name, size] of Object.entries(sizes)) {
    files.set(name, new Uint8Array(source, start, size));
    start += size;
  }
  return files;
}

// It follows importer.py. Collecting garbage among the imports would only slow the start.
const IMPORTS = `
import gc, json, os, sys
sys.meta_path.insert(0, Importer(source.to_bytes(), json.loads(sizes), os.getcwd()))
del source, sizes
gc.disable()
from app.ui.browser.tab import Tab
gc.enable()
`;

async function boot({ runtime, abi, fonts, source, sizes, content, stored }) {
  const files = filesIn(source, sizes);
  await loadFonts(fonts, self.fonts);
  globalThis.pyodide = await startPython(runtime, abi);
  performance.mark("python");
  const home = pyodide.FS.cwd();
  for (const [name, bytes] of files) if (!name.endsWith(".py")) write(`${home}/${name}`, bytes);
  pyodide.globals.set("source", source);
  pyodide.globals.set("sizes", JSON.stringify(sizes));
  pyodide.runPython(new TextDecoder().decode(files.get("app/ui/browser/importer.py")));
  pyodide.runPython(IMPORTS);
  const app = pyodide.globals.get("Tab")(bridge, makeEasel(), JSON.stringify(stored));
  pyodide.globals.set("tab", app);
  tab = { app, step: app.step, runJob: app.run_job };
  await call(app.open, content);
  let wait = await step();
  await paintedAllBut(0);
  performance.mark("alive");
  postMessage(["alive"]);
  for (;;) {
    await due(wait);
    wait = await step();
  }
}

function step() {
  isDue = false;
  return call(tab.step, JSON.stringify(events.splice(0)));
}

// Waits for an event, a job's report or the time, and then lets in the events that have queued up.
async function due(wait) {
  await paintedAllBut(1);
  await sleep(0);
  if (!canSuspend && !events.length && tab.app.has_time_for_a_job) tab.runJob();
  if (isDue || wait === 0) return;
  let timer;
  await new Promise((resolve) => {
    wakeUp = resolve;
    if (wait !== undefined) timer = setTimeout(resolve, Math.ceil(wait * 1000));
  });
  clearTimeout(timer);
  await sleep(0);
}

// Of a pointer's moves that wait in a row, only the last matters. The rest would delay the frame.
function enqueue(event) {
  const isMove = (one) => one.type === "pointermove";
  const row = events.findLastIndex((one) => !isMove(one)) + 1;
  const older = events.findIndex((one, index) => index >= row && one.pointerId === event.pointerId);
  if (isMove(event) && older >= 0) events[older] = event;
  else events.push(event);
}

onmessage = ({ data }) => {
  if (data.boot) boot(data.boot).catch(crash);
  if (data.clipboard) gotClipboard(data.clipboard[0]);
  for (const [name, bytes] of data.files ?? []) write(`/Uploads/${name}`, new Uint8Array(bytes));
  if (data.event) {
    enqueue(data.event);
    bridge.wake();
  }
};

//# sourceURL=worker.js
