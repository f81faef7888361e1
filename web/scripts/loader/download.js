// Fetching that gives up on a connection that has gone silent, however slow a live one is.

const TIMEOUT_MILLIS = 12_000;

export class Stalled extends Error {}
/** The server says that it has no such file. */
export class Missing extends Error {}

/** @template T @param {Promise<T>} promise @returns {Promise<T>} */
export function withTimeout(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Stalled("Jiugong got no answer")), TIMEOUT_MILLIS);
    promise.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

/** @param {string} url @param {RequestCache} [cache] @param {(bytes: number) => void} [onChunk] */
export async function download(url, cache, onChunk) {
  const controller = new AbortController();
  try {
    const response = await withTimeout(fetch(url, { cache, signal: controller.signal }));
    if (response.status === 404) throw new Missing(`Jiugong could not load ${url}`);
    if (!response.ok || !response.body) throw new Error(`Jiugong could not load ${url}`);
    const reader = response.body.getReader();
    const chunks = /** @type {BlobPart[]} */ ([]);
    for (;;) {
      const { value } = await withTimeout(reader.read());
      if (!value) return new Blob(chunks);
      chunks.push(value);
      onChunk?.(value.length);
    }
  } catch (error) {
    controller.abort();
    throw error;
  }
}

/** @param {string} url @returns {Promise<import("../contract.js").EngineScript>} */
export function loadScript(url) {
  return new Promise((resolve, reject) => {
    const element = Object.assign(document.createElement("script"), { src: url });
    element.onload = () => resolve(element);
    element.onerror = () => reject(new Error(`Jiugong could not load ${url}`));
    document.head.append(element);
  });
}
