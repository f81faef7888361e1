// Puts a part of a report on the clipboard, in forms that a word processor can paste.

import { PRINT_SHARPNESS } from "../documents/drawing.js";
import { paint, pngOf } from "./paint.js";

/** @import { Report } from "../documents/report.js" */

/** The width of the text on a page, in CSS pixels. */
const PAGE_WIDTH = 640;

/** @param {string} tag @param {(Node | string)[]} children */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Word processors keep a pasted table's lines only if its markup asks for them. @param {Report["blocks"][number]} block */
function markupOf(block) {
  if (block.kind === "table") {
    /** @param {string} tag @param {string[]} cells */
    const row = (tag, cells) => element("tr", ...cells.map((cell) => element(tag, cell)));
    const rows = block.rows.map((cells) => row("td", cells));
    const table = element("table", row("th", block.header), ...rows);
    table.setAttribute("border", "1");
    table.setAttribute("cellspacing", "0");
    return element("p", block.text).outerHTML + table.outerHTML;
  }
  if (block.kind !== "figure")
    return element(block.kind === "heading" ? "h3" : "p", block.text).outerHTML;
  const width = Math.min(block.width, PAGE_WIDTH);
  const source = paint(block.svg, PRINT_SHARPNESS).toDataURL();
  return `<p><img src="${source}" width="${width}"></p>${element("p", block.text).outerHTML}`;
}

/** As markup and as text; and as a picture, if it has just one. It rejects where that cannot be done. @param {string} json @param {string} text */
export async function copyDocument(json, text) {
  const { blocks } = /** @type {Report} */ (JSON.parse(json));
  const figures = blocks.filter((block) => block.kind === "figure");
  /** @param {string} type @param {string} content */
  const form = (type, content) => ({ [type]: new Blob([content], { type }) });
  const item = new ClipboardItem({
    ...form("text/html", blocks.map(markupOf).join("")),
    ...form("text/plain", text),
    ...(figures.length === 1 && { "image/png": pngOf(figures[0].svg, PRINT_SHARPNESS) }),
  });
  await navigator.clipboard.write([item]);
}
