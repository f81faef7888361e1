// The entry of the part that writes Word files and SCORM packages. It is loaded as an engine is, but has no
// wasm. The same script serves the page and its worker.

import { canDrawOffPage } from "./drawing.js";
import { scorm } from "./package.js";

/** @import { Documents, Order, Painter, Report } from "./report.js" */

/** A browser that kills a worker says nothing. */
const MOST_MILLIS = 60_000;

/** Even to set the library up takes a phone several frames, so that is left until it is used. @param {Order} order */
const write = async (order) => (await import("./word.js")).word(order);

/**
 * Only a page can lay a figure out. It does one at a time, so that it can answer in between.
 * @param {Report} report @param {Painter} painter
 */
async function picturesOf({ blocks }, painter) {
  const pictures = [];
  for (const block of blocks) {
    if (block.kind !== "figure") continue;
    await new Promise((resolve) => setTimeout(resolve));
    pictures.push(canDrawOffPage() ? painter.layOut(block.svg) : await painter.png(block.svg));
  }
  return pictures;
}

/** It rejects where such a worker is barred. @param {string} url @param {Order} order @returns {Promise<Blob>} */
async function writeInWorker(url, order) {
  const worker = new Worker(url);
  let timer;
  try {
    return await new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data instanceof Blob ? resolve(data) : reject(data));
      worker.onerror = (event) => {
        event.preventDefault();
        reject(event.message);
      };
      timer = setTimeout(reject, MOST_MILLIS);
      worker.postMessage(order);
    });
  } finally {
    clearTimeout(timer);
    worker.terminate();
  }
}

/**
 * @param {unknown} _module
 * @param {string} scriptUrl Empty if this script has no file of its own.
 * @returns {Promise<Documents>}
 */
export async function start(_module, scriptUrl) {
  // A strict policy allows only the script's own URL; another origin allows only a blob.
  const blob = new Blob([`(${wholeEngine})().announce()`], { type: "text/javascript" });
  const own = scriptUrl.startsWith(`${self.origin}/`) ? [scriptUrl] : [];
  const workerUrls = [...own, URL.createObjectURL(blob)];
  return {
    scorm,
    async word(report, painter) {
      const order = { report, pictures: await picturesOf(report, painter) };
      for (const url of workerUrls) {
        const file = await writeInWorker(url, order).catch(() => undefined);
        if (file) return file;
      }
      return write(order);
    },
  };
}

export function announce() {
  if (typeof document === "undefined") {
    self.onmessage = async ({ data }) => self.postMessage(await write(data).catch(String));
    return;
  }
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  Object.assign(script, { startEngine: () => start(undefined, script.src) });
}
