// Four corners that the user drags over a photo, with the puzzle's grid between them.

import { isConvex, projection, straightened } from "./perspective.js";

/** @import { Point } from "./perspective.js" */

/** @type {Record<string, Point | undefined>} */
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {number} fraction */
const within = (fraction) => Math.min(1, Math.max(0, fraction));

export class Cropper {
  /** @type {HTMLCanvasElement | undefined} */
  #photo;
  /** Clockwise from the top left, in fractions of the photo. @type {Point[]} */
  #corners = [];
  #isTaken = true;
  /** @type {{ box: HTMLElement, rows: number, cols: number } | undefined} */
  #shown;
  /** The corner that is held, and its offset from the pointer. @type {{ at: number, offset: Point } | undefined} */
  #held;

  /** @param {HTMLElement} root @param {AbortSignal} signal */
  constructor(root, signal) {
    root.addEventListener("pointerdown", (event) => this.#grab(event), { signal });
    root.addEventListener("pointermove", (event) => this.#drag(event), { signal });
    root.addEventListener("keydown", (event) => this.#nudge(event), { signal });
    for (const type of ["pointerup", "pointercancel"]) {
      root.addEventListener(type, () => this.#hold(undefined), { signal });
    }
  }

  /** @param {HTMLCanvasElement} photo */
  begin(photo) {
    this.#photo = photo;
    this.#corners = [
      [0, 0],
      [1, 0],
      [1, 1],
      [0, 1],
    ];
    this.#isTaken = false;
  }

  /**
   * @param {HTMLElement} box
   * @param {number} rows
   * @param {number} cols
   * @param {HTMLCanvasElement | undefined} spare To crop if no photo was given.
   * @returns {boolean} Whether there is a photo.
   */
  show(box, rows, cols, spare) {
    if (!this.#photo && spare) this.begin(spare);
    this.#shown = { box, rows, cols };
    this.#draw();
    return this.#photo !== undefined;
  }

  /** The cropped photo, if it has changed since the last call. */
  takeResult() {
    if (this.#isTaken || !this.#photo) return undefined;
    this.#isTaken = true;
    return straightened(this.#photo, this.#corners);
  }

  /** @param {{ at: number, offset: Point } | undefined} held */
  #hold(held) {
    this.#held = held;
  }

  /** @param {PointerEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    const { x, y, width, height } = this.#shown?.box.getBoundingClientRect() ?? new DOMRect();
    return [(clientX - x) / width, (clientY - y) / height];
  }

  /** A drag anywhere moves the nearest corner, so that the finger need not hide it. @param {PointerEvent} event */
  #grab(event) {
    if (!(event.target instanceof Element) || !event.target.closest(".cropper")) return;
    const [x, y] = this.#pointOf(event);
    const distances = this.#corners.map(([left, top]) => Math.hypot(left - x, top - y));
    const at = distances.indexOf(Math.min(...distances));
    if (at < 0) return;
    event.target.setPointerCapture(event.pointerId);
    this.#hold({ at, offset: [this.#corners[at][0] - x, this.#corners[at][1] - y] });
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    if (this.#held) this.#move(this.#held.at, this.#pointOf(event), this.#held.offset);
  }

  /** @param {KeyboardEvent} event */
  #nudge(event) {
    const handles = [...(this.#shown?.box.querySelectorAll("button") ?? [])];
    const at = handles.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const [nudge, step] = [NUDGES[event.key], event.shiftKey ? 0.05 : 0.005];
    if (at < 0 || !nudge) return;
    event.preventDefault();
    this.#move(at, this.#corners[at], [nudge[0] * step, nudge[1] * step]);
  }

  /** @param {number} at @param {Point} point @param {Point} offset */
  #move(at, [x, y], [dx, dy]) {
    const corners = [...this.#corners];
    corners[at] = [within(x + dx), within(y + dy)];
    if (!isConvex(corners)) return;
    [this.#corners, this.#isTaken] = [corners, false];
    this.#draw();
  }

  #draw() {
    const canvas = this.#shown?.box.querySelector("canvas");
    if (!this.#shown || !this.#photo || !canvas) return;
    const { box, rows, cols } = this.#shown;
    const { width, height } = this.#photo;
    box.style.setProperty("--shape", String(width / height));
    box.querySelectorAll("button").forEach(({ style }, at) => {
      [style.left, style.top] = this.#corners[at].map((fraction) => `${100 * fraction}%`);
    });

    // A small photo is drawn larger, or the lines would be as coarse as its pixels.
    const scale = 1200 / Math.max(width, height);
    Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.drawImage(this.#photo, 0, 0, canvas.width, canvas.height);
    const project = projection(
      this.#corners.map(([x, y]) => [x * canvas.width, y * canvas.height]),
    );
    const outside = new Path2D(`M0 0H${canvas.width}V${canvas.height}H0z`);
    outside.addPath(
      new Path2D(`M${project(0, 0)} ${project(0, 1)} ${project(1, 1)} ${project(1, 0)}z`),
    );
    context.fillStyle = "#0008";
    context.fill(outside);
    let lines = "";
    for (let row = 0; row <= rows; row++)
      lines += `M${project(0, row / rows)} ${project(1, row / rows)}`;
    for (let col = 0; col <= cols; col++)
      lines += `M${project(col / cols, 0)} ${project(col / cols, 1)}`;
    for (const [strokeStyle, lineWidth] of [
      ["#000", 9],
      ["#fff", 4],
    ]) {
      Object.assign(context, { strokeStyle, lineWidth }).stroke(new Path2D(lines));
    }
  }
}
