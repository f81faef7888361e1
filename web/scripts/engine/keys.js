// Who gets a key: the control that has the focus, the view, or the page that the element is in.

/** Controls that have their own use for any key. */
const OWN_KEYS = "input, textarea, select, dialog, .editor, .viewport, .scroller, .wide";
/** Within a course page, arrow keys are taken only in Search, or while the focus is in one of these. */
const OWN_ARROWS = ".board, [role=tab]";
/** In Search, left and right step from these too. Up and down still work them. */
const STEPPED_FROM = ".search :is(select, .scroller)";
/** These scroll by the Page keys. */
const KEEPS_PAGES = "dialog, .settings, .side-panel, .report";

/** Whether an event began in a match of `selector`, in the same tree. @param {Event} event @param {string} selector */
function isWithin(event, selector) {
  const [target] = event.composedPath();
  return target instanceof Element && target.closest(selector) !== null;
}

/** Left and right open the neighbouring tab. @param {KeyboardEvent} event */
function moveAmongTabs(event) {
  const tab = /** @type {Element} */ (event.composedPath()[0]);
  /** @type {Record<string, Element | null>} */
  const neighbours = { ArrowLeft: tab.previousElementSibling, ArrowRight: tab.nextElementSibling };
  const next = neighbours[event.key];
  if (!(next instanceof HTMLElement)) return false;
  next.focus();
  next.click();
  return true;
}

export class Keys {
  /**
   * Arrows walk along the tabs, and pan the tree, for someone who came there by the Tab key. After
   * a click, Enter or Space, the choice is made and they belong to the view.
   */
  isChoosingTab = true;
  #press;

  /**
   * @param {HTMLElement} root
   * @param {(key: string) => boolean} press Offers a key to the view, and says whether it was used.
   * @param {{ ownsPage: boolean, signal: AbortSignal }} options
   */
  constructor(root, press, { ownsPage, signal }) {
    this.#press = press;
    const passive = { capture: true, passive: true, signal };
    root.addEventListener("pointerdown", () => this.#choose(false), passive);
    /** @param {KeyboardEvent} event */
    const noteKey = ({ key }) => ["Tab", "Enter", " "].includes(key) && this.#choose(key === "Tab");
    document.addEventListener("keydown", noteKey, passive);

    if (ownsPage) document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    else this.#shieldFromHostPage(root, signal);
  }

  /** @param {boolean} isChoosing */
  #choose(isChoosing) {
    this.isChoosingTab = isChoosing;
  }

  /**
   * The host page never hears input that was meant for a control in here, and keeps all the rest.
   * A slide deck would otherwise turn its page at each arrow, letter and swipe.
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  #shieldFromHostPage(root, signal) {
    /** @param {KeyboardEvent} event */
    const onKeyDown = (event) => {
      // `stage/presenter.js` has already taken the Page keys that it wants.
      const isPageKey = event.key.startsWith("Page");
      if (isPageKey && isWithin(event, ".staged") && !isWithin(event, KEEPS_PAGES)) return;
      if (isWithin(event, OWN_ARROWS) || root.querySelector(".search")) this.#onKey(event);
      const isUsed = event.defaultPrevented || ["Enter", " "].includes(event.key);
      if (isUsed || isWithin(event, OWN_KEYS)) event.stopPropagation();
    };
    root.addEventListener("keydown", onKeyDown, { signal });
    /** @param {Event} event */
    const onOtherInput = (event) => {
      if (isWithin(event, `${OWN_KEYS}, ${OWN_ARROWS}, .stepper`)) event.stopPropagation();
    };
    for (const type of ["pointerdown", "touchstart", "keypress"]) {
      root.addEventListener(type, onOtherInput, { passive: true, signal });
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const isChord = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isChord || event.defaultPrevented || event.isComposing) return;
    const isTab = isWithin(event, "[role=tab]");
    const isForView =
      isTab || isWithin(event, ".viewport")
        ? !this.isChoosingTab
        : !isWithin(event, OWN_KEYS) || isWithin(event, STEPPED_FROM);
    const isUsed = (isForView && this.#press(event.key)) || (isTab && moveAmongTabs(event));
    if (isUsed) event.preventDefault();
  }
}
