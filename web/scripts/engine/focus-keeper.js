// Keeps the focus, and the field that has it, where the user left them while the page is redrawn.

const TEXT_FIELDS = "textarea, input[type=text]";

/** The element and its ancestors, nearest first. @param {Element | null} element @returns {HTMLElement[]} */
const lineage = (element) =>
  element instanceof HTMLElement ? [element, ...lineage(element.parentElement)] : [];

export class FocusKeeper {
  #shadow;
  /** During a render: what had the focus before it, and its ancestors. @type {HTMLElement[]} */
  #focused = [];
  /** Where the field or menu with the focus stood on the screen. @type {number | undefined} */
  #top;
  /** What may not shrink while `#typedIn` has the focus. @type {Set<HTMLElement>} */
  #held = new Set();
  /** @type {Element | null} */
  #typedIn = null;

  /** @param {ShadowRoot} shadow */
  constructor(shadow) {
    this.#shadow = shadow;
  }

  before() {
    const control = this.#shadow.activeElement;
    this.#focused = lineage(control);
    const isField = control?.matches(`${TEXT_FIELDS}, select`) && !control.closest("dialog");
    const box = isField ? control?.getBoundingClientRect() : undefined;
    const top = box && box.bottom > 0 && box.top < innerHeight ? box.top : undefined;
    // Scrolling goes by whole pixels, and what it leaves over must not add up.
    if (top === undefined || !(Math.abs(top - (this.#top ?? Number.NaN)) < 1)) this.#top = top;

    if (control !== this.#typedIn) this.#release();
    if (box && control?.matches(TEXT_FIELDS)) this.#hold(box.top);
  }

  after() {
    this.#restore();
    // One removed element would keep its whole view in memory.
    this.#focused = [];
    if (!this.#typedIn?.isConnected) this.#release();
  }

  #restore() {
    const [control] = this.#focused;
    if (!control) return;
    if (!control.isConnected) return this.#rescueFocus();
    if (this.#top === undefined) return;
    // To the nearest pixel, so the field is never more than half of one from its place.
    const shift = Math.round(control.getBoundingClientRect().top - this.#top);
    if (shift === 0) return;
    // The stage has a fixed height, and its settings scroll by themselves.
    if (control.closest(".staged")) return control.closest(".settings")?.scrollBy(0, shift);
    // To scroll that far, the page must reach that far past the foot of the screen.
    const app = [...this.#held].find((block) => block.matches(".app"));
    if (app && shift > 0) {
      const needed = innerHeight - app.getBoundingClientRect().top + shift;
      app.style.minHeight = `${Math.max(Number.parseFloat(app.style.minHeight), needed)}px`;
    }
    scrollBy({ top: shift, behavior: "instant" });
  }

  /**
   * Scrolling makes up for what grows above a field, but cannot go past the ends of the page. So
   * while the user types, neither the page nor anything above the field gets shorter.
   * @param {number} top
   */
  #hold(top) {
    const siblings = this.#focused.flatMap((it) => [...(it.parentElement?.children ?? [])]);
    const above = siblings.filter((sibling) => sibling.getBoundingClientRect().bottom <= top);
    const blocks = [...above, ...this.#focused.filter((it) => it.matches(".app:not(.staged)"))];
    const heights = blocks.map((block) => getComputedStyle(block).height);
    blocks.forEach((block, at) => {
      if (!(block instanceof HTMLElement)) return;
      block.style.minHeight = heights[at];
      this.#held.add(block);
    });
    this.#typedIn = this.#focused[0];
  }

  #release() {
    for (const block of this.#held) block.style.minHeight = "";
    this.#held.clear();
    this.#typedIn = null;
  }

  /** A control that has done its work may go. The focus stays in its place, so Tab goes on from there. */
  #rescueFocus() {
    const survivor = this.#focused.find((element) => element.getClientRects().length > 0);
    if (!survivor || this.#shadow.activeElement) return;
    if (!survivor.hasAttribute("tabindex")) {
      survivor.tabIndex = -1;
      survivor.addEventListener("blur", () => survivor.removeAttribute("tabindex"), { once: true });
    }
    survivor.focus({ preventScroll: true });
  }
}
