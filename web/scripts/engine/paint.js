// Paints a saved figure on a canvas. The usual way, through an image with a `data:` address, is
// barred by strict policies. The browser lays the figure out, and this notes its four kinds of shape.

import { draw } from "../documents/drawing.js";
import { newCanvas } from "./dom.js";

/** @import { Layout, Mark } from "../documents/report.js" */
/** @typedef {Pick<Mark, "transform" | "opacity">} Placing */

/** @param {string} svg @param {number} [sharpness] @returns {Promise<Blob>} */
export const pngOf = (svg, sharpness) =>
  new Promise((resolve, reject) =>
    paint(svg, sharpness).toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error("No picture")),
    ),
  );

/** @param {string} svg @param {number} sharpness Pixels for each of its units. */
export function paint(svg, sharpness = 2) {
  const canvas = newCanvas(1, 1);
  draw(canvas, layOut(svg), sharpness);
  return canvas;
}

/** @param {string} markup The SVG, which `figure` made from boards and numbers. @returns {Layout} */
export function layOut(markup) {
  const holder = document.createElement("div");
  holder.style.cssText = "all:initial;position:fixed;top:0;right:200%;white-space:pre";
  /** @type {Element} */
  const parsed = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  const svg = /** @type {SVGSVGElement} */ (parsed);
  holder.attachShadow({ mode: "open" }).append(svg);
  document.documentElement.append(holder);

  const { width, height } = svg.viewBox.baseVal;
  const marks = marksOf(svg, new DOMMatrix(), 1);
  holder.remove();
  return { width, height, marks };
}

/** @param {Element} shape @param {DOMMatrix} outerMatrix @param {number} outerOpacity @returns {Mark[]} */
function marksOf(shape, outerMatrix, outerOpacity) {
  if (!(shape instanceof SVGGraphicsElement)) return [];
  const style = getComputedStyle(shape);
  const opacity = outerOpacity * Number(style.opacity);
  // Consolidating the list would have the browser lay the figure out again for each shape.
  const transforms = shape.transform.baseVal;
  let matrix = outerMatrix;
  for (let at = 0; at < transforms.numberOfItems; at++)
    matrix = matrix.multiply(transforms.getItem(at).matrix);
  /** @type {Placing} */
  const placing = {
    transform: [matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f],
    opacity,
  };

  if (shape instanceof SVGTextElement) return textMarks(shape, placing);
  const outline = outlineOf(shape, style);
  if (outline === undefined)
    return [...shape.children].flatMap((child) => marksOf(child, matrix, opacity));
  /** @param {string} paint */
  const colour = (paint) => {
    if (paint === "none") return undefined;
    return /currentcolor/i.test(paint) ? style.color : paint;
  };
  const look = {
    fill: Number(style.fillOpacity) > 0 ? colour(style.fill) : undefined,
    stroke: colour(style.stroke),
    strokeWidth: Number.parseFloat(style.strokeWidth),
    dashes: style.strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? [],
  };
  return [{ ...placing, ...look, outline }];
}

/** As an SVG path. @param {SVGGraphicsElement} shape @param {CSSStyleDeclaration} style */
function outlineOf(shape, style) {
  if (shape instanceof SVGPathElement) return shape.getAttribute("d") ?? "";
  const isRound = shape instanceof SVGCircleElement;
  if (!isRound && !(shape instanceof SVGRectElement)) return undefined;
  const { x, y, width, height } = shape.getBBox();
  const r = isRound
    ? width / 2
    : Number.parseFloat(style.getPropertyValue("rx")) || shape.rx.baseVal.value;
  const [right, bottom] = [x + width, y + height];
  const turn = `A${r} ${r} 0 0 1`;
  return `M${x + r} ${y}H${right - r}${turn} ${right} ${y + r}V${bottom - r}${turn} ${right - r} ${bottom}H${x + r}${turn} ${x} ${bottom - r}V${y + r}${turn} ${x + r} ${y}z`;
}

/** Letter by letter, each where the browser put it. @param {SVGTextElement} text @param {Placing} placing @returns {Mark[]} */
function textMarks(text, placing) {
  const count = text.getNumberOfChars();
  let index = 0;
  return [...text.childNodes].map((piece) => {
    const style = getComputedStyle(piece instanceof Element ? piece : text);
    const letters = [...(piece.textContent ?? "")].slice(0, count - index).map((letter) => {
      const { x, y } = text.getStartPositionOfChar(index++);
      return { letter, x, y };
    });
    const font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
    return { ...placing, font, fill: style.fill, letters };
  });
}
