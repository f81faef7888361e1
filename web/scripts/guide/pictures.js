// Takes the user's pictures, and paints the canvases that `web/src/views/guide/grid.rs` asks for.

import { Album, readPicture } from "./album.js";
import { Cropper } from "./cropper.js";

/** Pixels across a whole board. */
const SHARPNESS = 1200;

/** They outlive a mount, as the element's other state does. @type {WeakMap<HTMLElement, Album>} */
const albums = new WeakMap();

/** @param {HTMLElement} element */
const cutOf = (element) => (element.dataset.cut ?? "").split(" ").map(Number);

/**
 * A photo has been cropped to its grid. Of any other picture, the middle that has the board's shape is used.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} picture
 */
function paint(canvas, picture) {
  const [rows, cols, ...pieces] = cutOf(canvas);
  const square = Math.min(picture.width / cols, picture.height / rows);
  const [width, height] =
    canvas.dataset.picture === "photo"
      ? [picture.width / cols, picture.height / rows]
      : [square, square];
  const [left, top] = [(picture.width - cols * width) / 2, (picture.height - rows * height) / 2];
  const [across, down] = pieces.length > 1 ? [cols, rows] : [1, 1];
  const side = Math.ceil(SHARPNESS / Math.max(rows, cols) / (pieces.length > 1 ? 4 : 1));
  Object.assign(canvas, { width: across * side, height: down * side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  pieces.forEach((piece, cell) => {
    if (piece < 0) return;
    const [x, y] = [left + (piece % cols) * width, top + Math.floor(piece / cols) * height];
    const [column, row] = [cell % across, Math.floor(cell / across)];
    context.drawImage(picture, x, y, width, height, column * side, row * side, side, side);
  });
}

export class Pictures {
  #root;
  #tell;
  #signal;
  #album;
  #cropper;
  #reads = 0;
  /** @type {WeakMap<HTMLCanvasElement, { picture: HTMLCanvasElement, cut?: string }>} */
  #painted = new WeakMap();

  /**
   * @param {HTMLElement} root
   * @param {(news: string) => void} tell Is given the name of a source that was read, or of a fault.
   * @param {{ element: HTMLElement, mayStore: boolean, signal: AbortSignal }} options
   */
  constructor(root, tell, { element, mayStore, signal }) {
    this.#root = root;
    this.#tell = tell;
    this.#signal = signal;
    this.#album = albums.get(element) ?? new Album(mayStore);
    albums.set(element, this.#album);
    this.#cropper = new Cropper(root, signal);

    // These come before the listeners that read a file as text.
    const first = { capture: true, signal };
    root.addEventListener(
      "change",
      (event) => {
        const input = event.target;
        if (input instanceof HTMLInputElement && this.#take(event, input.files?.[0]))
          input.value = "";
      },
      first,
    );
    root.addEventListener(
      "drop",
      (event) => this.#take(event, event.dataTransfer?.files[0]),
      first,
    );
    document.addEventListener(
      "paste",
      (event) => this.#take(event, event.clipboardData?.files[0]),
      first,
    );
  }

  /** @param {Event} event @param {File | undefined} file @returns {boolean} Whether it was for here. */
  #take(event, file) {
    if (!file || !this.#root.querySelector(".guide")) return false;
    event.preventDefault();
    event.stopPropagation();
    const section = event.target instanceof Element ? event.target.closest("[data-source]") : null;
    if (this.#root.querySelector(".guide [data-source], .cropper"))
      this.read(file, section?.getAttribute("data-source") ?? "photo");
    return true;
  }

  /** @param {File} file @param {string} source */
  async read(file, source) {
    const turn = ++this.#reads;
    const picture = await readPicture(file);
    if (this.#signal.aborted || turn !== this.#reads) return;
    if (typeof picture === "string") return this.#tell(picture);
    if (source === "photo") this.#cropper.begin(picture);
    else this.#album.set(source, picture);
    this.#tell(source);
  }

  /** Call after each render. */
  update() {
    const box = this.#root.querySelector(".cropper");
    if (box instanceof HTMLElement) {
      const [rows, cols] = cutOf(box);
      // After a reload there is only the cropped photo, to crop further.
      if (!this.#cropper.show(box, rows, cols, this.#album.get("photo"))) this.#miss();
    }
    const cropped = this.#root.querySelector(".pieces") && this.#cropper.takeResult();
    if (cropped) this.#album.set("photo", cropped);

    for (const canvas of this.#root.querySelectorAll("canvas")) {
      const { picture: source, cut } = canvas.dataset;
      if (!source) continue;
      const [picture, old] = [this.#album.get(source), this.#painted.get(canvas)];
      if (!picture) return this.#miss(source);
      if (old?.picture !== picture || old.cut !== cut) paint(canvas, picture);
      this.#painted.set(canvas, { picture, cut });
    }
  }

  async #miss(source = "photo") {
    await this.#album.ready;
    if (this.#signal.aborted) return;
    if (this.#album.get(source)) this.update();
    else this.#tell("lost");
  }
}
