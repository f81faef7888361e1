// Files that the user brings, and files that they take away.

import { encodingOf } from "jiugong-bindings";
import { paint } from "./paint.js";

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

/** Downloads text. For a `.png`, the text is the SVG to draw. @param {string} name @param {string} text */
export async function saveFile(name, text) {
  /** @type {Blob | null} */
  const blob = name.endsWith(".png")
    ? await new Promise((resolve) => paint(text).toBlob(resolve))
    : new Blob([text], { type: "application/octet-stream" });
  if (!blob) return;
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A sandboxed frame drops a download without a word, and so do the browsers inside apps. Neither can
 * be asked. Android marks its WebView, and on iOS only real browsers claim to be Safari.
 */
export function isDownloadDoubtful() {
  const inApp = /; wv\)|MicroMessenger|\bQQ\/|DingTalk|\((iPhone|iPad)(?!.*Safari\/)/;
  const isSandboxed = self.origin === "null" && location.protocol !== "file:";
  return parent !== self || isSandboxed || inApp.test(navigator.userAgent);
}

/**
 * Phones offer to save an image, but not a canvas. The canvas stays where a policy bars the image.
 * @param {Element} box
 * @param {string} svg
 */
export function showPicture(box, svg) {
  const canvas = paint(svg);
  box.replaceChildren(canvas);
  const image = Object.assign(new Image(), { alt: "", src: canvas.toDataURL() });
  image.onload = () => canvas.replaceWith(image);
}
