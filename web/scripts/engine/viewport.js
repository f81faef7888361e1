// The camera over a large figure. It is the browser's own scrolling, with zoom added: where it points
// is no part of the page's state.

const ZOOM_RANGE = [0.1, 3];
/** While following, the figure is fitted only as far as it stays readable. */
const FOLLOW_RANGE = [0.72, 1.5];
const DRAG_DISTANCE = 6;

/** @param {number} value @param {number[]} range */
const clamp = (value, [low, high]) => Math.min(Math.max(value, low), high);

class Camera {
  /** @type {"follow" | "fit" | "free"} */
  #mode = "follow";
  #zoom = 1;
  #view;
  /** @type {Element | null} */
  #figure = null;
  /** @type {Map<number, { x: number, y: number }>} */
  #pointers = new Map();
  #travelled = 0;

  /** @param {HTMLElement} view */
  constructor(view) {
    this.#view = view;
    view.addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y }) => {
      this.#pointers.set(pointerId, { x, y });
      this.#travelled = 0;
    });
    view.addEventListener("pointermove", (event) => this.#drag(event));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
      view.addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    }
    // A touchpad's pinch arrives as the wheel with Ctrl.
    view.addEventListener(
      "wheel",
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        this.#zoomBy(Math.exp(-clamp(event.deltaY, [-30, 30]) / 100), event.clientX, event.clientY);
      },
      { passive: false },
    );
    view.parentElement?.addEventListener("click", ({ target }) => {
      const action = /** @type {Element} */ (target)
        .closest("[data-camera]")
        ?.getAttribute("data-camera");
      const { left, top, width, height } = view.getBoundingClientRect();
      if (action === "in" || action === "out")
        this.#zoomBy(action === "in" ? 1.3 : 1 / 1.3, left + width / 2, top + height / 2);
      if (action === "fit" || action === "follow") {
        this.#mode = action;
        this.#aim();
      }
    });
    new ResizeObserver(() => this.#aim()).observe(view);
  }

  /** Call after each render. */
  update() {
    if (this.#figure === this.#view.firstElementChild) return;
    this.#figure = this.#view.firstElementChild;
    this.#aim();
  }

  #aim() {
    const view = this.#view;
    const figure = this.#figure;
    if (!(figure instanceof SVGSVGElement) || this.#mode === "free" || view.clientWidth === 0)
      return;
    const { width, height } = figure.viewBox.baseVal;
    const fit = Math.min((view.clientWidth - 2) / width, (view.clientHeight - 2) / height);
    this.#setZoom(this.#mode === "fit" ? Math.min(fit, FOLLOW_RANGE[1]) : clamp(fit, FOLLOW_RANGE));
    const subject =
      figure.querySelector(".selected") ??
      figure.querySelector(".current") ??
      figure.querySelector(".node");
    if (!subject) return;
    const [from, to] = [subject, view].map((element) => element.getBoundingClientRect());
    // As low as leaves room for its children, so that its path shows; but never below the screen.
    const lowest = Math.min(to.height, innerHeight - to.top) - 2.6 * from.height;
    view.scrollBy(
      from.left + from.width / 2 - to.left - to.width / 2,
      from.top - to.top - Math.max(to.height * 0.25, lowest),
    );
  }

  /** @param {number} zoom */
  #setZoom(zoom) {
    this.#zoom = zoom;
    this.#view.style.setProperty("--zoom", String(zoom));
  }

  /** Keeps the point under the fingers where it is. @param {number} factor @param {number} x @param {number} y */
  #zoomBy(factor, x, y) {
    const before = this.#figure?.getBoundingClientRect();
    const old = this.#zoom;
    this.#mode = "free";
    this.#setZoom(clamp(old * factor, ZOOM_RANGE));
    const after = this.#figure?.getBoundingClientRect();
    if (!before || !after) return;
    const scale = this.#zoom / old;
    this.#view.scrollBy(
      after.left + (x - before.left) * scale - x,
      after.top + (y - before.top) * scale - y,
    );
  }

  /** One finger scrolls by itself. The mouse drags, and two fingers pinch. @param {PointerEvent} event */
  #drag({ pointerId, pointerType, clientX: x, clientY: y }) {
    const last = this.#pointers.get(pointerId);
    if (!last) return;
    const other = [...this.#pointers.values()].find((point) => point !== last);
    this.#pointers.set(pointerId, { x, y });
    this.#travelled += Math.hypot(x - last.x, y - last.y);
    if (other) {
      const spread =
        Math.hypot(x - other.x, y - other.y) /
        (Math.hypot(last.x - other.x, last.y - other.y) || 1);
      this.#zoomBy(spread, (x + other.x) / 2, (y + other.y) / 2);
    } else if (pointerType === "mouse" && this.#travelled > DRAG_DISTANCE) {
      // With the pointer captured, the drag's last click selects no node.
      this.#view.setPointerCapture(pointerId);
      this.#view.scrollBy(last.x - x, last.y - y);
      this.#mode = "free";
    }
  }
}

/** @type {WeakMap<Element, Camera>} */
const cameras = new WeakMap();

/** @param {ShadowRoot} shadow */
export function aimCameras(shadow) {
  const view = shadow.querySelector(".viewport");
  if (!(view instanceof HTMLElement)) return;
  if (!cameras.has(view)) cameras.set(view, new Camera(view));
  cameras.get(view)?.update();
}
