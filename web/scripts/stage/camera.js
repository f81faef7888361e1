// The camera over the tree. It is the browser's own scrolling, with zoom added: where it points is no
// part of the page's state. It works in the viewport's own pixels, which a slide deck may have scaled.

import { onResize } from "../engine/dom.js";
import { Glide } from "./glide.js";
import { Boards, LEAST_ZOOM, Overview } from "./zoom.js";

/** @import { Widget } from "jiugong-bindings" */
/** @import { Dots } from "./dots.js" */
/** @typedef {{ x: number, y: number }} Point */

const MOST_ZOOM = 4;
const DRAG_DISTANCE = 6;

/** @param {number} value @param {number[]} range */
const clamp = (value, [low, high]) => Math.max(Math.min(value, high), low);

export class Camera {
  /** Whether the zoom follows the step, fits the whole tree, or is the user's. @type {"follow" | "fit" | "free"} */
  #mode = "follow";
  #zoom = 1;
  #view;
  #widget;
  /** @type {Boards | Overview | undefined} */
  #picture;
  /** @type {Dots | undefined} */
  #dots;
  #bounds = { width: 0, height: 0 };
  /** Where the overview was left for a dot, so that zooming out returns there. @type {Point & { dots?: Dots, zoom: number } | undefined} */
  #savedOverview;
  #fontSize = 16;
  /** What was drawn when it last aimed. */
  #moment = "";
  /** The size that it gave to the picture. */
  #size = { width: 0, height: 0 };
  /** How far the viewport is scrolled, as last noted or set. */
  #scroll = { x: 0, y: 0 };
  #glide = new Glide();
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #travelled = 0;

