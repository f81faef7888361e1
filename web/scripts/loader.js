// Jiugong (MIT licence). Defines <jiugong-puzzle> and the global Jiugong, and loads the engine that
// lies beside this file when one of them is first used.
(() => {
  if (customElements.get("jiugong-puzzle")) return;

  const BUILD = "%BUILD%";
  /** Changing these leaves the replay where it is. */
  const LOOKS = "lang theme views embed speed letters".split(" ");
  const PUZZLE = [
    ..."start goal played preset algorithm heuristic weight order goal-test ties".split(" "),
    ..."time-limit task algorithms heuristics depths count seed metric boards answer".split(" "),
  ];
  const CUES = "view step autoplay".split(" ");
  const SWITCHES = ["autoplay", "embed"];

  const thisScript = document.currentScript ?? document.querySelector('script[src*="jiugong.js"]');
  const script = /** @type {HTMLScriptElement} */ (thisScript).src;
  const thisPage = () => location.href.replace(/#.*/, "");

  /** @param {string} url @returns {Promise<EngineScript>} */
  const loadScript = (url) =>
    new Promise((resolve, reject) => {
      const element = Object.assign(document.createElement("script"), { src: url });
      element.onload = () => resolve(element);
      element.onerror = () => reject(new Error(`Jiugong could not load ${url}`));
      document.head.append(element);
    });

  /** @param {string} url @param {RequestCache} [cache] */
  async function download(url, cache) {
    const response = await fetch(url, { cache });
    if (!response.ok) throw new Error(`Jiugong could not load ${url}`);
    return response;
  }

  /**
   * It compiles bytes, because streaming needs a MIME type that not every server has.
   * @param {EngineScript} element
   * @param {BufferSource} wasm
   */
  async function start(element, wasm) {
    if (!element.startEngine) throw new Error("Jiugong's engine is damaged");
    return element.startEngine(await WebAssembly.compile(wasm));
  }

  /** @typedef {"solve" | "lessons"} Part The engine for Solve alone, or the one with every view. */

  /** @param {string} build @param {Part} part */
  async function loadBuild(build, part) {
    const url = new URL(`engine.${build}.${part}`, script).href;
    const wasm = download(`${url}.wasm`).then((response) => response.arrayBuffer());
    return start(...(await Promise.all([loadScript(`${url}.js`), wasm])));
  }

  /** @param {Part} part */
  async function loadEngine(part) {
    /** @type {EngineScript | null} */
    const inline = document.querySelector("script[data-jiugong-wasm]");
    if (inline)
      return start(
        inline,
        Uint8Array.from(atob(inline.dataset.jiugongWasm ?? ""), (byte) => byte.charCodeAt(0)),
      );
    try {
      return await loadBuild(BUILD, part);
    } catch (error) {
      // This file may have come from a cache after an update removed its engine.
      const newest = (await (await download(script, "reload")).text()).match(
        /BUILD = "(\w+)"/,
      )?.[1];
      if (!newest || newest === BUILD) throw error;
      return loadBuild(newest, part);
    }
  }

  /** @type {{ [part in Part]?: Promise<Engine> }} */
  const engines = {};
  /** @param {Part} needed */
  function engine(needed) {
    const part = engines.lessons || !script ? "lessons" : needed;
    engines[part] ??= loadEngine(part).catch((error) => {
      delete engines[part];
      throw error;
    });
    return engines[part];
  }

  /** @param {string} tag @param {string} style @param {(Node | string)[]} children */
  function styled(tag, style, ...children) {
    const element = document.createElement(tag);
    element.style.cssText = style;
    element.append(...children);
    return element;
  }

  /** A board to look at while the engine loads. @param {string | null} start */
  function waitingBoard(start) {
    const tile = "display:grid;place-items:center;border-radius:14px;background:#8882";
    const cells = [...(start?.match(/^\d{9}$/)?.[0] ?? "413726580")];
    const board = styled(
      "div",
      "display:grid;grid-template:repeat(3,1fr)/repeat(3,1fr);gap:8px;width:264px;height:264px;margin:96px auto 24px;font:40px system-ui,sans-serif",
      ...cells.map((cell) => (cell === "0" ? styled("b", "") : styled("b", tile, cell))),
    );
    return Object.assign(board, { role: "img", ariaLabel: "Loading 正在加载" });
  }

  class JiugongPuzzle extends HTMLElement {
    static observedAttributes = [...LOOKS, ...PUZZLE, ...CUES];

    #shadow = this.attachShadow({ mode: "open" });
    /** @type {Mounted | undefined} */
    #mounted;
    /** What was on screen when it left the page, for when it is put back. @type {string | undefined} */
    #link;
    /** Attributes that the engine has not been told of. @type {Set<string>} */
    #changed = new Set();

    async connectedCallback() {
      const fragment =
        this.#link ?? (this.hasAttribute("page") ? location.hash.slice(1) : undefined);
      /** @param {string} name */
      const option = (name) =>
        fragment === undefined ? this.getAttribute(name) : new URLSearchParams(fragment).get(name);
      const first = option("start");
      if (this.#link === undefined) this.#shadow.replaceChildren(waitingBoard(first));
      try {
        const loaded = await engine(
          (option("view") || option("views") || "solve").startsWith("solve") ? "solve" : "lessons",
        );
        if (this.isConnected && !this.#mounted) this.#mount(loaded, false);
      } catch (error) {
        console.warn(error);
        const words =
          "Jiugong could not load. Check the connection and reload. 九宫加载失败，请检查网络后刷新。";
        const notice = styled("p", "padding:0 16px;text-align:center", words);
        this.#shadow.replaceChildren(waitingBoard(first), Object.assign(notice, { role: "alert" }));
      }
    }

    /** @param {Engine} loaded @param {boolean} hadFocus */
    #mount(loaded, hadFocus) {
      const upgrade = async () => {
        const larger = await engine("lessons");
        if (this.#mounted !== mounted) return;
        const hasFocus = this.matches(":focus-within");
        this.disconnectedCallback();
        this.#mount(larger, hasFocus);
      };
      const page =
        this.hasAttribute("page") || !script ? thisPage() : new URL("index.html", script).href;
      const mounted = loaded.mount({
        element: this,
        shadow: this.#shadow,
        home: { page, script },
        link: this.#link,
        hadFocus,
        upgrade,
      });
      this.#mounted = mounted;
      this.#passOnChanges();
    }

    disconnectedCallback() {
      this.#link = this.#mounted?.link ?? this.#link;
      // One that never drew has kept nothing, so it must be told everything again.
      if (this.#link === undefined) this.#changed = new Set(JiugongPuzzle.observedAttributes);
      this.#mounted?.destroy();
      this.#mounted = undefined;
    }

    /** @param {string} name */
    attributeChangedCallback(name) {
      this.#changed.add(name);
      // Attributes set together are applied together.
      queueMicrotask(() => this.#passOnChanges());
    }

    #passOnChanges() {
      if (!this.#mounted || this.#changed.size === 0) return;
      if (PUZZLE.some((name) => this.#changed.has(name))) this.#changed.add("step").add("autoplay");
      /** @param {string} name */
      const value = (name) => {
        const text = this.getAttribute(name);
        return SWITCHES.includes(name) && (text === "" || text === name) ? "1" : (text ?? "");
      };
      this.#mounted.configure([...this.#changed].flatMap((name) => [name, value(name)]));
      this.#changed.clear();
    }
  }

  /** Arrays become text such as `[[1,2],[3,0]]`, which the board reader takes. @param {unknown} value @returns {string} */
  function asText(value) {
    const isList = Array.isArray(value) || ArrayBuffer.isView(value);
    if (!isList) return typeof value === "object" && value !== null ? "{}" : String(value);
    return `[${Array.from(/** @type {ArrayLike<unknown>} */ (value), asText)}]`;
  }

  /** @param {string} name */
  const api =
    (name) =>
    /** @param {Jiugong.Puzzle} request @param {{ signal?: AbortSignal }} [options] */
    async (request, options) => {
      const { signal = options?.signal, ...rest } = Object(
        typeof request === "string" ? { start: request } : request,
      );
      signal?.throwIfAborted();
      const given = Object.entries(rest).filter(
        ([, value]) => value !== undefined && value !== null,
      );
      return (await engine(name === "solve" ? "solve" : "lessons")).call(
        name,
        given.flatMap(([key, value]) => [key, asText(value)]),
        signal,
      );
    };

  Object.assign(globalThis, { Jiugong: { solve: api("solve"), check: api("check") } });
  customElements.define("jiugong-puzzle", JiugongPuzzle);
})();
