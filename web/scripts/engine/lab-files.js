// Passes a programming lab's requests, and any class that is dropped on Teach, to the part that handles files.

/** @import { Widget } from "jiugong-bindings" */
/** @import { Dropped, LabPage, Place } from "../contract.js" */
/** @import { Downloads } from "./downloads.js" */
/** @import { FileInput } from "./files.js" */

const MAY_HOLD_PROGRAMS = /\.(zip|py|ipynb|c|cc|cpp|java|js)$/i;
/** `crates/files/src/page/class.rs` refuses a larger file unread. */
const MOST_BYTES = 512 * 2 ** 20;

/** A folder's entry is to be had only during the event. @param {Event} event @returns {Dropped[]} */
function droppedIn(event) {
  if (event.target instanceof HTMLInputElement && event.type === "change")
    return [...(event.target.files ?? [])];
  const items = [...(event instanceof DragEvent ? (event.dataTransfer?.items ?? []) : [])];
  return items.flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
}

/** @param {Dropped[]} dropped */
function mayBeClass([first, ...others]) {
  if (!(first instanceof File) || others.length > 0) return first !== undefined;
  return first.webkitRelativePath || MAY_HOLD_PROGRAMS.test(first.name) || first.size > MOST_BYTES;
}

export class LabFiles {
  #root;
  #place;
  #widget;
  #fileInput;
  #signal;
  /** @type {LabPage} */
  #page;
  #drops = 0;

  /**
   * @param {HTMLElement} root
   * @param {Widget} widget
   * @param {{ place: Place, fileInput: FileInput, downloads?: Downloads, signal: AbortSignal }} others
   */
  constructor(root, widget, { place, fileInput, downloads, signal }) {
    this.#root = root;
    this.#place = place;
    this.#widget = widget;
    this.#fileInput = fileInput;
    this.#signal = signal;
    this.#page = {
      script: place.home.script,
      mayStore: place.element.hasAttribute("page"),
      save: (name, content, text) => downloads?.file(name, content, text),
      saveDocument: (name, json, text) => downloads?.document(name, json, text),
    };
    for (const type of ["drop", "change"])
      root.addEventListener(type, (event) => this.#take(event), { capture: true, signal });
  }

  /** @param {Uint8Array} request */
  async ask(request) {
    const files = await this.#place.files?.().catch(() => undefined);
    if (!files) return this.#tell("");
    try {
      this.#tell(await files.answerLab(request, this.#page));
    } catch (error) {
      console.warn(error);
      if (!this.#signal.aborted) this.#widget.saveFailed();
    }
  }

  /** A reply, or why there is none. @param {Uint8Array | string | undefined} result */
  #tell(result) {
    if (this.#signal.aborted) return;
    if (typeof result === "string") this.#widget.fileFailed(result);
    else if (result) this.#widget.labReply(result);
  }

  /** @param {Event} event */
  async #take(event) {
    const dropped = this.#root.querySelector(".teach") ? droppedIn(event) : [];
    if (!mayBeClass(dropped)) return;
    event.preventDefault();
    event.stopPropagation();
    // Otherwise the same class could not be chosen again.
    if (event.type === "change") Object(event.target).value = "";
    const { encoding, lang } = this.#fileInput;
    const [first] = dropped;
    const isExpected = !(first instanceof File) || !!this.#root.querySelector(".marking");
    const thisDrop = ++this.#drops;
    this.#root.classList.add("reading-class");
    const result = await this.#place
      .files?.()
      .then((files) => files.readClass(dropped, { encoding, lang, isExpected }, this.#page))
      .catch(() => "");
    if (thisDrop !== this.#drops) return;
    this.#root.classList.remove("reading-class");
    if (result === undefined && first instanceof File) this.#fileInput.read(first);
    else this.#tell(result);
  }
}
