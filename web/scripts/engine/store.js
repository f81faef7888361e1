// What the lessons keep on the device: a reader's progress, and a student's work.

import { courseStore } from "./course.js";

/** @import { Widget } from "jiugong-bindings" */

/** @param {HTMLElement} element @param {Widget} widget @param {AbortSignal} signal */
export const storeFor = (element, widget, signal) =>
  (element.dataset.scorm ? courseStore(widget, signal) : undefined) ?? new Store(widget, signal);

class Store {
  #widget;
  #signal;
  /** @type {Set<string>} */
  #fetched = new Set();

  /** @param {Widget} widget @param {AbortSignal} signal */
  constructor(widget, signal) {
    this.#widget = widget;
    this.#signal = signal;
    /** Another tab has written. @param {StorageEvent} event */
    const onChange = ({ key }) => key !== null && this.#fetched.has(key) && this.fetch(key);
    addEventListener("storage", onChange, { signal });
  }

  /** @param {string} key */
  fetch(key) {
    this.#fetched.add(key);
    try {
      const text = localStorage.getItem(key) ?? "";
      queueMicrotask(() => this.#signal.aborted || this.#widget.stored(key, text));
    } catch {
      // Without storage, each visit begins afresh.
    }
  }

  /** @param {string} key @param {string} text */
  put(key, text) {
    try {
      localStorage.setItem(key, text);
    } catch {
      // The history still holds the place.
    }
  }
}
