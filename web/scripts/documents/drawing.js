// Draws a figure that `engine/paint.js` has laid out. It needs no page, so a worker can do it.

/** @import { Layout } from "./report.js" */

/** Browsers refuse a canvas much larger than this. */
const MOST_SIDE = 8000;
const MOST_PIXELS = 16e6;
/** About 300 dots an inch on paper. */
export const PRINT_SHARPNESS = 3;

/** Safari before 16.4 cannot. */
export const canDrawOffPage = () =>
  typeof OffscreenCanvas !== "undefined" &&
  typeof OffscreenCanvasRenderingContext2D !== "undefined";

/**
 * @param {HTMLCanvasElement | OffscreenCanvas} canvas It is resized to fit.
 * @param {Layout} layout
 * @param {number} sharpness Pixels for each of the figure's units.
 */
export function draw(canvas, { width, height, marks }, sharpness) {
  const scale = Math.min(
    sharpness,
    MOST_SIDE / Math.max(width, height),
    Math.sqrt(MOST_PIXELS / width / height),
  );
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  for (const mark of marks) {
    context.setTransform(scale, 0, 0, scale, 0, 0);
    context.transform(...mark.transform);
    context.globalAlpha = mark.opacity;
    if (mark.fill) context.fillStyle = mark.fill;
    if ("letters" in mark) {
      context.font = mark.font;
      for (const { letter, x, y } of mark.letters) context.fillText(letter, x, y);
      continue;
    }
    const outline = new Path2D(mark.outline);
    if (mark.fill) context.fill(outline);
    if (mark.stroke) {
      context.strokeStyle = mark.stroke;
      context.lineWidth = mark.strokeWidth;
      context.setLineDash(mark.dashes);
      context.stroke(outline);
    }
  }
}

/** @param {Layout} layout */
export function printedPng(layout) {
  const canvas = new OffscreenCanvas(1, 1);
  draw(canvas, layout, PRINT_SHARPNESS);
  return canvas.convertToBlob();
}
