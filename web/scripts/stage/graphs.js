// What a graph's picture and its editor need after a render.

/** The vertex that a picture is about: the one that the step expands, or else the start. */
const SUBJECTS = [".current", ".at-fault", ".start"];

/** Below this scale, the words in a race's graph cannot be read. */
const LEAST_SCALE = 0.62;

/** In a closed menu, an arrow key would choose the first vertex, and so make an edge. @param {KeyboardEvent} event */
function openMenuOfJoins(event) {
  const { target, key } = event;
  const isJoins =
    target instanceof HTMLSelectElement && target.matches(".selected-part [data-chosen='']");
  if (!isJoins || !key.startsWith("Arrow") || !target.showPicker) return;
  event.preventDefault();
  target.showPicker();
}

/** Keeps the point at which the editor's sheet is held under the pointer. @param {PointerEvent} event */
function pullSheet({ target, isPrimary, clientX, clientY }) {
  const sheet = isPrimary && target instanceof Element && target.closest("[data-grip]");
  if (!(sheet instanceof SVGSVGElement)) return;
  const [x, y] = String(sheet.dataset.grip).split(" ").map(Number);
  const grip = new DOMPoint(x, y).matrixTransform(sheet.getScreenCTM() ?? undefined);
  sheet.parentElement?.scrollBy(grip.x - clientX, grip.y - clientY);
}

export class Graphs {
  #root;
  /** What each picture was last scrolled to. @type {WeakMap<Element, string>} */
  #shown = new WeakMap();
  #wasCostDue = false;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    this.#root = root;
    root.addEventListener("keydown", openMenuOfJoins, { signal });
    root.addEventListener("pointermove", pullSheet, { signal });
  }

  update() {
    for (const picture of this.#root.querySelectorAll(".graph-picture")) this.#follow(picture);
    const sheet = this.#root.querySelector(".graph-sheet");
    if (sheet) this.#followSelection(sheet);
    const cost = this.#root.querySelector(".cost-due input");
    if (cost instanceof HTMLInputElement && !this.#wasCostDue) {
      cost.focus({ preventScroll: true });
      cost.select();
    }
    this.#wasCostDue = cost !== null;
  }

  /** A lane always shows its whole graph, if need be with no words. */
  fitLanes() {
    for (const picture of this.#root.querySelectorAll(".lane .graph-picture")) {
      const scale = picture.querySelector("svg")?.getScreenCTM()?.a ?? 1;
      picture.toggleAttribute("data-wordless", scale < LEAST_SCALE);
    }
  }

  /** The editor opens at the start, and then shows each part that is newly selected. @param {Element} sheet */
  #followSelection(sheet) {
    const subject = sheet.querySelector(this.#shown.has(sheet) ? ".selected" : ".start");
    const name = subject?.getAttribute("aria-label") ?? "";
    if (this.#shown.get(sheet) === name) return;
    this.#shown.set(sheet, name);
    if (!subject) return;
    const [own, outer] = [subject, sheet].map((it) => it.getBoundingClientRect());
    /** @param {"left" | "top"} near @param {"right" | "bottom"} far */
    const shift = (near, far) =>
      Math.min(0, own[near] - outer[near]) + Math.max(0, own[far] - outer[far]);
    sheet.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }

  /** A graph that would be too small to read is scrolled. @param {Element} picture */
  #follow(picture) {
    const subject = SUBJECTS.map((it) => picture.querySelector(it)).find((it) => it);
    const moment = `${subject?.getAttribute("transform")} ${picture.clientWidth}`;
    if (!subject || this.#shown.get(picture) === moment) return;
    this.#shown.set(picture, moment);
    const goal = picture.querySelector(".goal-ring")?.parentElement ?? subject;
    const [own, other, outer] = [subject, goal, picture].map((it) => it.getBoundingClientRect());
    /** To the middle of the subject and the goal, if both fit. @param {"left" | "top"} near @param {"right" | "bottom"} far */
    const shift = (near, far) => {
      const both = [Math.min(own[near], other[near]), Math.max(own[far], other[far])];
      const [from, to] =
        both[1] - both[0] <= outer[far] - outer[near] ? both : [own[near], own[far]];
      return (from + to - outer[near] - outer[far]) / 2;
    };
    picture.scrollBy(shift("left", "right"), shift("top", "bottom"));
  }
}
