// Does for one element what its state asks of the browser. `web/src/platform/host.rs` calls it.

const TOAST_MILLIS = 1600;
/** Controls that have their own use for any key. */
const OWN_KEYS = "input, textarea, select, dialog, .viewport, .scroller, .wide";
/** Within a course page, arrow keys are taken only while the focus is in one of these. */
const OWN_ARROWS = ".board, .stepper, [role=tab]";

/** Whether an event began in a match of `selector`, in the same tree. @param {Event} event @param {string} selector */
function isWithin(event, selector) {
  const [target] = event.composedPath();
  return target instanceof Element && target.closest(selector) !== null;
}

/** Left and right open the neighbouring tab. @param {KeyboardEvent} event */
function moveAmongTabs(event) {
  const tab = /** @type {Element} */ (event.composedPath()[0]);
  const next = { ArrowLeft: tab.previousElementSibling, ArrowRight: tab.nextElementSibling }[
    event.key
  ];
  if (!(next instanceof HTMLElement)) return false;
  next.focus();
  next.click();
  return true;
}

// biome-ignore lint/correctness/noUnusedVariables: engine.js uses it
class Host {
  #element;
  #shadow;
  #jobs;
  #widget;
  #upgrade;
  #isUpgrading = false;
  /** Set if this takes over from an engine that had the focus. */
  #wantsFocus;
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

  /** @type {string | undefined} */
  link;

  /** @param {Place} place @param {Jobs} jobs */
  constructor({ element, shadow, home, link, upgrade, hadFocus }, jobs) {
    this.#element = element;
    this.#shadow = shadow;
    this.#jobs = jobs;
    this.#upgrade = upgrade;
    this.#wantsFocus = hadFocus;
    const { signal } = this.#lifetime;

    const root = document.createElement("div");
    root.className = "root";
    shadow.replaceChildren(root);
    const languages = navigator.languages.join();
    this.#widget = new wasm_bindgen.Widget(
      root,
      this,
      languages,
      Math.random(),
      home.page,
      home.script,
    );

    // When the browser closes a dialog, it puts the focus back where it was.
    root.addEventListener(
      "click",
      ({ target }) => {
        if (target instanceof Element) target.closest(".close-dialog")?.closest("dialog")?.close();
      },
      { signal },
    );
    // Yew holds on to a root for ever, so the root must not hold on to anything.
    signal.addEventListener("abort", () => root.remove());

    acceptFiles(root, signal, (text) => signal.aborted || this.#widget.dropped(text));

    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.addEventListener("change", () => this.#widget.preferDark(dark.matches), { signal });
    this.#widget.preferDark(dark.matches);

    if (element.hasAttribute("page")) {
      this.#site = new Site(element, this.#widget, signal, link);
      document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    } else {
      if (link !== undefined) this.#widget.open(link);
      this.#keepToItself(root);
    }
  }

  /** @param {string[]} options */
  configure(options) {
    this.#widget.configure(options);
  }

  /**
   * The host page never hears input that was meant for a control in here, and keeps all the rest.
   * A slide deck would otherwise turn its page at each arrow, letter and swipe.
   * @param {HTMLElement} root
   */
  #keepToItself(root) {
    const { signal } = this.#lifetime;
    root.addEventListener(
      "keydown",
      (event) => {
        if (isWithin(event, OWN_ARROWS)) this.#onKey(event);
        const isUsed = event.defaultPrevented || ["Enter", " "].includes(event.key);
        if (isUsed || isWithin(event, OWN_KEYS)) event.stopPropagation();
      },
      { signal },
    );
    for (const type of ["pointerdown", "touchstart", "keypress"]) {
      root.addEventListener(
        type,
        (event) => isWithin(event, `${OWN_KEYS}, ${OWN_ARROWS}`) && event.stopPropagation(),
        { passive: true, signal },
      );
    }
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
    const isChord = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isChord || event.defaultPrevented || isWithin(event, OWN_KEYS)) return;
    const isUsed = isWithin(event, "[role=tab]")
      ? moveAmongTabs(event)
      : this.#widget.pressKey(event.key);
    if (isUsed) event.preventDefault();
  }

  async fetchLessons() {
    if (this.#isUpgrading) return;
    this.#isUpgrading = true;
    try {
      await this.#upgrade();
    } catch {
      if (!this.#lifetime.signal.aborted) this.#widget.loadFailed();
    }
    this.#isUpgrading = false;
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
    this.link = link;
    if (tickMillis !== this.#tickMillis) {
      clearInterval(this.#ticker);
      this.#tickMillis = tickMillis;
      let last = performance.now();
      const tick = () => {
        const now = performance.now();
        this.#widget.tick(now - last);
        last = now;
      };
      if (tickMillis > 0) this.#ticker = setInterval(tick, tickMillis);
    }
    for (const dialog of this.#shadow.querySelectorAll("dialog")) {
      if (!dialog.open) dialog.showModal();
    }
    aimCameras(this.#shadow);
    const tab = this.#wantsFocus && this.#shadow.querySelector("[aria-selected=true]");
    if (tab instanceof HTMLElement) tab.focus({ preventScroll: true });
    this.#wantsFocus = false;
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
    });
    // After the render, so that a listener may change or remove the element.
    queueMicrotask(() => this.#element.dispatchEvent(event));
  }

  /** @param {string} name @param {string} text */
  save(name, text) {
    saveFile(name, text);
  }

  awaitFrame() {
    const tell = () => this.#lifetime.signal.aborted || this.#widget.drawn();
    requestAnimationFrame(() => setTimeout(tell));
  }

  print() {
    // Printing stops the page, so it waits until this render is over.
    setTimeout(() => print());
  }

  /** @param {string} id @param {number} top */
  scroll(id, top) {
    this.#shadow.getElementById(id)?.scrollTo({ top });
  }

  /** @param {string} id */
  reveal(id) {
    // Inside another page, this would scroll that page.
    if (this.#site?.isWhole) this.#shadow.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }
}
