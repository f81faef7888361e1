// Files that the user brings, and files that they take away.

const MAX_FILE_BYTES = 16 * 1024 * 1024;

/**
 * Hands over the text of any file that is dropped or chosen in `root`, or nothing if it is too large.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {(text?: string) => void} receive
 */
// biome-ignore lint/correctness/noUnusedVariables: host.js uses it
function acceptFiles(root, signal, receive) {
  /** @param {File} file */
  async function read(file) {
    if (file.size > MAX_FILE_BYTES) return receive();
    // A folder cannot be read, and counts as an empty file.
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    receive(new TextDecoder(wasm_bindgen.encodingOf(bytes)).decode(bytes));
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

/** Browsers refuse a canvas much larger than this on a side. */
const MAX_IMAGE_SIDE = 8000;

/** @param {string} svg @returns {Promise<Blob>} */
async function toPng(svg) {
  const image = Object.assign(new Image(), {
    src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
  });
  await image.decode();
  const scale = Math.min(2, MAX_IMAGE_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(
    Math.ceil(image.width * scale),
    Math.ceil(image.height * scale),
  );
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Downloads text. For a `.png`, the text is the SVG to draw. @param {string} name @param {string} text */
// biome-ignore lint/correctness/noUnusedVariables: host.js uses it
async function saveFile(name, text) {
  const blob = name.endsWith(".png")
    ? await toPng(text)
    : new Blob([text], { type: "application/octet-stream" });
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
