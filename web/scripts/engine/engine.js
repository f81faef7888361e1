// The engine's entry. The same script serves the page and its worker.

import init, { Call, warmUp } from "jiugong-bindings";
import { crashed } from "./crash.js";
import { Host } from "./host.js";
import { Jobs } from "./jobs.js";
import { lessons } from "./lessons.js";
import { serveAsWorker } from "./worker.js";

/**
 * @param {WebAssembly.Module} module
 * @param {string} scriptUrl Empty if this script has no file of its own.
 * @returns {Promise<import("../contract.js").Engine>}
 */
export async function start(module, scriptUrl) {
  await init({ module_or_path: module });
  setTimeout(warmUp);

  // A strict policy allows only the script's own URL; another origin allows only a blob.
  const blob = () =>
    URL.createObjectURL(new Blob([`(${wholeEngine})().announce()`], { type: "text/javascript" }));
  const isOwn = scriptUrl.startsWith(`${self.origin}/`);
  const python = lessons?.pythonFolder(scriptUrl) ?? "";
  const jobs = new Jobs(module, isOwn ? [() => scriptUrl, blob] : [blob], python);

  return {
    part: PART,
    get isDead() {
      return crashed.aborted;
    },
    mount: (place) => new Host(place, jobs),
    run: (task, listeners) => jobs.run(task, listeners),
    async call(name, options, signal) {
      const call = new Call(name, options);
      try {
        if (call.needsLessons()) return undefined;
        const report = await jobs.finish(call.task(), signal);
        return JSON.parse(call.reply(report) ?? "");
      } finally {
        call.free();
      }
    },
  };
}

/** What the script does on being loaded. Each start gets a new engine, as one after a crash must. */
export function announce() {
  if (typeof document === "undefined") return serveAsWorker();
  const script = /** @type {import("../contract.js").EngineScript} */ (document.currentScript);
  script.startEngine = (module) => wholeEngine().start(module, script.src);
}
