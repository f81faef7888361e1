// A job that grades a program. The engine does its part as ordinary jobs, and between them Python runs what it orders.

import { afterRun, isOfChapter, orderIn } from "jiugong-bindings";
import { Python } from "./python.js";

/** @import { JobHandle, Run } from "../engine/jobs.js" */
/** @import { OnLoading } from "./python.js" */
/** @typedef {{ python: Python, onLoading?: OnLoading }} Runner */

/** Python holds much memory, which a reader who has gone elsewhere should get back. */
const MINUTES_KEPT_WARM = 20;

/** Learn's Python, between two runs. No other program shares it. @type {Runner | undefined} */
let warm;
let cooling = 0;

/** Drawing a class's rows after every run of every program would hold up the next runs. */
const MILLIS_BETWEEN_STEPS_SHOWN = 1000;
let underWay = 0;
let lastStepShown = 0;

function shouldShowStep() {
  if (underWay > 1 && performance.now() - lastStepShown < MILLIS_BETWEEN_STEPS_SHOWN) return false;
  lastStepShown = performance.now();
  return true;
}

/** @param {string} folder */
function newRunner(folder) {
  /** @type {Runner} */
  const runner = { python: new Python(folder, (percent) => runner.onLoading?.(percent)) };
  return runner;
}

function takeWarm() {
  const runner = warm;
  warm = undefined;
  clearTimeout(cooling);
  return runner;
}

/** @param {Runner} runner */
function keepWarm(runner) {
  takeWarm()?.python.close();
  warm = runner;
  cooling = setTimeout(() => takeWarm()?.python.close(), MINUTES_KEPT_WARM * 60_000);
}

/** @param {string} script The address of any file of the site. Empty where there is none. */
export const pythonFolder = (script) => (script ? new URL(`${PYTHON}/`, script).href : "");

/**
 * @param {Run} runInEngine
 * @param {string} folder Python's.
 * @param {Uint8Array} task
 * @param {Omit<JobHandle, "cancel">} listeners
 * @returns {JobHandle}
 */
export function grade(runInEngine, folder, task, listeners) {
  let isOver = false;
  underWay++;
  /** @type {JobHandle | undefined} */
  let job;
  let isPythonBusy = false;
  const staysWarm = isOfChapter(task);
  const runner = (staysWarm && takeWarm()) || newRunner(folder);
  runner.onLoading = (percent) => isOver || handle.onLoading?.(percent);
  const cancel = () => {
    if (isOver) return;
    isOver = true;
    job?.cancel();
    underWay--;
    // Only closing it stops a program.
    if (staysWarm && !isPythonBusy) keepWarm(runner);
    else runner.python.close();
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
    if (!order || shouldShowStep()) handle.onReport(report, !order);
    if (!order) return;
    isPythonBusy = true;
    const run = await runner.python.run(order);
    isPythonBusy = false;
    if (isOver) return;
    const next = afterRun(report, run);
    if (next) job = runInEngine(next, { onReport, onFailure });
    else onFailure();
  };
  job = runInEngine(task, { onReport, onFailure });
  return handle;
}