  /** @param {HTMLElement} view @param {Widget} widget @param {AbortSignal} signal */
  constructor(view, widget, signal) {
    this.#view = view;
    this.#widget = widget;
    /**
     * @template {keyof HTMLElementEventMap} Type
     * @param {Type} type @param {(event: HTMLElementEventMap[Type]) => unknown} listener
     */
    const on = (type, listener, target = view) =>
      target.addEventListener(type, listener, { signal, passive: type !== "wheel" });
    on("pointerdown", (event) => {
      this.#pointers.set(event.pointerId, this.#pointOf(event));
      this.#travelled = 0;
    });
    on("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      on(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
    on("click", (event) => this.#travelled <= DRAG_DISTANCE && this.#enter(this.#pointOf(event)));
    on("scroll", () => this.#draw());
    // A touchpad's pinch arrives as the wheel with Ctrl.
    on("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#zoomBy(Math.exp(-clamp(event.deltaY, [-30, 30]) / 100), this.#pointOf(event));
    });
    /** @param {MouseEvent} event */
    const onButton = ({ target }) => {
      const button = /** @type {Element} */ (target).closest("[data-camera]");
      if (button) this.#act(button.getAttribute("data-camera") ?? "");
    };
    on("click", onButton, view.parentElement ?? view);
    onResize(view, () => this.#measure(), signal);
  }

  #measure() {
    this.#bounds = { width: this.#view.clientWidth, height: this.#view.clientHeight };
    this.#fontSize = Number.parseFloat(getComputedStyle(this.#view).fontSize);
    this.#moment = "";
    this.update(this.#dots);
  }

  /** Call before each render. After it, this would make the browser lay the page out once more. */
  noteScroll() {
    this.#scroll = { x: this.#view.scrollLeft, y: this.#view.scrollTop };
  }

  /** Call after each render. @param {Dots | undefined} dots Those that an overview is to show. */
  update(dots) {
    const element = this.#view.firstElementChild;
    const isNewElement = element !== this.#picture?.element;
    const isBoards = element instanceof SVGSVGElement;
    if (isNewElement) this.#mode = isBoards ? "follow" : "fit";
    this.#dots = dots;
    this.#picture = isBoards
      ? new Boards(element)
      : dots && new Overview(/** @type {HTMLElement} */ (element), dots, this.#bounds);

    const selected = element?.querySelector(".selected")?.getAttribute("data-node");
    const moment = `${element?.getAttribute("data-moment")} ${element?.getAttribute("viewBox")} ${selected}`;
    if (isNewElement || dots || moment !== this.#moment) {
      this.#aim({ mayGlide: !isNewElement && this.#moment !== "" });
    }
    this.#moment = moment;
  }

  #aim({ mustCentre = false, mayGlide = false }) {
    const picture = this.#picture;
    if (!picture || this.#bounds.width === 0) return;
    if (picture instanceof Overview) return this.#aimAtDots(picture);

    const [before, oldSize] = [this.#framing(), this.#size];
    const subject = picture.subject(this.#bounds);
    if (!subject) return;
    const { width, height } = this.#bounds;
    const [least, most] = picture.readable(this.#fontSize);
    const whole = picture.fit(this.#bounds);
    // The step's own nodes must all be in sight, even if that makes them small.
    const step = Math.min(
      width / (subject.right - subject.left),
      height / (subject.bottom - subject.top),
    );
    const floor = this.#mode === "fit" ? LEAST_ZOOM : clamp(step, [LEAST_ZOOM, least]);
    this.#setZoom(this.#mode === "free" ? this.#zoom : clamp(whole, [floor, most]));

    const mayStay = mayGlide && !mustCentre && oldSize.width === this.#size.width;
    /**
     * The scroll that shows a span: the present one if that will do, and otherwise the one that leaves
     * a `share` of the spare room before it.
     * @param {number[]} span @param {number} side @param {number} now @param {number} share
     */
    const scrollFor = (span, side, now, share) => {
      const [most, least] = [span[0] * this.#zoom, span[1] * this.#zoom - side];
      return mayStay && now >= least && now <= most ? now : most - (most - least) * share;
    };
    const { left, right, top, bottom } = subject;
    const x = scrollFor([left, right], width, this.#scroll.x, 0.5);
    // The root is shown whenever that hides nothing of the step. Otherwise the step is low, so its path shows.
    const y =
      bottom * this.#zoom <= height ? 0 : scrollFor([top, bottom], height, this.#scroll.y, 0.85);
    this.#scroll = {
      x: Math.round(clamp(x, [0, this.#size.width - width])),
      y: Math.round(clamp(y, [0, this.#size.height - height])),
    };
    this.#glide.play(picture.element, mayGlide ? before : undefined, this.#framing());
    // Scrolling lays the page out, so it comes after all else that changes the picture.
    this.#view.scrollTo(x, y);
  }

  /** @param {Overview} picture */
  #aimAtDots(picture) {
    const saved = this.#savedOverview?.dots === this.#dots ? this.#savedOverview : undefined;
    if (saved) {
      this.#mode = "free";
      this.#zoom = saved.zoom;
      this.#savedOverview = undefined;
    }
    this.#setZoom(this.#mode === "free" ? Math.max(this.#zoom, picture.fit()) : picture.fit());
    if (saved) this.#view.scrollTo(saved.x, saved.y);
    this.#draw();
  }

  /** What is smaller than the viewport stands in its middle. */
  #framing() {
    return {
      x: Math.max(0, this.#bounds.width - this.#size.width) / 2 - this.#scroll.x,
      y: Math.max(0, this.#bounds.height - this.#size.height) / 2 - this.#scroll.y,
      zoom: this.#zoom,
    };
  }

  #draw() {
    if (this.#picture instanceof Overview) this.#picture.draw(this.#zoom, this.#view);
  }

  /** @param {number} zoom */
  #setZoom(zoom) {
    if (!this.#picture) return;
    const { width, height } = this.#picture.sizeAt(zoom);
    this.#zoom = zoom;
    this.#size = { width, height };
    Object.assign(this.#picture.element.style, { width: `${width}px`, height: `${height}px` });
  }

  /** @param {string} action */
  #act(action) {
    const picture = this.#picture;
    if (action === "in" || action === "out") {
      const factor = picture instanceof Overview ? 1.6 : 1.3;
      const middle = { x: this.#bounds.width / 2, y: this.#bounds.height / 2 };
      return this.#zoomBy(action === "in" ? factor : 1 / factor, middle);
    }
    this.#mode = action === "fit" ? "fit" : "follow";
    this.#savedOverview = undefined;
    const isTooLarge =
      !(picture instanceof Boards) ||
      picture.element.hasAttribute("data-folded") ||
      picture.fit(this.#bounds) < LEAST_ZOOM;
    this.#widget.showOverview(action === "fit" && isTooLarge);
    this.noteScroll();
    this.#aim({ mustCentre: true, mayGlide: true });
  }

  /** From the overview to the boards, at the dot nearest a point. @param {Point} point */
  #enter(point) {
    if (!(this.#picture instanceof Overview)) return;
    this.#pointers.clear();
    const { scrollLeft: x, scrollTop: y } = this.#view;
    this.#savedOverview = { dots: this.#dots, zoom: this.#zoom, x, y };
    this.#widget.selectDot(this.#picture.nearest(point, this.#zoom, this.#view));
  }

  /** Keeps the point under the fingers where it is. @param {number} factor @param {Point} point */
  #zoomBy(factor, point) {
    const picture = this.#picture;
    if (!picture) return;
    const isOverview = picture instanceof Overview;
    // An overview may have to grow a thousandfold.
    const zoom = this.#zoom * (isOverview ? factor ** 2 : factor);
    if (isOverview && factor > 1 && this.#zoom >= 1) return this.#enter(point);
    if (!isOverview && zoom < LEAST_ZOOM) {
      this.#pointers.clear();
      return this.#widget.showOverview(true);
    }
    const before = picture.sizeAt(this.#zoom);
    const { scrollLeft, scrollTop } = this.#view;
    this.#mode = "free";
    this.#glide.stop();
    this.#setZoom(clamp(zoom, isOverview ? [picture.fit(), 1] : [LEAST_ZOOM, MOST_ZOOM]));
    const after = picture.sizeAt(this.#zoom);
    /** What is smaller than the viewport stands in its middle. @param {"width" | "height"} side @param {number} at @param {number} scroll */
    const kept = (side, at, scroll) => {
      const margin = Math.max(0, this.#bounds[side] - before[side]) / 2;
      return ((at + scroll - margin) * after[side]) / before[side] - at;
    };
    this.#view.scrollTo(kept("width", point.x, scrollLeft), kept("height", point.y, scrollTop));
    this.#draw();
  }

  /** @param {MouseEvent} event @returns {Point} */
  #pointOf({ clientX, clientY }) {
    const { left, top, width } = this.#view.getBoundingClientRect();
    const scale = width / this.#view.offsetWidth;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  /** One finger scrolls by itself. The mouse drags, and two fingers pinch. @param {PointerEvent} event */
  #drag(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return;
    const { x, y } = this.#pointOf(event);
    const other = [...this.#pointers.values()].find((point) => point !== last);
    this.#pointers.set(event.pointerId, { x, y });
    this.#travelled += Math.hypot(x - last.x, y - last.y);
    if (other) {
      const spread =
        Math.hypot(x - other.x, y - other.y) /
        (Math.hypot(last.x - other.x, last.y - other.y) || 1);
      this.#zoomBy(spread, { x: (x + other.x) / 2, y: (y + other.y) / 2 });
    } else if (event.pointerType === "mouse" && this.#travelled > DRAG_DISTANCE) {
      // With the pointer captured, the drag's last click selects no node.
      this.#view.setPointerCapture(event.pointerId);
      // Scrolling goes by whole pixels, and what it leaves over is kept for the next move.
      const [across, down] = [Math.round(last.x - x), Math.round(last.y - y)];
      this.#pointers.set(event.pointerId, { x: last.x - across, y: last.y - down });
      this.#view.scrollBy(across, down);
    }
  }
}
