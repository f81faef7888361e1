// The two ways to look at a tree. Each sizes the content of the scrolling viewport for a zoom.

import { MARGIN } from "./dots.js";

/** @import { Dots, Projection } from "./dots.js" */
/** @typedef {{ width: number, height: number }} Size */

/** Smaller boards than this cannot be read, and become dots. */
export const LEAST_ZOOM = 0.4;
/** A board that was due is brought into sight only if that leaves the boards this large. */
const LEAST_ZOOM_FOR_DUE = 0.6;
/** The most that dots are spread, which is as boards stand at that zoom. */
const SPREAD = { column: 16, level: 44 };
/** The least and greatest size of digits while following, as shares of the stage's font size. */
const DIGITS = { usual: [0.8, 1.7], presenting: [0.805, 1.4] };
/** The space to leave around a board; in the figure's units. */
const [HEAD, FOOT, SIDE] = [18, 20, 10];

/** A node's top left corner, in the figure's units. @param {Element} node */
export function placeOf(node) {
  const [x, y] = (node.getAttribute("transform")?.match(/\d+/g) ?? []).map(Number);
  return { x, y };
}

export class Boards {
  /** @param {SVGSVGElement} element */
  constructor(element) {
    this.element = element;
  }

  /** @param {number} zoom @returns {Size} */
  sizeAt(zoom) {
    const { width, height } = this.element.viewBox.baseVal;
    return { width: width * zoom, height: height * zoom };
  }

  /** @param {Size} bounds */
  fit(bounds) {
    const { width, height } = this.sizeAt(1);
    return Math.min((bounds.width - 2) / width, (bounds.height - 2) / height);
  }

  /** The least and the greatest zoom at which it is followed. @param {number} fontSize The stage's. */
  readable(fontSize) {
    const digits = this.element.querySelector(".digits.small") ? 10 : 12;
    const shares = this.element.closest(".presenting") ? DIGITS.presenting : DIGITS.usual;
    const [least, most] = shares.map((share) => (share * fontSize) / digits);
    // A name is read as a word, and not digit by digit.
    return [this.element.querySelector(".named") ? 0.75 * least : least, most];
  }

  /**
   * Around the selected node; or the step's node, its successors and the node that a program should have
   * taken instead. In the figure's units.
   * @param {Size} bounds
   */
  subject(bounds) {
    const { element } = this;
    const selected = element.querySelector(".selected");
    const main = selected ?? element.querySelector(".current") ?? element.querySelector(".node");
    if (!main) return undefined;
    const frame = /** @type {Element} */ (main.querySelector(".frame"));
    const [width, height] = ["width", "height"].map((name) => Number(frame.getAttribute(name)));
    const place = placeOf(main);
    // On its way back up, a step of IDA* or RBFS makes other nodes too.
    const fresh = selected ? [] : [...element.querySelectorAll(".fresh")].map(placeOf);
    const places = [place, ...fresh.filter(({ y }) => y > place.y)];
    /** @param {{ x: number, y: number }[]} corners */
    const around = (corners) => {
      const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
      return {
        left: Math.min(...xs) - SIDE,
        right: Math.max(...xs) + width + Number(element.dataset.reach) + SIDE,
        top: Math.min(...ys) - HEAD,
        bottom: Math.max(...ys) + height + FOOT,
      };
    };
    const due = element.querySelector(".is-due");
    if (selected || !due) return around(places);
    const choices = [around([...places, placeOf(due)]), around([place, placeOf(due)])];
    const fitting = choices.find(
      ({ left, right, top, bottom }) =>
        (right - left) * LEAST_ZOOM_FOR_DUE <= bounds.width &&
        (bottom - top) * LEAST_ZOOM_FOR_DUE <= bounds.height,
    );
    return fitting ?? around(places);
  }
}

/** At zoom 1, the dots are spread as far as they go. */
export class Overview {
  #dots;
  #bounds;

  /** @param {HTMLElement} element @param {Dots} dots @param {Size} bounds */
  constructor(element, dots, bounds) {
    this.element = element;
    this.#dots = dots;
    this.#bounds = bounds;
  }

  fit() {
    const { column, level } = this.#dots.fitted(this.#bounds, SPREAD);
    return Math.min(column / SPREAD.column, level / SPREAD.level);
  }

  /** A tree is far wider than deep, or the reverse, so its short side stays fitted for as long as it can. @param {number} zoom */
  #scales(zoom) {
    const { column, level } = this.#dots.fitted(this.#bounds, SPREAD);
    return {
      column: Math.max(column, zoom * SPREAD.column),
      level: Math.max(level, zoom * SPREAD.level),
    };
  }

  /** @param {number} zoom @returns {Size} */
  sizeAt(zoom) {
    const { column, level } = this.#scales(zoom);
    return {
      width: Math.max(this.#bounds.width, Math.floor(this.#dots.columns * column + 2 * MARGIN)),
      height: Math.max(this.#bounds.height, Math.floor(this.#dots.depth * level + 2 * MARGIN)),
    };
  }

  /** @param {number} zoom @param {Element} view @returns {Projection} */
  #projection(zoom, view) {
    const { column, level } = this.#scales(zoom);
    const { width, height } = this.sizeAt(zoom);
    const x = (width - this.#dots.columns * column) / 2 - view.scrollLeft;
    return { column, level, x, y: (height - this.#dots.depth * level) / 2 - view.scrollTop };
  }

  get #canvas() {
    return /** @type {HTMLCanvasElement} */ (this.element.firstElementChild);
  }

  /** @param {number} zoom @param {Element} view */
  draw(zoom, view) {
    const { width, height } = this.#bounds;
    Object.assign(this.#canvas.style, { width: `${width}px`, height: `${height}px` });
    const projection = this.#projection(zoom, view);
    this.#dots.draw(this.#canvas, this.#bounds, projection, { showsFuture: true });
  }

  /** @param {{ x: number, y: number }} point @param {number} zoom @param {Element} view */
  nearest({ x, y }, zoom, view) {
    const step = Number(this.#canvas.dataset.step);
    return this.#dots.nearest(x, y, this.#projection(zoom, view), step);
  }
}
