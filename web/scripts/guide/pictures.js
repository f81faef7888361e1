// Takes the user's pictures, and paints the canvases that `web/src/views/guide/grid.rs` asks for.

import { closestTo, contextOf } from "../engine/dom.js";
import { Cropper, readCrop, readCut } from "./cropper.js";
import { straightened } from "./perspective.js";
import { PictureStore, readPicture } from "./picture-store.js";

/** Pixels across a whole board. */
const SHARPNESS = 1200;

/** Pictures outlive a mount, as the element's other state does. @type {WeakMap<HTMLElement, PictureStore>} */
const stores = new WeakMap();

/**
 * A photo has been cropped to its grid. Of any other picture, the middle that has the board's shape is used.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} picture
 * @param {boolean} isPhoto
 */
function paint(canvas, picture, isPhoto) {
  const [rows, cols, ...pieces] = readCut(canvas);
  const square = Math.min(picture.width / cols, picture.height / rows);
  const [width, height] = isPhoto
    ? [picture.width / cols, picture.height / rows]
    : [square, square];
  const [left, top] = [(picture.width - cols * width) / 2, (picture.height - rows * height) / 2];
  const [across, down] = pieces.length > 1 ? [cols, rows] : [1, 1];
  const side = Math.ceil(SHARPNESS / Math.max(rows, cols) / (pieces.length > 1 ? 4 : 1));
  Object.assign(canvas, { width: across * side, height: down * side });
  const context = contextOf(canvas);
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
  #notify;
  #signal;
  #store;
  #cropper;
  /** @type {Set<string>} */
  #awaited = new Set();
  #reads = 0;
  /**
   * The crops of each photo that were last drawn: the one in use, and the one being tried.
   * @type {WeakMap<HTMLCanvasElement, { crop: string, picture: HTMLCanvasElement }[]>}
   */
  #crops = new WeakMap();
  /** @type {WeakMap<HTMLCanvasElement, { picture: HTMLCanvasElement, cut?: string }>} */
  #painted = new WeakMap();

  /**
   * @param {HTMLElement} root
   * @param {(news: string) => void} notify See `receive_news` in `crates/app/src/guide/pictures.rs`.
   * @param {{ element: HTMLElement, mayStore: boolean, signal: AbortSignal }} options
   */
  constructor(root, notify, { element, mayStore, signal }) {
    this.#root = root;
    this.#notify = notify;
    this.#signal = signal;
    this.#store = stores.get(element) ?? new PictureStore(mayStore);
    stores.set(element, this.#store);
    this.#cropper = new Cropper(root, (crop) => notify(`cropped ${crop}`), signal);

    // These come before the listeners that read a file as text.
    const first = { capture: true, signal };
    /** @param {Event} event */
    const onChange = (event) => {
      const input = event.target;
      if (input instanceof HTMLInputElement && this.#take(event, input.files?.[0]))
        input.value = "";
    };
    /** @param {DragEvent} event */
    const onDrop = (event) => this.#take(event, event.dataTransfer?.files[0]);
    /** @param {ClipboardEvent} event */
    const onPaste = (event) => this.#take(event, event.clipboardData?.files[0]);
    root.addEventListener("change", onChange, first);
    root.addEventListener("drop", onDrop, first);
    document.addEventListener("paste", onPaste, first);
  }

  /** @param {Event} event @param {File | undefined} file @returns {boolean} Whether it was for here. */
  #take(event, file) {
    if (!file || !this.#root.querySelector(".guide")) return false;
    event.preventDefault();
    event.stopPropagation();
    const section = closestTo(event, "[data-source]");
    if (this.#root.querySelector(".guide [data-source], .cropper"))
      this.read(file, section?.getAttribute("data-source") ?? "photo");
    return true;
  }

  /** @param {File} file @param {string} source */
  async read(file, source) {
    const thisRead = ++this.#reads;
    const picture = await readPicture(file);
    if (this.#signal.aborted || thisRead !== this.#reads) return;
    if (typeof picture === "string") return this.#notify(picture);
    const spare = this.#root.querySelector("[data-spare-slot]")?.getAttribute("data-spare-slot");
    const name = source === "photo" ? spare : source;
    // The screen was closed while the photo was read.
    if (!name) return;
    this.#store.set(name, picture);
    this.#notify(name);
  }

  /** Call after each render. */
  update() {
    const box = this.#root.querySelector(".cropper");
    if (box instanceof HTMLElement) {
      const photo = this.#find(readCrop(box.dataset.crop ?? "").name);
      if (photo) this.#cropper.show(box, photo);
    }
    for (const canvas of this.#root.querySelectorAll("canvas")) {
      const { picture: wanted, cut } = canvas.dataset;
      if (!wanted) continue;
      const { name, corners } = readCrop(wanted);
      const whole = this.#find(name);
      if (!whole) continue;
      const isPhoto = corners.length > 0;
      const picture = isPhoto ? this.#cropped(whole, wanted) : whole;
      const old = this.#painted.get(canvas);
      if (old?.picture !== picture || old.cut !== cut) paint(canvas, picture, isPhoto);
      this.#painted.set(canvas, { picture, cut });
    }
  }

  /** @param {HTMLCanvasElement} photo @param {string} crop */
  #cropped(photo, crop) {
    const known = this.#crops.get(photo) ?? [];
    const picture =
      known.find((it) => it.crop === crop)?.picture ?? straightened(photo, readCrop(crop).corners);
    const other = known.filter((it) => it.crop !== crop).slice(0, 1);
    this.#crops.set(photo, [{ crop, picture }, ...other]);
    return picture;
  }

  /** A picture that is not there may be on its way back from storage. @param {string} name */
  #find(name) {
    const picture = this.#store.get(name);
    if (!picture && !this.#awaited.has(name)) this.#await(name);
    return picture;
  }

  /** @param {string} name */
  async #await(name) {
    this.#awaited.add(name);
    await this.#store.ready;
    this.#awaited.delete(name);
    if (this.#signal.aborted) return;
    if (this.#store.get(name)) this.update();
    else this.#notify(`lost ${name}`);
  }
}
