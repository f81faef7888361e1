// Carries the eye from one drawing of a tree to the next: each node glides from where it stood on the
// screen to where it stands now, and its edges go with it.

import { placeOf } from "./zoom.js";

/** @typedef {{ x: number, y: number }} Point */
/** Where the figure's corner lies in the viewport, and its scale. @typedef {Point & { zoom: number }} Framing */

/** Steps that come quicker than this are followed by jumps. */
const MILLIS = 280;
const TIMING = { duration: MILLIS, easing: "ease-out" };

export class Glide {
  /** Where each node stood in the last drawing, by its name. @type {Map<string, Point>} */
  #places = new Map();
  #lastTime = -MILLIS;
  /** @type {Animation[]} */
  #running = [];

  stop() {
    for (const animation of this.#running.splice(0)) animation.cancel();
  }

  /**
   * @param {SVGSVGElement} figure
   * @param {Framing | undefined} before Nothing if there is no picture to glide from.
   * @param {Framing} after
   */
  play(figure, before, after) {
    const nodes = [...figure.querySelectorAll(".node")].map((element) => {
      const name = element.querySelector(".node-name")?.textContent ?? "";
      return { element, name, ...placeOf(element), from: this.#places.get(name) };
    });
    const isHurried = performance.now() - this.#lastTime < MILLIS;
    this.stop();
    this.#places = new Map(nodes.map((node) => [node.name, node]));
    this.#lastTime = performance.now();
    if (!before || isHurried || !canGlide()) return;

    /** @param {Element} element @param {PropertyIndexedKeyframes} frames */
    const animate = (element, frames) => this.#running.push(element.animate(frames, TIMING));
    const [x, y] = [before.x - after.x, before.y - after.y].map((it) => it / after.zoom);
    const framing = `translate(${x}px, ${y}px) scale(${before.zoom / after.zoom})`;
    // Scrolling goes by whole pixels, so less than one is no move.
    const hasMoved = Math.max(Math.abs(x), Math.abs(y)) * after.zoom >= 1;
    if (hasMoved || before.zoom !== after.zoom) {
      for (const layer of figure.children) animate(layer, { transform: [framing, "none"] });
    }

    // A new node comes with the one that produced it.
    const parent = nodes.find((node) => node.element.classList.contains("current"));
    /** @param {Point & { from?: Point }} node */
    const shiftOf = (node) => {
      const { from, x, y } = node.from ? node : (parent ?? node);
      return from ? { x: from.x - x, y: from.y - y } : { x: 0, y: 0 };
    };
    for (const node of nodes) {
      const shift = shiftOf(node);
      const places = [{ x: node.x + shift.x, y: node.y + shift.y }, node];
      const transform = places.map(({ x, y }) => `translate(${x}px, ${y}px)`);
      if (shift.x !== 0 || shift.y !== 0) animate(node.element, { transform });
      if (!node.from) animate(node.element, { opacity: [0, 1] });
    }

    // Each end of an edge lies on the middle line of a board, just above or below it.
    const frame = figure.querySelector(".frame");
    const [width, height] = ["width", "height"].map((side) => Number(frame?.getAttribute(side)));
    /** @param {string} _ @param {string} x @param {string} y */
    const shifted = (_, x, y) => {
      /** @param {Point} it */
      const away = (it) => Math.hypot(it.x + width / 2 - Number(x), it.y + height / 2 - Number(y));
      const shift = shiftOf(nodes.reduce((a, b) => (away(b) < away(a) ? b : a)));
      return `${Number(x) + shift.x} ${Number(y) + shift.y}`;
    };
    for (const edge of figure.querySelectorAll(".edge:not(.broken)")) {
      const now = edge.getAttribute("d") ?? "";
      const then = now.replace(/(\d+) (\d+)/g, shifted);
      if (then !== now) animate(edge, { d: [then, now].map((it) => `path("${it}")`) });
    }
  }
}

/** Where a browser cannot animate a path, the edges would come loose. */
function canGlide() {
  const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return !wantsStillness && CSS.supports("d", 'path("M0 0")');
}
