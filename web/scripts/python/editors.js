// Puts the editor over a field that holds code. The field stays the one place that the page reads and
// writes, and serves alone where the editor cannot be loaded.

import { loadScript } from "../loader/download.js";

/** @import { Editor } from "./editor.js" */

/** @type {Promise<typeof Editor> | undefined} */
let loading;

export class Editors {
  #root;
  #folder;
  #signal;
  /** @type {typeof Editor | undefined} */
  #Editor;
  /** @type {{ editor: Editor, field: HTMLTextAreaElement, holder: Element } | undefined} */
  #open;
  #hasAsked = false;
  /** A button has put in a line for the reader to go on from. */
  #wantsCaret = false;

  /** @param {HTMLElement} root @param {string} folder Python's. @param {AbortSignal} signal */
  constructor(root, folder, signal) {
    this.#root = root;
    this.#folder = folder;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#open?.editor.destroy());
    /** @param {Event} event */
    const onClick = ({ target }) => {
      this.#wantsCaret = target instanceof Element && target.closest(".then-type") !== null;
    };
    root.addEventListener("click", onClick, { capture: true, signal });
  }

  /** Call after each render. */
  update() {
    /** @type {HTMLElement | null} */
    const holder = this.#root.querySelector(".editor");
    if (this.#open && this.#open.holder !== holder) this.#close();
    const field = holder?.parentElement?.querySelector("textarea");
    if (!holder || !field) return;
    const marked = holder.dataset.marked ?? "";
    if (this.#Editor) {
      this.#open ??= { editor: this.#cover(this.#Editor, field, holder), field, holder };
      this.#open.editor.describe(field.getAttribute("aria-label") ?? "", holder.dataset.hint ?? "");
      this.#open.editor.show(field.value, marked);
    } else this.#load();
    if (this.#wantsCaret && marked) this.#putCaret(field, Number(marked) + 1);
  }

  /** At the end of a line, counted from 1. @param {HTMLTextAreaElement} field @param {number} line */
  #putCaret(field, line) {
    this.#wantsCaret = false;
    const at = field.value.split("\n").slice(0, line).join("\n").length;
    if (this.#open) return this.#open.editor.focus(at, at);
    field.focus();
    field.setSelectionRange(at, at);
  }

  async #load() {
    if (this.#hasAsked || !this.#folder) return;
    this.#hasAsked = true;
    loading ??= loadScript(`${this.#folder}editor.js`).then((script) => Object(script).Editor);
    this.#Editor = await loading.catch(() => (loading = undefined));
    if (!this.#signal.aborted) this.update();
  }

  /** @param {typeof Editor} Loaded @param {HTMLTextAreaElement} field @param {HTMLElement} holder */
  #cover(Loaded, field, holder) {
    const editor = new Loaded(holder, {
      text: field.value,
      onChange(text) {
        field.value = text;
        // The editor must not be told of a change in the middle of making one.
        queueMicrotask(() => field.dispatchEvent(new Event("input", { bubbles: true })));
      },
    });
    if (field.matches(":focus")) editor.focus(field.selectionStart, field.selectionEnd);
    field.hidden = true;
    return editor;
  }

  /** Someone who deletes all the code is still typing. */
  #close() {
    if (!this.#open) return;
    const { editor, field } = this.#open;
    const hadFocus = !document.activeElement || document.activeElement === document.body;
    this.#open = undefined;
    editor.destroy();
    field.hidden = false;
    if (hadFocus && field.isConnected) field.focus({ preventScroll: true });
  }
}
