// Makes the files that the user saves, and hands them to the browser.

import { PRINT_SHARPNESS } from "../documents/drawing.js";
import { layOut, paint, pngOf } from "./paint.js";

/** @import { Widget } from "jiugong-bindings" */
/** @import { Place } from "../contract.js" */

const SAVED_MILLIS = 6000;

/** @param {string} name @param {BlobPart} content */
function download(name, content) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(new Blob([content], { type: "application/octet-stream" })),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A sandboxed frame drops a download without a word, and so do the browsers inside apps. Neither can
 * be asked. Android marks its WebView, and on iOS only real browsers claim to be Safari.
 */
function isDownloadDoubtful() {
  const inApp = /; wv\)|MicroMessenger|\bQQ\/|DingTalk|\((iPhone|iPad)(?!.*Safari\/)/;
  const isSandboxed = self.origin === "null" && location.protocol !== "file:";
  return parent !== self || isSandboxed || inApp.test(navigator.userAgent);
}

/**
 * Phones offer to save an image, but not a canvas. The canvas stays where a policy bars the image.
 * @param {Element} box
 * @param {string} svg
 */
function showPicture(box, svg) {
  const canvas = paint(svg);
  box.replaceChildren(canvas);
  const image = Object.assign(new Image(), { alt: "", src: canvas.toDataURL() });
  image.onload = () => canvas.replaceWith(image);
}

/** The single file: from beside the script or, if this is that file, a copy of itself. @param {string} script */
async function wholePage(script) {
  if (!script) {
    const page = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));
    page.removeAttribute("style");
    return page;
  }
  const response = await fetch(new URL("jiugong.html", script));
  return new DOMParser().parseFromString(await response.text(), "text/html").documentElement;
}

/** @param {string} script @param {{ example: string, scorm?: string }} data The data attributes to give its element. */
async function singleFile(script, data) {
  const html = await wholePage(script);
  const element = html.querySelector("jiugong-puzzle");
  if (!(element instanceof HTMLElement)) return undefined;
  Object.assign(element.dataset, data);
  // A student at an assignment opens and saves no files.
  const spare = "[data-jiugong-part=files], [data-jiugong-part=documents]";
  if (data.scorm) for (const part of html.querySelectorAll(spare)) part.remove();
  return `<!doctype html>\n${html.outerHTML}`;
}

export class Downloads {
  #place;
  #widget;
  #signal;
  #timer = 0;
  #text = "";
  /** The files that are being made, so that a double tap makes one. @type {Set<string>} */
  #underWay = new Set();

  /** @param {Place} place @param {Widget} widget @param {AbortSignal} signal */
  constructor(place, widget, signal) {
    this.#place = place;
    this.#widget = widget;
    this.#signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Call after each render. */
  update() {
    const picture = this.#place.shadow.querySelector(".saved-picture:empty");
    if (picture) showPicture(picture, this.#text);
  }

  /** For a `.png`, the text is the SVG to draw. @param {string} name @param {string} text */
  text(name, text) {
    this.#save(name, text, async () => (name.endsWith(".png") ? pngOf(text) : text));
  }

  /** @param {string} name @param {BlobPart} content @param {string} text */
  file(name, content, text) {
    this.#save(name, text, async () => content);
  }

  /** @param {string} name @param {string} rows @param {string} csv */
  workbook(name, rows, csv) {
    this.#save(name, csv, async () => (await this.#place.files?.())?.workbook(rows));
  }

  /** @param {string} name @param {string} json @param {string} text */
  document(name, json, text) {
    this.#save(name, text, async () => {
      const documents = await this.#place.documents?.();
      return documents?.word(JSON.parse(json), {
        layOut,
        png: (svg) => pngOf(svg, PRINT_SHARPNESS),
      });
    });
  }

  /** @param {string} fragment */
  page(fragment) {
    const { page, script } = this.#place.home;
    this.#save("jiugong-example.html", `${page}#${fragment}`, () =>
      singleFile(script, { example: fragment }),
    );
  }

  /** @param {string} fragment @param {string} title */
  course(fragment, title) {
    const { page, script } = this.#place.home;
    this.#save("jiugong-scorm.zip", `${page}#${fragment}`, async () => {
      const html = await singleFile(script, { example: fragment, scorm: "1.2" });
      return html && (await this.#place.documents?.())?.scorm(title, html);
    });
  }

  /**
   * @param {string} name
   * @param {string} text Offered in case the download is dropped.
   * @param {() => Promise<BlobPart | undefined>} make
   */
  async #save(name, text, make) {
    if (this.#underWay.has(name)) return;
    this.#underWay.add(name);
    this.#place.shadow.querySelector(".app")?.setAttribute("data-saving", "");
    const content = await make().catch((error) => void console.warn(error));
    this.#underWay.delete(name);
    this.#place.shadow.querySelector(".app")?.removeAttribute("data-saving");
    if (this.#signal.aborted) return;
    if (content === undefined) return this.#widget.saveFailed();
    download(name, content);
    this.#text = text;
    this.#widget.saved(name, text, isDownloadDoubtful());
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#place.shadow.querySelector(".saving:not(:focus-within)"))
        this.#widget.forgetSaved();
    }, SAVED_MILLIS);
  }
}
