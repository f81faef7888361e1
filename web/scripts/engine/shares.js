// A job that is divided among workers. They share nothing: each is given a task and sends reports.

import { joinedReport, shareOf } from "jiugong-bindings";
import { MILLIS_BETWEEN_REPORTS } from "./job-runner.js";
import { room } from "./pool.js";

/** @import { JobHandle, Run } from "./jobs.js" */

/** @param {Uint8Array} task @returns {Uint8Array[]} None, if it is not worth dividing. */
export function sharesOf(task) {
  const { cores, bytes } = room();
  const shares = [];
  for (;;) {
    const share = shareOf(task, cores, bytes, shares.length);
    if (!share) return shares;
    shares.push(share);
  }
}

/**
 * @param {Run} run
 * @param {Uint8Array[]} shares
 * @param {Omit<JobHandle, "cancel">} listeners
 * @returns {JobHandle}
 */
export function runShares(run, shares, listeners) {
  /** @type {(Uint8Array | undefined)[]} */
  const reports = shares.map(() => undefined);
  let [unfinished, reported] = [shares.length, 0];
  const cancel = () => {
    for (const job of jobs) job.cancel();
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
    handle.onReport(joined, unfinished === 0);
  };
  const jobs = shares.map((share, place) =>
    run(share, {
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
