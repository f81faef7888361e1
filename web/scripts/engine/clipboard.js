// Copies text, and tells the element how that went.

/** @import { Widget } from "jiugong-bindings" */

const COPIED_MILLIS = 1600;

/**
 * @param {Widget} widget
 * @param {AbortSignal} signal
 * @returns {(text: string, richer?: Promise<void>) => Promise<void>} `richer` is a copy of more
 *   than the text, under way.
 */
export function copierFor(widget, signal) {
  let timer = 0;
  signal.addEventListener("abort", () => clearTimeout(timer));
  return async (text, richer) => {
    let refused;
    try {
      const plainly = () => navigator.clipboard.writeText(text);
      await (richer?.catch(plainly) ?? plainly());
    } catch {
      refused = text;
    }
    if (signal.aborted) return;
    clearTimeout(timer);
    widget.copied(refused);
    if (refused === undefined) timer = setTimeout(() => widget.forgetCopy(), COPIED_MILLIS);
  };
}
