// Files that the user takes away.

import { paint } from "./paint.js";

/** For a `.png`, the content is the SVG to draw. @param {string} name @param {BlobPart} content */
export async function saveFile(name, content) {
  /** @type {Blob | null} */
  const blob = name.endsWith(".png")
    ? await new Promise((resolve) => paint(String(content)).toBlob(resolve))
    : new Blob([content], { type: "application/octet-stream" });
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
