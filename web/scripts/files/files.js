// The entry of the part that reads files and writes workbooks. It is loaded as an engine is.

import init, { textOf, workbook } from "jiugong-file-bindings";
import { crashed } from "../engine/crash.js";
import { answerLab, readClass } from "./programming-lab.js";

/** Past the limit by one byte, which is enough to be refused. */
const MOST_BYTES_READ = 16 * 1024 * 1024 + 1;

/** @param {WebAssembly.Module} module @returns {Promise<import("../contract.js").Files>} */
export async function start(module) {
  await init({ module_or_path: module });
  return {
    get isDead() {
      return crashed.aborted;
    },
    async read(file, encoding, lang) {
      // A folder cannot be read, and counts as an empty file.
      const part = file.slice(0, MOST_BYTES_READ);
      const bytes = new Uint8Array(await part.arrayBuffer().catch(() => new ArrayBuffer(0)));
      try {
        return textOf(file instanceof File ? file.name : "", bytes, encoding, lang);
      } catch (error) {
        if (typeof error !== "string") throw error;
        return JSON.parse(error);
      }
    },
    workbook,
    answerLab,
    readClass,
  };
}

export function announce() {
  const script = /** @type {import("../contract.js").EngineScript} */ (document.currentScript);
  script.startEngine = (module) => wholeEngine().start(module, "");
}
