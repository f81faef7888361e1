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

  /** @param {wasm_bindgen.Widget} widget @param {AbortSignal} signal */
  attach(widget, signal) {
    const open = () => {
      clearTimeout(this.#timer);
      this.#link = undefined;
      widget.open(location.hash);
    };
    addEventListener("hashchange", open, { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
    try {
      widget.recall(localStorage.getItem(SETTINGS_KEY) ?? "");
    } catch {
      // Without storage, the link and the browser choose the language and the theme.
    }
    open();
  }

  /** @param {string} settings */
  remember(settings) {
    try {
      localStorage.setItem(SETTINGS_KEY, settings);
    } catch {
      // The address still holds them.
    }
  }

  /** @param {{ link: string, title: string, lang: string, theme: string, paper: string }} state */
  show({ link, title, lang, theme, paper }) {
    document.title = title;
    document.documentElement.lang = lang;
    Object.assign(document.documentElement.style, { colorScheme: theme, background: paper });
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
