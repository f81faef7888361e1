import { api } from "./api.js";
import { defineElement } from "./element.js";
import { Engines } from "./engines.js";
import { Fault } from "./faults.js";

/**
 * Defines `<jiugong-puzzle>` and the global `Jiugong`.
 * @param {import("./engines.js").Source} source
 * @param {string} script This copy's address, if it has one.
 * @param {() => boolean} hasFullEngineAtHand
 */
export function install(source, script = "", hasFullEngineAtHand = () => false) {
  if (self.customElements?.get("jiugong-puzzle")) return;
  const engines = new Engines(source, hasFullEngineAtHand);
  const engine = /** @type {import("../contract.js").Parts} */ ((part) => engines.get(part));
  Object.assign(self, {
    Jiugong: {
      solve: api("solve", engine),
      check: api("check", engine),
      audit: api("audit", engine),
      diagnose: api("diagnose", engine),
      grade: api("grade", engine),
    },
  });
  if (self.customElements) {
    defineElement(engine, script);
  } else {
    addEventListener("load", () => {
      for (const element of Array.from(document.querySelectorAll("jiugong-puzzle"))) {
        element.textContent = new Fault("old").lines.join(" ");
      }
    });
  }
}
