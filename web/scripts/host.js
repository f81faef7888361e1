// Does for one element what its state asks of the browser. `web/src/platform/host.rs` calls it.

const TOAST_MILLIS = 1600;

// biome-ignore lint/correctness/noUnusedVariables: engine.js uses it
class Host {
  #element;
  #shadow;
  #jobs;
  #widget;
  /** @type {Site | undefined} */
  #site;
  #lifetime = new AbortController();
  /** @type {Map<number, () => void>} */
  #cancellers = new Map();
  #tickMillis = 0;
  #ticker = 0;
  #toastTimer = 0;
  #theme = "";
  #paper = "";

  /** @param {HTMLElement} element @param {ShadowRoot} shadow @param {Jobs} jobs */
  constructor(element, shadow, jobs) {
    this.#element = element;
    this.#shadow = shadow;
    this.#jobs = jobs;
    const { signal } = this.#lifetime;

    const root = document.createElement("div");
    root.className = "root";
    shadow.replaceChildren(root);
    this.#widget = new wasm_bindgen.Widget(root, this, navigator.languages.join(), Math.random());

    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.addEventListener("change", () => this.#widget.preferDark(dark.matches), { signal });
    this.#widget.preferDark(dark.matches);

    this.#site = new Site();
    this.#site.attach(this.#widget, signal);
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  destroy() {
    this.#lifetime.abort();
    clearInterval(this.#ticker);
    clearTimeout(this.#toastTimer);
    for (const cancel of this.#cancellers.values()) cancel();
    this.#widget.destroy();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const [target] = event.composedPath();
    const hasOwnKeys =
      target instanceof Element && target.closest("input, textarea, select, dialog");
    if (hasOwnKeys || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (this.#widget.pressKey(event.key)) event.preventDefault();
  }

  /**
   * @param {string} link
   * @param {string} title
   * @param {string} lang
   * @param {string} theme
   * @param {number} tickMillis 0 while nothing plays.
   */
  rendered(link, title, lang, theme, tickMillis) {
    if (this.#lifetime.signal.aborted) return;
    if (tickMillis !== this.#tickMillis) {
      clearInterval(this.#ticker);
      this.#tickMillis = tickMillis;
      if (tickMillis > 0) this.#ticker = setInterval(() => this.#widget.tick(), tickMillis);
    }
    for (const dialog of this.#shadow.querySelectorAll("dialog")) {
      if (!dialog.open) dialog.showModal();
    }
    const app = this.#shadow.querySelector(".app");
    if (app && theme !== this.#theme) {
      this.#theme = theme;
      this.#paper = getComputedStyle(app).backgroundColor;
    }
    this.#site?.show({ link, title, lang, theme, paper: this.#paper });
  }

  /** @param {number} id @param {Uint8Array} task */
  run(id, task) {
    if (this.#lifetime.signal.aborted) return;
    const cancel = this.#jobs.run(task, (report, isDone) => {
      if (isDone) this.#cancellers.delete(id);
      this.#widget.report(id, report);
    });
    this.#cancellers.set(id, cancel);
  }

  /** @param {number} id */
  cancel(id) {
    this.#cancellers.get(id)?.();
    this.#cancellers.delete(id);
  }

  /** @param {string} text */
  async copy(text) {
    let refused;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      refused = text;
    }
    if (this.#lifetime.signal.aborted) return;
    clearTimeout(this.#toastTimer);
    this.#widget.copied(refused);
    if (refused === undefined) {
      this.#toastTimer = setTimeout(() => this.#widget.forgetCopy(), TOAST_MILLIS);
    }
  }

  /** @param {string} settings */
  remember(settings) {
    this.#site?.remember(settings);
  }

  /** @param {string} name @param {string} json */
  emit(name, json) {
    const event = new CustomEvent(name, {
      detail: JSON.parse(json),
      bubbles: true,
      composed: true,
    });
    // After the render, so that a listener may change or remove the element.
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }

  /** @param {string} id */
  reveal(id) {
    this.#shadow.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }
}
