// The worker in which Python runs. It lives inside the sandbox of `sandbox.js`, and is given every file.

import calling from "../../../crates/runner/harness/calling.py";
import describing from "../../../crates/runner/harness/describing.py";
import menus from "../../../crates/runner/harness/menus.py";
import naming from "../../../crates/runner/harness/naming.py";
import project from "../../../crates/runner/harness/project.py";
import running from "../../../crates/runner/harness/running.py";
import streams from "../../../crates/runner/harness/streams.py";
import trying from "../../../crates/runner/harness/trying.py";
import watching from "../../../crates/runner/harness/watching.py";
import { resourceModule } from "./resource.js";

/** @import { PyodideAPI } from "pyodide" */

/** Exhausting the 8-puzzle takes about a third of this. A phone's tab dies not far above it. */
const MOST_BYTES = 512 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const SIGINT = 2;
/** Python looks far oftener. A longer gap is mostly a busy device, and that must not cost a mark. */
const LONGEST_GAP_MILLIS = 2;
const HARNESS = { calling, describing, menus, naming, project, running, streams, trying, watching };

/** @type {PyodideAPI} */
let python;
let millisLeft = Infinity;
let lastLook = 0;
let hasRefusedMemory = false;

const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + Number(pages) * PAGE_BYTES <= MOST_BYTES)
    return grow.call(this, pages);
  hasRefusedMemory = true;
  throw new RangeError("No more memory");
};

/** Python looks at this between instructions. Shared memory is not to be had, so it reads the clock. */
const alarm = {
  get 0() {
    const now = performance.now();
    millisLeft -= Math.min(now - lastLook, LONGEST_GAP_MILLIS);
    lastLook = now;
    if (millisLeft > 0) return 0;
    millisLeft = Infinity;
    return SIGINT;
  },
  set 0(_) {},
};

/** @param {ArrayBuffer} file */
const textOf = (file) => new TextDecoder().decode(file);
/** @param {ArrayBuffer} script */
const importFrom = (script) => import(`data:text/javascript,${encodeURIComponent(textOf(script))}`);

/** @param {Record<string, ArrayBuffer>} files */
async function start(files) {
  // Pyodide fetches two of its files, and nothing can be fetched from here.
  self.fetch = async (url) => {
    const name = String(url).replace(/.*\//, "");
    return new Response(files[name], { headers: { "content-type": "application/wasm" } });
  };
  const { loadPyodide } = await importFrom(files["pyodide.mjs"]);
  python = await loadPyodide({
    indexURL: "python:/",
    createPyodideModule: (await importFrom(files["pyodide.asm.mjs"])).default,
    lockFileContents: textOf(files["pyodide-lock.json"]),
  });
  for (const [name, source] of Object.entries(HARNESS)) python.FS.writeFile(`${name}.py`, source);
  python.registerJsModule(
    "resource",
    resourceModule(() => /** @type {any} */ (python)._module.HEAP8.length),
  );
  python.pyimport("running");
  python.setInterruptBuffer(/** @type {any} */ (alarm));
}

/** @param {ArrayBuffer} wheel */
function addLibrary(wheel) {
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  python.unpackArchive(wheel, "zip", { extractDir });
  python.runPython("import importlib; importlib.invalidate_caches(); import numpy");
}

/** `isSpent` if this Python must not be used again. @param {string} order */
function run(order) {
  /** @param {number} seconds */
  const setAlarm = (seconds) => {
    millisLeft = seconds ? 1000 * seconds : Infinity;
  };
  try {
    return { run: python.pyimport("running").run(order, setAlarm), isSpent: hasRefusedMemory };
  } catch (error) {
    const ending = hasRefusedMemory ? "out-of-memory" : "crash";
    return { run: JSON.stringify({ ending, error: String(error).slice(-400) }), isSpent: true };
  }
}

self.onmessage = ({ ports: [port] }) => {
  port.onmessage = async ({ data }) => {
    try {
      if (data.files) await start(data.files);
      if (data.wheel) addLibrary(data.wheel);
      port.postMessage(data.order ? run(data.order) : {});
    } catch (error) {
      port.postMessage({ error: String(error) });
    }
  };
  port.postMessage({});
};
