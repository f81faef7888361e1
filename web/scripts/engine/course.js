// Inside a SCORM 1.2 package: the course stands in for the device's storage, names the student and takes
// the score. `crates/app/src/homework/sitting.rs` has the keys.

/** @import { Widget } from "jiugong-bindings" */
/**
 * @typedef {object} Api
 * @property {(nothing: "") => string} LMSInitialize
 * @property {(name: string) => string} LMSGetValue
 * @property {(name: string, value: string) => string} LMSSetValue
 * @property {(nothing: "") => string} LMSCommit
 * @property {(nothing: "") => string} LMSFinish
 */

/** In a window or above it. @param {Window | null | undefined} start @returns {Api | undefined} */
function apiAbove(start) {
  for (let it = start; it; it = it === it.parent ? null : it.parent) {
    try {
      const { API } = /** @type {{ API?: Api }} */ (it);
      if (API) return API;
    } catch {
      // A window of another origin has none for us.
    }
  }
  return undefined;
}

/** One for the page's life, since a session cannot be begun twice. @type {Api | undefined} */
let session;

function begin() {
  const api = apiAbove(window) ?? apiAbove(top?.opener);
  if (!api) return undefined;
  // Where only this frame was reloaded, a course may refuse. It then gives no id either.
  api.LMSInitialize("");
  if (["", "not attempted"].includes(api.LMSGetValue("cmi.core.lesson_status"))) {
    api.LMSSetValue("cmi.core.lesson_status", "incomplete");
  }
  // Without this, the next visit would be a new attempt, with the same puzzles.
  api.LMSSetValue("cmi.core.exit", "suspend");
  api.LMSCommit("");
  addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  return api;
}

/** It does what a `Store` does. There is none outside a course. @param {Widget} widget @param {AbortSignal} signal */
export function courseStore(widget, signal) {
  session ??= begin();
  const api = session;
  if (!api) return undefined;
  return {
    /** @param {string} key */
    fetch(key) {
      queueMicrotask(() => {
        if (signal.aborted) return;
        widget.stored("course-id", api.LMSGetValue("cmi.core.student_id") ?? "");
        widget.stored(key, api.LMSGetValue("cmi.suspend_data") ?? "");
      });
    },

    /** @param {string} key @param {string} text */
    put(key, text) {
      if (key !== "course-score") return void api.LMSSetValue("cmi.suspend_data", text);
      const [raw, status] = text.split(" ");
      const values = {
        "score.min": "0",
        "score.max": "100",
        "score.raw": raw,
        lesson_status: status,
      };
      for (const [name, value] of Object.entries(values))
        api.LMSSetValue(`cmi.core.${name}`, value);
      api.LMSCommit("");
    },
  };
}
