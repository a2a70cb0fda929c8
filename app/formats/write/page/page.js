// The page's own thread. It starts the worker, passes it the events, paints its frames, and does
// what only it can. It follows replay.js.

const [canvas, keyboard, picker, status] = ["canvas", "textarea", "input", "#status"].map((name) =>
  document.querySelector(name),
);
const app = JSON.parse(document.getElementById("sepaxis-app").textContent);
const PREFIX = `sepaxis ${app.id} `;
// A keyboard on the screen reports Backspace only when there is something to delete.
const FILLER = " ";
let worker;
let claimedKeys = new Set();
let isTyping = false;

const send = (event) => worker.postMessage({ event });
const trouble = (text) => send({ type: "trouble", text });

const ADVICE = {
  network: "the rest could not be downloaded. Check your internet connection, and reload the page.",
  browser: "this browser is too old. Open the page in a newer one.",
  other: "something went wrong. Reload the page to try again.",
};

// The line is for a student, and the details for whoever they ask for help.
function fail(why, kind) {
  const make = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  const details = make("details", why);
  details.prepend(make("summary", "Details"));
  document.body.classList.remove("alive");
  status.className = "failed";
  status.replaceChildren(`This is only a picture, because ${ADVICE[kind] ?? ADVICE.other}`, details);
}

const bytesOf = (base64) =>
  Uint8Array.fromBase64?.(base64) ?? Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));

