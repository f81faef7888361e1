// Keeps an element's trees drawn: the one that the camera is over, and those of a race.

import { Camera } from "./camera.js";
import { Dots, MARGIN } from "./dots.js";

/** @import { Widget } from "jiugong-bindings" */

/** The most that a lane's dots are spread. */
const SPREAD = { column: 18, level: 64 };

export class Trees {
  #root;
  #widget;
  /** By slot. @type {Dots[]} */
  #dots = [];
  /** @type {{ view: Element, camera: Camera, lifetime: AbortController } | undefined} */
  #filming;
  /** What each lane was last drawn for. @type {WeakMap<Element, unknown[]>} */
  #drawn = new WeakMap();
  #lanes = new ResizeObserver(() => this.#drawLanes());
  /** @type {Element | null} */
  #watched = null;

  /** @param {HTMLElement} root @param {Widget} widget @param {AbortSignal} signal */
  constructor(root, widget, signal) {
    this.#root = root;
    this.#widget = widget;
    signal.addEventListener("abort", () => {
      this.#lanes.disconnect();
      this.#filming?.lifetime.abort();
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

  /** Call after each render. */
  update() {
    const view = this.#root.querySelector(".viewport");
    if (view !== this.#filming?.view) {
      this.#filming?.lifetime.abort();
      const lifetime = new AbortController();
      this.#filming =
        view instanceof HTMLElement
          ? { view, lifetime, camera: new Camera(view, this.#widget, lifetime.signal) }
          : undefined;
    }
    this.#filming?.camera.update(this.#dotsOf(view?.querySelector("canvas")));
    const lanes = this.#root.querySelector(".lanes");
    if (lanes !== this.#watched) {
      this.#lanes.disconnect();
      if (lanes) this.#lanes.observe(lanes);
      this.#watched = lanes;
    }
    this.#drawLanes();
  }

  #drawLanes() {
    const theme = this.#root.querySelector(".app")?.getAttribute("data-theme");
    for (const canvas of this.#watched?.querySelectorAll("canvas") ?? []) {
      const [dots, width, height] = [this.#dotsOf(canvas), canvas.clientWidth, canvas.clientHeight];
      const wanted = [dots, width, height, theme, canvas.dataset.step];
      if (!dots || width === 0 || this.#drawn.get(canvas)?.every((it, at) => it === wanted[at]))
        continue;
      this.#drawn.set(canvas, wanted);
      const { column, level } = dots.fitted(width, height, SPREAD);
      const x = (width - dots.columns * column) / 2;
      dots.draw(canvas, { width, height }, { column, level, x, y: MARGIN }, false);
    }
  }
}
