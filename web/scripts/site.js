// What only an element that fills a page may touch: the address, storage and the document.

const SETTINGS_KEY = "jiugong";

/** Safari throws after about 100 changes of address in 30 s, so bursts are rationed. */
const ADDRESS_BURST = 35;
const MILLIS_PER_ADDRESS = 500;

// biome-ignore lint/correctness/noUnusedVariables: host.js uses it
class Site {
  /** The link that the address stands for. Undefined until a fragment that was opened is drawn. */
  /** @type {string | undefined} */
  #link;
  #allowance = ADDRESS_BURST;
  #lastWrite = 0;
  #timer = 0;
  #looks = "";

  /**
   * @param {HTMLElement} element
   * @param {wasm_bindgen.Widget} widget
   * @param {AbortSignal} signal
   * @param {string | undefined} link What to show, if not the address.
   */
  constructor(element, widget, signal, link) {
    const open = (fragment = location.hash) => {
      clearTimeout(this.#timer);
      this.#link = fragment === location.hash ? undefined : "";
      widget.open(fragment);
    };
    addEventListener("hashchange", () => open(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    if (parent !== self) this.#serveFrame(element, widget, signal);
    if (this.isWhole) this.#goOffline();
    try {
      if (!this.#isEmbedded) widget.recall(localStorage.getItem(SETTINGS_KEY) ?? "");
    } catch {
      // Without storage, the link and the browser choose the language and the theme.
    }
    open(link);
  }

  get #isEmbedded() {
    return /[#&]embed=(1|true)/.test(location.hash);
  }

  /** Whether this is the site itself, and no part of another page. */
  get isWhole() {
    return parent === self && !this.#isEmbedded;
  }

  /** @param {HTMLElement} element @param {wasm_bindgen.Widget} widget @param {AbortSignal} signal */
  #serveFrame(element, widget, signal) {
    const observer = new ResizeObserver(() => {
      const height = Math.ceil(element.getBoundingClientRect().height);
      parent.postMessage({ type: "jiugong:resize", height }, "*");
      parent.postMessage({ subject: "lti.frameResize", height }, "*");
    });
    observer.observe(element);
    signal.addEventListener("abort", () => observer.disconnect());

    // reveal.js tells a frame when its slide comes and goes.
    const first = location.hash;
    /** @param {MessageEvent} event */
    const onMessage = ({ source, data }) => {
      if (source === parent && data === "slide:stop") widget.pause();
      if (source === parent && data === "slide:start" && /[#&]autoplay=/.test(first))
        widget.open(first);
    };
    addEventListener("message", onMessage, { signal });
  }

  async #goOffline() {
    try {
      if (document.querySelector("link[rel=manifest]"))
        await navigator.serviceWorker.register("offline.js");
    } catch {
      // The site then needs a connection.
    }
  }

  /** @param {string} settings */
  remember(settings) {
    try {
      if (!this.#isEmbedded) localStorage.setItem(SETTINGS_KEY, settings);
    } catch {
      // The address still holds them.
    }
  }

  /** @param {{ link: string, title: string, lang: string, theme: string, paper: string }} state */
  show({ link, title, lang, theme, paper }) {
    // Setting the document's language, even to the same one, makes the browser restyle everything.
    if (this.#looks !== lang + theme) {
      this.#looks = lang + theme;
      document.title = title;
      document.documentElement.lang = lang;
      Object.assign(document.documentElement.style, { colorScheme: theme, background: paper });
    }
    const hasChanged = this.#link !== undefined && this.#link !== link;
    this.#link = link;
    if (hasChanged) this.#writeAddress();
  }

  #writeAddress() {
    clearTimeout(this.#timer);
    const earned = (performance.now() - this.#lastWrite) / MILLIS_PER_ADDRESS;
    const allowance = Math.min(ADDRESS_BURST, this.#allowance + earned);
    if (allowance < 1) {
      this.#timer = setTimeout(() => this.#writeAddress(), (1 - allowance) * MILLIS_PER_ADDRESS);
      return;
    }
    this.#allowance = allowance - 1;
    this.#lastWrite = performance.now();
    try {
      history.replaceState(null, "", `#${this.#link}`);
    } catch {
      // A sandbox may forbid it. Share still gives the link.
    }
  }
}
