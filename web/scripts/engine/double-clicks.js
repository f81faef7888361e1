// Drops the second click of a double click, if the first changed what is under the pointer.

/** From one press to the next. A double tap takes less, and someone who taps steadily takes more. */
const DOUBLE_TAP_MILLIS = 250;
const DOUBLE_TAP_PIXELS = 24;

/** @param {EventTarget | null} target */
const controlOf = (target) =>
  target instanceof Element ? target.closest("button, a, summary") : null;

/** Text that tells one control from another. @param {EventTarget | null} target */
export function meaningOf(target) {
  const control = controlOf(target);
  if (!control) return undefined;
  return (
    ["aria-label", "aria-description"].map((name) => control.getAttribute(name)) +
    (control.textContent ?? "")
  );
}

/**
 * The first half of a double click may change what is under the pointer: Check becomes Next, or a
 * tile is on its way elsewhere. The second half was not meant for that, and is dropped.
 * @param {ShadowRoot} shadow
 * @param {AbortSignal} signal
 */
export function guardDoubleClicks(shadow, signal) {
  /** @type {{ time: number, x: number, y: number, control: Element | null, meaning?: string } | undefined} */
  let last;
  let isSecondHalf = false;
  let isCounted = false;
  /** @param {PointerEvent} event */
  const followsChange = ({ timeStamp, clientX, clientY }) => {
    if (!last || timeStamp - last.time >= DOUBLE_TAP_MILLIS) return false;
    if (Math.hypot(clientX - last.x, clientY - last.y) >= DOUBLE_TAP_PIXELS) return false;
    // Another screen's button is another button, even under the same name.
    const control = controlOf(shadow.elementFromPoint(last.x, last.y));
    return control !== last.control || meaningOf(control) !== last.meaning;
  };
  /** @param {Event} event */
  const onDown = (event) => {
    const press = /** @type {PointerEvent} */ (event);
    const { timeStamp: time, clientX: x, clientY: y } = press;
    const control = controlOf(press.target);
    isSecondHalf = control !== null && followsChange(press);
    // A mouse's clicks come counted, by the user's own settings. Not every browser counts taps.
    isCounted = press.pointerType === "mouse";
    last = { time, x, y, control, meaning: meaningOf(control) };
    // A tile acts before there is a click.
    if (isSecondHalf && control?.matches(".tile")) {
      isCounted = false;
      event.stopPropagation();
    }
  };
  /** @param {Event} event */
  const onClick = (event) => {
    const { detail } = /** @type {MouseEvent} */ (event);
    if (isSecondHalf && detail >= (isCounted ? 2 : 1)) {
      event.preventDefault();
      event.stopPropagation();
    }
    isSecondHalf = false;
  };
  shadow.addEventListener("pointerdown", onDown, { capture: true, signal });
  shadow.addEventListener("click", onClick, { capture: true, signal });
  // Two presses with a key or Back between them are no pair.
  const forget = () => {
    last = undefined;
  };
  for (const type of ["keydown", "popstate"])
    addEventListener(type, forget, { capture: true, signal });
}
