// While a search's proof is out of reach, spare cores look for short solutions beside it.

import { helperOf, wantsHelp, withHelp } from "jiugong-bindings";
import { room } from "./pool.js";

/** @import { JobHandle, Run } from "./jobs.js" */

/** Most searches that offer a first solution end sooner than this. */
const MILLIS_UNAIDED = 90;

/**
 * Any other task is simply run.
 * @param {{ own: Run, anywhere: Run, pool: import("./pool.js").Pool }} ways
 * @param {Uint8Array} task
 * @param {Omit<JobHandle, "cancel">} listeners
 * @returns {JobHandle}
 */
export function runWithHelpers({ own, anywhere, pool }, task, listeners) {
  const [{ cores, bytes }, began] = [room(), performance.now()];
  if (!helperOf(task, cores, bytes, 1)) return own(task, listeners);
  /** @type {JobHandle[]} */
  const helpers = [];
  /** Each helper's latest report. @type {Map<number, Uint8Array>} */
  const found = new Map();
  const addHelpers = () => {
    // A helper that came first would be given the worker that the search must have.
    while (search.isInWorker && pool.spareWorkers > 0) {
      const place = helpers.length + 1;
      const help = helperOf(task, cores, bytes, place);
      if (!help) return;
      helpers.push(anywhere(help, { onReport: (it) => found.set(place, it), onFailure() {} }));
    }
  };
  const cancel = () => {
    for (const job of [search, ...helpers]) job.cancel();
  };
  const handle = { ...listeners, cancel };
  /** @type {JobHandle} */
  const search = own(task, {
    onReport(report, isDone) {
      if (isDone) cancel();
      else if (performance.now() - began > MILLIS_UNAIDED && wantsHelp(report)) addHelpers();
      const best = [...found.values()].reduce((best, it) => withHelp(best, it) ?? best, report);
      handle.onReport(best, isDone);
    },
    onFailure() {
      cancel();
      handle.onFailure();
    },
  });
  return handle;
}
