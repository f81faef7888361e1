// A job that grades a program. The engine does its part as ordinary jobs, and between them Python runs what it orders.

import { afterRun, orderIn } from "jiugong-bindings";
import { Python } from "./python.js";

/** @import { JobHandle } from "../engine/jobs.js" */

/** @param {string} script The address of any file of the site. Empty where there is none. */
export const pythonFolder = (script) => (script ? new URL(`${PYTHON}/`, script).href : "");

/**
 * @param {(task: Uint8Array, listeners: Omit<JobHandle, "cancel">) => JobHandle} runInEngine
 * @param {string} folder Python's.
 * @param {Uint8Array} task
 * @param {Omit<JobHandle, "cancel">} listeners
 * @returns {JobHandle}
 */
export function grade(runInEngine, folder, task, listeners) {
  let isOver = false;
  /** @type {JobHandle | undefined} */
  let job;
  const python = new Python(folder, (percent) => isOver || handle.onLoading?.(percent));
  const cancel = () => {
    isOver = true;
    job?.cancel();
    python.close();
  };
  const handle = { ...listeners, cancel };
  const onFailure = () => {
    cancel();
    handle.onFailure();
  };
  /** @param {Uint8Array} report @param {boolean} isStepDone */
  const onReport = async (report, isStepDone) => {
    if (!isStepDone) return;
    const order = orderIn(report);
    if (!order) cancel();
    handle.onReport(report, !order);
    if (!order) return;
    const run = await python.run(order);
    if (isOver) return;
    const next = afterRun(report, run);
    if (next) job = runInEngine(next, { onReport, onFailure });
    else onFailure();
  };
  job = runInEngine(task, { onReport, onFailure });
  return handle;
}
