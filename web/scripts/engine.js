// The engine's entry. The same script serves the page and its worker.

/**
 * @param {WebAssembly.Module} module
 * @param {string} scriptUrl Empty if this script is inline.
 * @returns {Promise<Engine>}
 */
async function startEngine(module, scriptUrl) {
  await wasm_bindgen({ module_or_path: module });
  setTimeout(wasm_bindgen.warmUp);

  // A strict policy allows only the script's own URL; another origin allows only a blob.
  const blob = () =>
    URL.createObjectURL(new Blob([`(${wholeEngine})()`], { type: "text/javascript" }));
  const isOwn = scriptUrl.startsWith(`${self.origin}/`);
  const jobs = new Jobs(module, isOwn ? [() => scriptUrl, blob] : [blob]);

  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  return {
    mount(place) {
      place.shadow.adoptedStyleSheets = [sheet];
      return new Host(place, jobs);
    },
    async call(name, options, signal) {
      const call = new wasm_bindgen.Call(name, options);
      try {
        const task = call.task();
        const report = task ? await jobs.finish(task, signal) : new Uint8Array();
        return JSON.parse(call.reply(report) ?? "");
      } finally {
        call.free();
      }
    },
  };
}

if (typeof document === "undefined") {
  serveAsWorker();
} else {
  const script = /** @type {EngineScript} */ (document.currentScript);
  const { src } = script;
  script.startEngine = (module) => startEngine(module, src);
}
