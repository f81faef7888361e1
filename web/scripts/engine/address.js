// The address bar and the history. An entry's address is the link of what is on screen, and its
// state has the memo of all the rest.

/** @import { Widget } from "jiugong-bindings" */
/** @import { Texts } from "../contract.js" */
/**
 * What the history keeps, perhaps until after an update. An entry of another version opens by its link.
 * @typedef {object} Entry
 * @property {number} version
 * @property {string} hash The address that this was written for.
 * @property {number} id
 * @property {number} trail The same for all entries that grew from one opened link.
 * @property {string} part
 * @property {string} memo
 * @property {Texts} texts
 */
/** @typedef {{ link: string, memo: string, texts: Texts }} Screen */

const VERSION = 1;
const LAST_ENTRY_KEY = "jiugong-last-entry";
const LONGEST_TEXT = 64 * 1024;

/** Safari throws after about 100 changes of address in 30 s, so writes are rate-limited, by a token bucket. */
const BURST = 35;
const MILLIS_PER_WRITE = 500;
/** By then the next frame has begun. */
const FRAME_MILLIS = 20;

/** @param {string} memo @param {Texts} texts */
export function withTexts(memo, texts) {
  const pairs = Object.entries(texts).map(
    ([key, { text }]) => `&${key}=${encodeURIComponent(text)}`,
  );
  return memo + pairs.join("");
}

/** @returns {Entry | undefined} */
function currentEntry() {
  const entry = history.state;
  const isReadable = entry?.version === VERSION && (PART === "lessons" || entry.part === "solve");
  return isReadable && entry.hash === location.hash ? entry : undefined;
}

/**
 * A reload can ask for an older address than the page's last: a write may be waiting for a token,
 * or still be on its way to the browser's own process. So each change is also left in session
 * storage. A write during the reload makes Chromium load the older address with no state at all.
 */
function restoreLastEntry() {
  try {
    const { replaced, ...last } = JSON.parse(sessionStorage.getItem(LAST_ENTRY_KEY) ?? "{}");
    sessionStorage.removeItem(LAST_ENTRY_KEY);
    const [load] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const isOfThisPage = history.state
      ? last.trail && last.trail === history.state.trail
      : replaced?.includes(location.hash);
    if (load?.type === "reload" && isOfThisPage) history.replaceState(last, "", urlOf(last));
  } catch {
    // The address stands as it is.
  }
}

