// Files that the user brings.

const MAX_FILE_BYTES = 16 * 1024 * 1024;

/**
 * Hands over the text of any file that is dropped on `root`, or nothing if it is too large to read.
 * @param {HTMLElement} root
 * @param {(text?: string) => void} receive
 */
// biome-ignore lint/correctness/noUnusedVariables: host.js uses it
function acceptFiles(root, receive) {
  /** @param {File} file */
  async function read(file) {
    if (file.size > MAX_FILE_BYTES) return receive();
    // A folder cannot be read, and counts as an empty file.
    const bytes = new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
    receive(new TextDecoder(wasm_bindgen.encodingOf(bytes)).decode(bytes));
  }

  root.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  root.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    read(file);
  });
}
