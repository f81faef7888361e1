// Jiugong (MIT licence). Defines <jiugong-puzzle>, and loads the engine that lies beside this file.
(() => {
  if (customElements.get("jiugong-puzzle")) return;

  const BUILD = "%BUILD%";
  const home = /** @type {HTMLScriptElement} */ (document.currentScript).src;

  /** @param {string} url @returns {Promise<EngineScript>} */
  const loadScript = (url) =>
    new Promise((resolve, reject) => {
      const script = Object.assign(document.createElement("script"), { src: url });
      script.onload = () => resolve(script);
      script.onerror = () => reject(new Error(`could not load ${url}`));
      document.head.append(script);
    });

  /** Compiled from bytes, because streaming needs a MIME type that not every server has. @param {string} url */
  async function loadWasm(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`could not load ${url}`);
    return WebAssembly.compile(await response.arrayBuffer());
  }

  /** @param {string} build */
  async function loadBuild(build) {
    const url = new URL(`engine.${build}`, home).href;
    const [script, module] = await Promise.all([loadScript(`${url}.js`), loadWasm(`${url}.wasm`)]);
    if (!script.startEngine) throw new Error(`${url}.js is damaged`);
    return script.startEngine(module);
  }

  /** @type {Promise<Engine> | undefined} */
  let engine;
  const loadEngine = () => {
    engine ??= loadBuild(BUILD);
    return engine;
  };

  class JiugongPuzzle extends HTMLElement {
    #shadow = this.attachShadow({ mode: "open" });

    async connectedCallback() {
      const notice = document.createElement("p");
      this.#shadow.append(Object.assign(document.createElement("slot")), notice);
      try {
        (await loadEngine()).mount(this, this.#shadow);
      } catch {
        notice.role = "alert";
        notice.textContent =
          "Jiugong could not load. Check the connection and reload. 九宫加载失败，请检查网络后刷新。";
      }
    }
  }
  customElements.define("jiugong-puzzle", JiugongPuzzle);
})();
