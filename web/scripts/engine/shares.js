// A job that is divided among workers. They share nothing: each is given a task and sends reports.

import { joinedReport, shareOf } from "jiugong-bindings";

/** @import { JobHandle } from "./jobs.js" */
/** @import { RunInEngine, Spare } from "../python/grading.js" */

/** All the workers together get what one search may hold, and more only on a device that says it has plenty. */
const bytes = () => 128e6 * (Reflect.get(navigator, "deviceMemory") >= 8 ? 4 : 1);
const MILLIS_BETWEEN_REPORTS = 100;

/** @param {Uint8Array} task @returns {Uint8Array[]} None, if it is not worth dividing. */
export function sharesOf(task) {
  const shares = [];
  for (;;) {
    const share = shareOf(task, navigator.hardwareConcurrency ?? 1, bytes(), shares.length);
    if (!share) return shares;
    shares.push(share);
  }
}

/**
 * @param {{ run: RunInEngine, another: () => Spare }} engines
 * @param {Uint8Array[]} shares
 * @param {Omit<JobHandle, "cancel">} listeners
 * @returns {JobHandle}
 */
export function runShares(engines, shares, listeners) {
  const spares = shares.slice(1).map(() => engines.another());
  /** @type {(Uint8Array | undefined)[]} */
  const reports = shares.map(() => undefined);
  let [unfinished, reported] = [shares.length, 0];
  const cancel = () => {
    for (const job of jobs) job.cancel();
    for (const spare of spares) spare.rest();
  };
  const handle = { ...listeners, cancel };
  const onFailure = () => {
    cancel();
    handle.onFailure();
  };
  /** @param {number} place @param {Uint8Array} report @param {boolean} isDone */
  const onReport = (place, report, isDone) => {
    reports[place] = report;
    if (isDone) unfinished--;
    const isDue =
      unfinished === 0 || isDone || performance.now() - reported >= MILLIS_BETWEEN_REPORTS;
    if (!isDue || reports.includes(undefined)) return;
    reported = performance.now();
    const joined = joinedReport(endToEnd(/** @type {Uint8Array[]} */ (reports)));
    if (!joined) return onFailure();
    if (unfinished === 0) cancel();
    handle.onReport(joined, unfinished === 0);
  };
  const jobs = [engines, ...spares].map((engine, place) =>
    engine.run(shares[place], {
      onReport: (report, isDone) => onReport(place, report, isDone),
      onFailure,
    }),
  );
  return handle;
}

/** @param {Uint8Array[]} parts */
function endToEnd(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let end = 0;
  for (const part of parts) {
    whole.set(part, end);
    end += part.length;
  }
  return whole;
}
