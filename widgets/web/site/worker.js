// Starts Pyodide, and passes messages to site/host.py and its frames back.

import { afresh, unpacked } from "./parts.js";

const NOWHERE = "https://parts.invalid/"; // never asked: `fetch` below answers for it
const PAGE_BYTES = 65536;

function fail(error, isDownload = false) {
  console.error(error);
  postMessage({ failure: isDownload ? "download" : "python" });
}

function download({ parts, sizes, tries }) {
  const total = sizes.wasm + sizes.core + 1; // the last byte stands for the scripts
  let loaded = 0;
  const counted = (bytes) => postMessage({ share: (loaded += bytes) / total });
  const part = (name) => unpacked(parts[name], tries ? "no-cache" : undefined, counted);
  return Promise.all([
    import(afresh(parts.loader, tries)),
    import(afresh(parts.runtime, tries)),
    WebAssembly.compileStreaming(part("wasm")),
    part("core").then((response) => response.blob()),
    parts.snapshot && part("snapshot").then((response) => response.arrayBuffer()),
  ]);
}

async function start(settings) {
  // Pyodide only logs a download or a module that fails, and then waits for ever.
  const got = await download(settings).catch((error) => {
    fail(error, !(error instanceof WebAssembly.CompileError || error instanceof ReferenceError));
    return new Promise(() => {}); // the page ends this worker
  });
  const [{ loadPyodide }, runtime, wasm, core, snapshot] = got;
  postMessage({ share: 1 });
  const snapshotBytes = snapshot?.byteLength ?? 0; // so that the function below does not hold it
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(wasm, imports).catch(fail);
    // Pyodide makes no room for a snapshot that is larger than its first memory.
    const { memory } = instance.exports;
    const lacking = snapshotBytes - memory.buffer.byteLength;
    if (lacking > 0) memory.grow(Math.ceil(lacking / PAGE_BYTES));
    return { instance, module: wasm };
  };
  self.fetch = async () => new Response(core);

  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    createPyodideModule: runtime.default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    _loadSnapshot: snapshot,
  });
  const post = (frame) => postMessage({ frame });
  const fetchLate = (name) => fetchNow(settings.parts[name]);
  const host = pyodide.pyimport("stonehenge_widgets.site.host");
  return host.start(post, fetchLate, JSON.stringify(settings.late));
}

const asked = new Set();

/** Python's `import` cannot wait for a promise. Only this worker stands still meanwhile. */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  postMessage({ isFetching: true });
  try {
    request.open("GET", afresh(address, asked.has(address)), false);
    asked.add(address);
    request.responseType = "arraybuffer";
    request.send();
    return new Uint8Array(request.response);
  } catch {
    return new Uint8Array();
  } finally {
    setTimeout(() => postMessage({ isFetching: false })); // once it is imported too
  }
}

let receive;

async function handle({ settings, message, file }) {
  if (settings) receive = await start(settings);
  if (message) await receive(JSON.stringify(message), file && new Uint8Array(file));
  else postMessage({ isReady: true });
}

let turn = Promise.resolve();
onmessage = ({ data }) => (turn = turn.then(() => handle(data)).catch(fail));
