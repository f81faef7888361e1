// Files that the user brings.

import { encodingOf } from "jiugong-bindings";

const MAX_FILE_BYTES = 16 * 1024 * 1024;

/**
 * Hands over the text of any file that is dropped or chosen in `root`, or nothing if it is too large.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {(text?: string) => void} receive
 */
export function acceptFiles(root, signal, receive) {
  /** @param {File} file */
  async function read(file) {
    if (file.size > MAX_FILE_BYTES) return receive();
    // A folder cannot be read, and counts as an empty file.
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    receive(new TextDecoder(encodingOf(bytes)).decode(bytes));
  }

  /** @type {<Type extends keyof HTMLElementEventMap>(type: Type, act: (event: HTMLElementEventMap[Type]) => void) => void} */
  const on = (type, act) => root.addEventListener(type, act, { signal });
  on("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || !target.files?.length) return;
    read(target.files[0]);
    // Or the same file, mended, could not be chosen again.
    target.value = "";
  });
  on("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  on("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    read(file);
  });
}
