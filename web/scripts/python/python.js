// Runs one student's program, test after test, each time as `crates/core/src/grade/run.rs` orders.

import { download, Missing } from "../loader/download.js";
import { Sandbox } from "./sandbox.js";

/** @typedef {(percent: number | undefined) => void} OnLoading Told `undefined` when the loading is over. */

/** `crates/xtask/src/python.rs` puts them in the site. */
const FILES = [
  "worker.js",
  "pyodide.mjs",
  "pyodide-lock.json",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
];
/** About what they come to, for the progress bar. */
const ALL_BYTES = 14.3e6;
const NUMPY = "numpy.zip";
const SECONDS_TO_START = 120;
/** Python stops a program itself, unless that is stuck inside one long operation. */
const SECONDS_OF_GRACE = 10;
/** It counts only the time in which it runs, and on a busy device that is a part of the clock's. */
const MOST_SLOWING = 3;

/**
 * Each file is fetched once for a page. WebKit lets no other origin read a blob, so they are kept as bytes.
 * @type {Map<string, Promise<ArrayBuffer>>}
 */
const downloads = new Map();

/** @param {string} url @param {(bytes: number) => void} [onProgress] */
function fetchOnce(url, onProgress) {
  const file =
    downloads.get(url) ?? download(url, undefined, onProgress).then((it) => it.arrayBuffer());
  downloads.set(url, file);
  file.catch(() => downloads.delete(url));
  return file;
}

export class Python {
  #folder;
  #onLoading;
  /** @type {Sandbox | undefined} */
  #sandbox;
  #hasNumpy = false;
  #isClosed = false;

  /** @param {string} folder The address of Python's files. Empty if there are none. @param {OnLoading} onLoading */
  constructor(folder, onLoading) {
    this.#folder = folder;
    this.#onLoading = onLoading;
  }

  /** Both are JSON. @param {string} order @returns {Promise<string>} */
  async run(order) {
    /** @type {{ source: string, others?: { text: string }[], seconds: number }} */
    const { source, others = [], seconds } = JSON.parse(order);
    const code = [source, ...others.map((it) => it.text)].join("\n");
    const failure = await this.#prepare(/^\s*(import|from)\s.*\bnumpy\b/m.test(code));
    if (failure) return JSON.stringify({ ending: failure });
    const reply = await this.#sandbox?.ask({ order }, MOST_SLOWING * seconds + SECONDS_OF_GRACE);
    if (typeof reply?.run !== "string" || reply.isSpent) this.#discard();
    return typeof reply?.run === "string" ? reply.run : '{"ending":"timeout","has_read":true}';
  }

  close() {
    this.#isClosed = true;
    this.#discard();
  }

  #discard() {
    this.#sandbox?.close();
    this.#sandbox = undefined;
    this.#hasNumpy = false;
  }

  /** Gives the ending that says why it could not. @param {boolean} needsNumpy */
  async #prepare(needsNumpy) {
    if (!this.#folder) return "no-runner";
    if (this.#sandbox && (this.#hasNumpy || !needsNumpy)) return undefined;
    try {
      this.#onLoading(0);
      const wheel = needsNumpy ? fetchOnce(this.#folder + NUMPY) : undefined;
      if (!this.#sandbox && !(await this.#start())) return "no-runner";
      if (wheel && !(await this.#load({ wheel: await wheel }))) return "no-runner";
      this.#hasNumpy = needsNumpy;
      return undefined;
    } catch (error) {
      return error instanceof Missing ? "no-runner" : "no-connection";
    } finally {
      this.#onLoading(undefined);
    }
  }

  async #start() {
    let bytes = 0;
    /** @param {number} more */
    const onProgress = (more) => {
      bytes += more;
      this.#onLoading(Math.min(90, Math.floor((90 * bytes) / ALL_BYTES)));
    };
    const fetched = FILES.map(async (it) => [it, await fetchOnce(this.#folder + it, onProgress)]);
    /** @type {Record<string, ArrayBuffer>} */
    const files = Object.fromEntries(await Promise.all(fetched));
    const script = new TextDecoder().decode(files["worker.js"]);
    if (this.#isClosed) return false;
    this.#onLoading(90);
    this.#sandbox = new Sandbox();
    return (await this.#sandbox.open(script)) && this.#load({ files });
  }

  /** @param {object} message */
  async #load(message) {
    const reply = await this.#sandbox?.ask(message, SECONDS_TO_START);
    if (reply?.error) console.warn(reply.error);
    return reply !== undefined && !reply.error;
  }
}
