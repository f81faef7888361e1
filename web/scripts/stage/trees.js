// Keeps an element's trees drawn: the one that the camera is over, and those of a race. Also its graphs.

import { Camera } from "./camera.js";
import { Dots, MARGIN } from "./dots.js";
import { Graphs } from "./graphs.js";
import { Squares } from "./squares.js";

/** @import { Widget } from "jiugong-bindings" */

/** The most that a lane's dots are spread, in units of its font size. */
const SPREAD = { column: 1.3, level: 4.5 };

export class Trees {
  #root;
  #widget;
  #graphs;
  /** By slot. @type {Dots[]} */
  #dots = [];
  /** @type {{ view: Element, camera: Camera, lifetime: AbortController } | undefined} */
  #viewport;
  /** What each lane was last drawn for. @type {WeakMap<Element, unknown[]>} */
  #drawn = new WeakMap();
  #lanesObserver = new ResizeObserver(() => this.#drawLanes());
  /** @type {Element | null} */
  #lanes = null;

  /** @param {HTMLElement} root @param {Widget} widget @param {AbortSignal} signal */
  constructor(root, widget, signal) {
    this.#root = root;
    this.#widget = widget;
    this.#graphs = new Graphs(root, signal);
    signal.addEventListener("abort", () => {
      this.#lanesObserver.disconnect();
      this.#viewport?.lifetime.abort();
    });
  }

  /** @param {number} slot @param {Uint32Array} numbers They are the engine's own memory, so they are copied. */
  keep(slot, numbers) {
    this.#dots[slot] = new Dots(numbers.slice());
    this.update();
  }

  /** @param {HTMLCanvasElement | null | undefined} canvas */
  #dotsOf(canvas) {
    return canvas?.dataset.slot === undefined ? undefined : this.#dots[Number(canvas.dataset.slot)];
  }

  /** Whether there is a tree for the camera to be over. */
  get isOnShow() {
    return this.#viewport !== undefined;
  }

  willRender() {
    this.#viewport?.camera.noteScroll();
  }

  /** Call after each render. */
  update() {
    const view = this.#root.querySelector(".viewport");
    if (view !== this.#viewport?.view) {
      this.#viewport?.lifetime.abort();
      const lifetime = new AbortController();
      this.#viewport =
        view instanceof HTMLElement
          ? { view, lifetime, camera: new Camera(view, this.#widget, lifetime.signal) }
          : undefined;
    }
    this.#viewport?.camera.update(this.#dotsOf(view?.querySelector("canvas")));
    // It reads the layout, which the camera has just changed.
    this.#graphs.update();
    const lanes = this.#root.querySelector(".lanes");
    if (lanes !== this.#lanes) {
      this.#lanesObserver.disconnect();
      if (lanes) this.#lanesObserver.observe(lanes);
      this.#lanes = lanes;
    }
    this.#drawLanes();
  }

  #drawLanes() {
    this.#graphs.fitLanes();
    const theme = this.#root.querySelector(".app")?.getAttribute("data-theme");
    const canvases = [...(this.#lanes?.querySelectorAll("canvas") ?? [])];
    // The smallest lane sets the scale for all.
    const width = Math.min(...canvases.map((it) => it.clientWidth));
    const height = Math.min(...canvases.map((it) => it.clientHeight));
    if (canvases.length === 0 || width === 0) return;
    const squares = new Squares(Number(canvases[0].dataset.mostSquares), width, height);
    const em = Number.parseFloat(getComputedStyle(canvases[0]).fontSize);
    const spread = { column: SPREAD.column * em, level: SPREAD.level * em };
    const treeSize = { width, height: height - squares.height };
    // Dots that run together would make a large tree look no larger than a small one.
    const isOutline = canvases.some((canvas) => {
      const dots = this.#dotsOf(canvas);
      return dots && !Dots.areApart(dots.fitted(treeSize, spread));
    });
    for (const canvas of canvases) {
      const dots = this.#dotsOf(canvas);
      const size = { width: canvas.clientWidth, height: canvas.clientHeight };
      const wanted = [dots, width, height, size.height, theme, isOutline];
      wanted.push(...Object.values(canvas.dataset));
      if (!dots || this.#drawn.get(canvas)?.every((it, at) => it === wanted[at])) continue;
      this.#drawn.set(canvas, wanted);
      const { column, level } = dots.fitted(treeSize, spread);
      const x = (width - dots.columns * column) / 2;
      dots.draw(canvas, size, { column, level, x, y: MARGIN }, { isOutline });
      squares.draw(canvas, Number(canvas.dataset.squares));
    }
  }
}