function unpack(base64) {
  const stream = new Blob([bytesOf(base64)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

async function each(object, load) {
  const entries = Object.entries(object).map(async ([key, value]) => [key, await load(value, key)]);
  return Object.fromEntries(await Promise.all(entries));
}

async function download(hash, name) {
  for (const address of app.runtime.addresses) {
    try {
      const options = { integrity: `sha384-${hash}`, referrerPolicy: "no-referrer" };
      return await (await fetch(address + name, options)).arrayBuffer();
    } catch {
      // The browser does not say whether the network or the check failed.
    }
  }
  throw new Error(
    `Python could not be loaded from ${new URL(app.runtime.addresses[0]).host}. The network is ` +
      `off or blocks it, or ${name} failed its integrity check. A page that is exported to work ` +
      `offline needs no network.`,
    { cause: "network" },
  );
}

function stored() {
  try {
    const own = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(own.map(([key, value]) => [key.slice(PREFIX.length), value]));
  } catch {
    return {};
  }
}

let storageFailed = false;
const ACTIONS = {
  ...KEEPING,
  fail,
  paint(numbers, texts, width, height) {
    if (canvas.width !== width) canvas.width = width;
    if (canvas.height !== height) canvas.height = height;
    replay(contextOf(canvas), numbers, texts);
    worker.postMessage({ painted: true });
  },
  alive() {
    document.body.classList.add("alive");
    // A reload keeps the zoom of a picture that was pinched, and the canvas takes every pinch.
    document.querySelector("meta[name=viewport]").content += ", maximum-scale=1";
    listen();
    if (window === top) keyboard.focus();
  },
  claimKeys: (keys) => (claimedKeys = new Set(keys)),
  show(title, cursor, typing) {
    document.title = title;
    canvas.style.cursor = cursor;
    if (typing === isTyping) return;
    isTyping = typing;
    keyboard.inputMode = typing ? "text" : "none";
  },
  store(key, value) {
    try {
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
    } catch {
      if (!storageFailed && value !== null && key !== "preferences") {
        storageFailed = true;
        trouble("This browser does not keep the page's work, so a reload would lose it.");
      }
    }
  },
  download(name, bytes) {
    const link = document.createElement("a");
    Object.assign(link, { download: name, href: URL.createObjectURL(new Blob([bytes])) }).click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  },
  pick: () => picker.click(),
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // An iframe or a plain http page may have only the old way.
      keyboard.value = text;
      keyboard.select();
      if (!document.execCommand("copy")) trouble("Not copied: the browser does not allow it.");
      keyboard.value = FILLER;
    }
  },
  async copyPicture(png) {
    const type = "image/png";
    try {
      const item = new ClipboardItem({ [type]: new Blob([bytesOf(png)], { type }) });
      await navigator.clipboard.write([item]);
    } catch {
      trouble("Not copied: the browser does not allow it. A screenshot (S) is a download.");
    }
  },
  async readClipboard() {
    worker.postMessage({ clipboard: [await navigator.clipboard?.readText?.().catch(() => {})] });
  },
  fullscreen(on) {
    // Where it is not allowed, Present fills the page.
    if (on) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  },
};

const FIELDS = `type clientX clientY button pointerId pointerType deltaX deltaY deltaMode key code
  shiftKey ctrlKey altKey metaKey`.split(/\s+/);
const pass = (event) => send(Object.fromEntries(FIELDS.map((name) => [name, event[name]])));

function sendSize() {
  const { width, height } = canvas.getBoundingClientRect();
  send({ type: "resize", width, height, pixelRatio: devicePixelRatio });
}

function watchPixelRatio() {
  const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  query.addEventListener("change", () => (sendSize(), watchPixelRatio()), { once: true });
}

async function sendFiles(list, picked) {
  const read = async (file) => [file.name, await file.arrayBuffer()];
  try {
    const files = await Promise.all([...list].map(read));
    const names = files.map(([name]) => name);
    if (files.length) worker.postMessage({ files, event: { type: "files", names, picked } });
  } catch {
    trouble("Not opened: the browser could not read it. It may be a folder.");
  }
}

let lastKey = "";
function onKeyDown(event) {
  const { key, shiftKey } = event;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  const name = (command ? "ctrl+" : "") + (shiftKey ? "shift+" : "") + key.toLowerCase();
  const leaves = key === "Tab" && lastKey === "Escape"; // The keyboard's way out of the app.
  if (key !== "Shift") lastKey = key;
  const isPaste = command && (key.toLowerCase() === "v" || (event.code === "KeyV" && key > "z"));
  const isUnknown = event.isComposing || ["Dead", "Process", "Unidentified"].includes(key);
  if (leaves || isPaste || isUnknown || key === "F11" || key === "F12") return;
  pass(event);
  if (!command || key.length > 1 || key > "z" || claimedKeys.has(name)) event.preventDefault();
}

function onInput(event) {
  if (event.isComposing) return;
  const press = (key) => pass(new KeyboardEvent("keydown", { key }));
  if (!keyboard.value) press("Backspace");
  else if (event.inputType === "insertLineBreak") press("Enter");
  else send({ type: "text", text: keyboard.value.replace(FILLER, "") });
  keyboard.value = FILLER;
}

function listen() {
  const on = (target, names, handler) =>
    names.split(" ").forEach((name) => target.addEventListener(name, handler, { passive: false }));
  keyboard.value = FILLER;
  on(canvas, "pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    keyboard.focus({ preventScroll: true });
  });
  on(canvas, "pointerdown pointermove pointerup pointercancel pointerleave", pass);
  on(canvas, "mousedown contextmenu", (event) => event.preventDefault());
  on(canvas, "wheel", (event) => {
    // In an iframe, the wheel scrolls the page around it until the figure has been clicked.
    if (window !== top && !document.hasFocus()) return;
    event.preventDefault();
    pass(event);
  });
  on(keyboard, "keydown", onKeyDown);
  on(keyboard, "keyup blur", pass);
  on(keyboard, "input compositionend", onInput);
  on(keyboard, "paste", (event) => {
    event.preventDefault();
    send({ type: "paste", text: event.clipboardData.getData("text/plain") });
  });
  on(picker, "change", () => sendFiles(picker.files, true).then(() => (picker.value = "")));
  on(window, "dragover drop", (event) => event.preventDefault());
  on(window, "drop", (event) => sendFiles(event.dataTransfer.files, false));
  on(document, "fullscreenchange", () => document.fullscreenElement || send({ type: "windowed" }));
  new ResizeObserver(sendSize).observe(canvas);
  watchPixelRatio();
}

async function start() {
  status.textContent = "Loading… In a moment, you can drag the shapes.";
  if (!(window.WebAssembly && window.DecompressionStream && window.OffscreenCanvas)) {
    return fail("It needs WebAssembly, DecompressionStream and OffscreenCanvas.", "browser");
  }
  // A page that is opened from disk may start a module worker from a data URL, but not from a blob.
  worker = new Worker(`data:text/javascript,${encodeURIComponent(app.worker)}`, { type: "module" });
  worker.onmessage = ({ data: [action, ...rest] }) => {
    try {
      ACTIONS[action](...rest);
    } catch (error) {
      fail(error.message);
    }
  };
  worker.onerror = (event) => fail(event.message ?? "The browser would not start the app.");
  const { files, hashes, abi } = app.runtime;
  const [runtime, fonts, source] = await Promise.all([
    files ? each(files, unpack) : each(hashes, download),
    each(app.fonts, unpack),
    unpack(app.source.data),
  ]);
  const content = document.getElementById("sepaxis-content").outerHTML;
  await loadFonts(fonts, document.fonts);
  const { sizes } = app.source;
  const boot = { runtime, abi, fonts, source, sizes, content, stored: stored() };
  sendSize();
  worker.postMessage({ boot }, [source, ...Object.values(runtime)]);
}

start().catch((error) => fail(error.message, error.cause));