/** @param {Entry} entry */
const urlOf = ({ hash }) => location.href.replace(/#.*/, "") + hash;

export class Address {
  #widget;
  /** The entry that the page stands for. */
  #current = { hash: location.hash, id: currentEntry()?.id, trail: currentEntry()?.trail };
  /** What that entry holds, once that is drawn. @type {Screen | undefined} */
  #screen;
  /** A link that was opened stays as its author wrote it, until the screen changes. @type {string | undefined} */
  #linkOfOpened;
  #isJustOpened = false;
  #tokensAtLastWrite = BURST;
  #lastWrite = 0;
  /** Set while a write waits for a token or a frame. */
  #timer = 0;
  #mayStore;
  #example;
  /** The last few addresses that were written over. @type {string[]} */
  #replaced = [];

  /**
   * @param {Widget} widget
   * @param {{ mayStore: boolean, example?: string, signal: AbortSignal }} options `example` is the
   *   fragment that stands for none.
   */
  constructor(widget, { mayStore, example = "", signal }) {
    this.#example = example;
    this.#widget = widget;
    this.#mayStore = mayStore;
    for (const type of ["popstate", "hashchange"]) {
      addEventListener(type, () => this.#hasMoved() && this.#showAddress(), { signal });
    }
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Shows what the address says. */
  open() {
    if (this.#mayStore) restoreLastEntry();
    this.#current.trail = undefined;
    this.#showAddress();
  }

  #store() {
    if (!this.#mayStore) return;
    try {
      const entry = this.#screen && this.#entryOf(this.#screen, this.#current.id);
      const last = { ...entry, replaced: this.#replaced };
      sessionStorage.setItem(LAST_ENTRY_KEY, JSON.stringify(last));
    } catch {
      // A reload then has the history alone.
    }
  }

  #hasMoved() {
    const id = currentEntry()?.id;
    return location.hash !== this.#current.hash || (id !== undefined && id !== this.#current.id);
  }

  #showAddress() {
    clearTimeout(this.#timer);
    const entry = currentEntry();
    const isOnTrail = entry !== undefined && entry.trail === this.#current.trail;
    this.#current = { hash: location.hash, id: entry?.id, trail: entry?.trail };
    this.#timer = 0;
    this.#screen = undefined;
    this.#linkOfOpened = undefined;
    this.#isJustOpened = !entry;
    if (!entry) this.#widget.open(location.hash || this.#example);
    else if (isOnTrail) this.#widget.revisit(entry.memo);
    else this.#widget.resume(withTexts(entry.memo, entry.texts));
  }

  /**
   * @param {Screen} screen
   * @param {boolean} isNewEntry
   * @param {boolean} [mayWait] Whether the screen is to be drawn first. A write holds that up.
   */
  show(screen, isNewEntry, mayWait) {
    // The address changes at once and its event comes later. A write in between would undo it.
    if (this.#hasMoved()) return;
    if (this.#isJustOpened) this.#linkOfOpened = screen.link;
    this.#isJustOpened = false;
    const old = this.#screen;
    if (screen.link === old?.link && screen.memo === old.memo && screen.texts === old.texts) return;
    // A frame's entries would be steps of the page that it is in.
    const shouldPush = isNewEntry && parent === self;
    if (shouldPush && this.#timer) this.#write("replaceState");
    this.#screen = screen;
    if (screen.link !== this.#linkOfOpened) this.#linkOfOpened = undefined;
    if (shouldPush) this.#write("pushState");
    else if (PART !== "solve" && mayWait)
      this.#timer ||= setTimeout(() => this.#writeWhenAllowed(), FRAME_MILLIS);
    else this.#writeWhenAllowed();
    if (this.#timer) this.#store();
  }

  #tokens() {
    const earned = (performance.now() - this.#lastWrite) / MILLIS_PER_WRITE;
    return Math.min(BURST, this.#tokensAtLastWrite + earned);
  }

  #writeWhenAllowed() {
    clearTimeout(this.#timer);
    const wait = (1 - this.#tokens()) * MILLIS_PER_WRITE;
    if (wait > 0) this.#timer = setTimeout(() => this.#writeWhenAllowed(), wait);
    else this.#write("replaceState");
  }

  /** @param {"pushState" | "replaceState"} method */
  #write(method) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (!this.#screen || this.#hasMoved()) return;
    this.#tokensAtLastWrite = Math.max(this.#tokens() - 1, 0);
    this.#lastWrite = performance.now();
    const id = method === "replaceState" ? this.#current.id : undefined;
    const entry = this.#entryOf(this.#screen, id);
    this.#replaced = [...this.#replaced.slice(-7), location.hash];
    try {
      history[method](entry, "", urlOf(entry));
      this.#current = { hash: location.hash, id: entry.id, trail: entry.trail };
    } catch {
      // A sandbox may forbid it. Share still gives the link.
    }
    this.#store();
  }

  /** @param {Screen} screen @returns {Entry} */
  #entryOf({ link, memo, texts }, id = Math.random()) {
    const hash = this.#linkOfOpened === undefined ? `#${link}` : this.#current.hash;
    const storable = Object.entries(texts).filter(
      ([, { text, isPrivate }]) => !isPrivate && text.length <= LONGEST_TEXT,
    );
    const trail = this.#current.trail ?? id;
    const kept = Object.fromEntries(storable);
    return { version: VERSION, hash, id, trail, part: PART, memo, texts: kept };
  }
}
