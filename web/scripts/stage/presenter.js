// The full screen, and a clicker's keys, which a slide deck gets back after the last step.

/** @import { Widget } from "jiugong-bindings" */

const FORWARD = ["PageDown", " ", "ArrowRight", "ArrowDown"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
/** What clickers send to darken the screen. */
const BLANK = ["b", "B", "."];
/** These have their own use for the Page keys. */
const SCROLLERS = ".settings, .side-panel, .report";
const OFF_SLIDE = ".reveal section:not(.present), .reveal:is(.overview, .paused)";
const FIELDS = "textarea, input, select, [contenteditable]";

export class Presenter {
  #root;
  #widget;
  #element;
  #ownsPage;
  #isPresenting = false;
  /** A link cannot fill the screen as it opens, but its first key can. */
  #owesFullScreen = false;
  #isFullScreen = false;
  #hasSlidesFocus = false;

  /**
   * @param {HTMLElement} root
   * @param {Widget} widget
   * @param {{ element: HTMLElement, ownsPage: boolean, signal: AbortSignal }} options
   */
  constructor(root, widget, { element, ownsPage, signal }) {
    this.#root = root;
    this.#widget = widget;
    this.#element = element;
    this.#ownsPage = ownsPage;
    // Before any control, and before a deck.
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true, signal });
    /** Firefox presses a button when Space comes up, whatever was done on its way down. @param {KeyboardEvent} event */
    const onKeyUp = (event) => this.#isPresenting && event.key === " " && event.preventDefault();
    root.addEventListener("keyup", onKeyUp, { signal });
    root.addEventListener("click", () => this.#blank(false), { signal });
    signal.addEventListener("abort", () => this.#blank(false));
    if (ownsPage) addEventListener("message", () => this.#followSlide(), { signal });
    // A deck may unload its frame before the message that the slide is over has arrived.
    if (parent !== self) addEventListener("beforeunload", () => this.#holdFocus(false), { signal });
    /** Escape leaves the full screen, and the page never hears that key. */
    const onFullScreen = () => {
      const wasFullScreen = this.#isFullScreen;
      this.#isFullScreen = element.matches(":fullscreen");
      if (wasFullScreen && !this.#isFullScreen && this.#isPresenting) widget.stopPresenting();
    };
    document.addEventListener("fullscreenchange", onFullScreen, { signal });
  }

  /** Call after each render. */
  update() {
    const isPresenting = this.#root.querySelector(".presenting") !== null;
    if (isPresenting !== this.#isPresenting) {
      this.#isPresenting = isPresenting;
      this.#blank(false);
      // An element that its page has set to present stays in its box.
      const isByUser = !this.#element.hasAttribute("present");
      this.#owesFullScreen = isPresenting && this.#ownsPage && parent === self;
      if (isPresenting && isByUser) this.#fillScreen();
      if (!isPresenting && this.#isFullScreen) document.exitFullscreen().catch(() => {});
    }
    this.#followSlide();
  }

  /** Where the full screen is barred, the stage fills the window or its frame. */
  #fillScreen() {
    if (!document.fullscreenEnabled || navigator.userActivation?.isActive === false) return;
    this.#owesFullScreen = false;
    this.#element.requestFullscreen().catch(() => {});
  }

  /** Otherwise it is part of a slide or a course page, and the keys about the screen are that page's. */
  get #hasScreen() {
    return this.#isFullScreen || (this.#ownsPage && parent === self);
  }

  /** @param {boolean} isOn */
  #blank(isOn) {
    if (isOn) this.#widget.pause();
    this.#root.toggleAttribute("data-blank", isOn);
  }

  /** Returns whether the key darkened the screen or brought it back. @param {KeyboardEvent} event @param {Element} target */
  #blanksBy({ key, repeat }, target) {
    const isBlank = this.#root.hasAttribute("data-blank");
    const isTyped = target.matches?.("textarea, input[type=text]");
    const isAsked = this.#isPresenting && this.#hasScreen && BLANK.includes(key) && !isTyped;
    const isWoken = isBlank && key !== "Shift";
    if (!isAsked && !isWoken) return false;
    if (!repeat) this.#blank(!isBlank);
    return true;
  }

  /** A frame hears keys only while it has the focus, so it takes that for as long as its slide is on. */
  #followSlide() {
    const isOn = this.#element.dataset.slide === "slide:start";
    this.#holdFocus(isOn && this.#root.querySelector(".staged") !== null);
  }

  /** @param {boolean} isOn */
  #holdFocus(isOn) {
    if (isOn === this.#hasSlidesFocus) return;
    this.#hasSlidesFocus = isOn;
    if (isOn) focus();
    else if (document.hasFocus()) parent.focus();
  }

  /** Whether keys from outside the element are for it. */
  get #takesOutsideKeys() {
    if (this.#element.closest(".reveal section")) return true;
    if (this.#ownsPage || !this.#isPresenting) return this.#ownsPage;
    const { top, bottom } = this.#element.getBoundingClientRect();
    return top < innerHeight / 2 && bottom > innerHeight / 2;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key } = event;
    const [target] = /** @type {Element[]} */ (event.composedPath());
    const isInside = event.composedPath().includes(this.#element);
    const isChord = event.altKey || event.ctrlKey || event.metaKey || event.isComposing;
    if (isChord || !this.#root.querySelector(".staged") || this.#root.querySelector("dialog"))
      return;
    if (this.#blanksBy(event, target)) {
      event.stopImmediatePropagation();
      return event.preventDefault();
    }
    // A clicker's Play key, which must not reload the page in the middle of a lecture.
    if (key === "F5" && this.#isPresenting && this.#hasScreen) {
      this.#fillScreen();
      return event.preventDefault();
    }
    if (key === "Escape" && this.#isPresenting && (isInside || this.#ownsPage))
      return this.#widget.stopPresenting();
    // The focus can stay in a slide that has gone by.
    if (![...FORWARD, ...BACK].includes(key) || this.#element.closest(OFF_SLIDE)) return;
    const others = key.startsWith("Page") ? FIELDS : `${FIELDS}, button, summary, a`;
    const isInAnother = /** @type {Element} */ (event.target).matches?.("jiugong-puzzle");
    if (!isInside && (!this.#takesOutsideKeys || isInAnother || target.closest?.(others))) return;

    const isDecksFrame = this.#element.dataset.slide !== undefined;
    const isPageKey = key.startsWith("Page") && !(isInside && target.closest(SCROLLERS));
    if (!(isPageKey || this.#isPresenting || (isDecksFrame && !isInside))) return;

    const isForward = FORWARD.includes(key) && !event.shiftKey;
    if (this.#owesFullScreen) this.#fillScreen();
    const hasStepped = this.#widget.pressClicker(isForward);
    if (hasStepped || this.#isFullScreen) event.stopImmediatePropagation();
    // At either end the key is the host's, and must not work the control that has the focus.
    const wouldWorkControl =
      isInside && (this.#isPresenting || target.matches("input, select, .viewport"));
    if (hasStepped || wouldWorkControl) event.preventDefault();
    if (!hasStepped && isDecksFrame && !this.#isFullScreen)
      parent.postMessage(JSON.stringify({ method: isForward ? "next" : "prev" }), "*");
  }
}
