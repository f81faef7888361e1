// Runs jobs without holding up the page: at first where they are, then in a worker, or in short
// slices where there can be no worker.

import { isGrading } from "jiugong-bindings";
import { crashed } from "./crash.js";
import { runWithHelpers } from "./helpers.js";
import { JobRunner } from "./job-runner.js";
import { lessons } from "./lessons.js";
import { Pool } from "./pool.js";

/** @import { Listener, JobRequest } from "./job-runner.js" */
/**
 * A running job. Its holder may replace the listeners.
 * @typedef {object} JobHandle
 * @property {Listener} onReport
 * @property {() => void} onFailure
 * @property {import("../python/python.js").OnLoading} [onLoading]
 * @property {boolean} [isInWorker]
 * @property {() => void} cancel
 */
/** @typedef {(task: Uint8Array, listeners: Omit<JobHandle, "cancel">) => JobHandle} Run */

/** Older browsers give a signal no reason. @param {AbortSignal} signal */
const reasonOf = (signal) => signal.reason ?? new DOMException("Aborted", "AbortError");

/**
 * Has another engine do a job, once that has loaded.
 * @param {Promise<import("../contract.js").Engine> | undefined} engine
 * @param {Uint8Array} task
 * @param {Omit<JobHandle, "cancel">} listeners
 */
export function runIn(engine, task, listeners) {
  let isCancelled = false;
  /** @type {JobHandle} */
  const handle = { ...listeners, cancel: () => (isCancelled = true) };
  const onFailure = () => isCancelled || handle.onFailure();
  Promise.resolve(engine).then((loaded) => {
    if (isCancelled || !loaded?.run) return onFailure();
    handle.cancel = loaded.run(task, {
      onReport: (report, isDone) => handle.onReport(report, isDone),
      onFailure,
    }).cancel;
  }, onFailure);
  return handle;
}

/** All of a page's jobs. */
export class Jobs {
  /** @type {Map<number, JobRequest & { handle: JobHandle, mayUseAnyWorker: boolean }>} */
  #requests = new Map();
  #lastId = 0;
  #runner = new JobRunner((id) => {
    const request = this.#requests.get(id);
    if (!request) return false;
    request.handle.isInWorker = this.#pool.add(id, request.task, request.mayUseAnyWorker);
    return request.handle.isInWorker;
  });
  #pool;
  /** Empty where there is no Python. */
  pythonFolder;

  /**
   * @param {WebAssembly.Module} module
   * @param {(() => string)[]} workerSources Ways to get a worker's URL, best first.
   * @param {string} pythonFolder
   */
  constructor(module, workerSources, pythonFolder) {
    this.pythonFolder = pythonFolder;
    this.#pool = new Pool(module, workerSources, {
      onReport: (id, report, isDone) => this.#requests.get(id)?.listener(report, isDone),
      // A worker that died may have died of its job, which must not be given to the page.
      onLost: (ids, hasStarted) => (hasStarted ? this.#fail(ids) : this.#beginAgain(ids)),
    });
    crashed.addEventListener("abort", () => {
      this.#pool.close();
      queueMicrotask(() => this.#fail([...this.#requests.keys()]));
    });
  }

  get isBusy() {
    return this.#requests.size > 0;
  }

  /**
   * @param {Uint8Array} task
   * @param {Omit<JobHandle, "cancel">} listeners
   * @param {boolean} mayUseAnyWorker Whether any worker will do.
   * @returns {JobHandle}
   */
  run(task, listeners, mayUseAnyWorker = false) {
    /** @type {Run} */
    const anywhere = (task, listeners) => this.#begin(task, listeners, true);
    if (PART !== "solve" && lessons) {
      if (isGrading(task)) return lessons.grade(anywhere, this.pythonFolder, task, listeners);
      const shares = this.#pool.isBarred ? [] : lessons.sharesOf(task);
      if (shares.length > 0) return lessons.runShares(anywhere, shares, listeners);
    }
    /** @type {Run} */
    const own = (task, listeners) => this.#begin(task, listeners, mayUseAnyWorker);
    return runWithHelpers({ own, anywhere, pool: this.#pool }, task, listeners);
  }

  /**
   * @param {Uint8Array} task
   * @param {Omit<JobHandle, "cancel">} listeners
   * @param {boolean} mayUseAnyWorker
   * @returns {JobHandle}
   */
  #begin(task, listeners, mayUseAnyWorker) {
    const id = ++this.#lastId;
    const cancel = () => {
      this.#requests.delete(id);
      this.#runner.remove(id);
      this.#pool.remove(id);
    };
    const handle = { ...listeners, cancel };
    /** @type {Listener} */
    const listener = (report, isDone) => {
      if (isDone) cancel();
      handle.onReport(report, isDone);
    };
    this.#requests.set(id, { task, listener, handle, mayUseAnyWorker });
    this.#runner.add(id, { task, listener });
    return handle;
  }

  /**
   * @param {Uint8Array | undefined} task
   * @param {AbortSignal} [signal]
   * @returns {Promise<Uint8Array>} The last report, which is empty if there is no task.
   */
  finish(task, signal) {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return reject(reasonOf(signal));
      if (!task) return resolve(new Uint8Array());
      /** @type {Omit<JobHandle, "cancel">} */
      const listeners = {
        onReport(report, isDone) {
          if (!isDone) return;
          signal?.removeEventListener("abort", abort);
          resolve(report);
        },
        onFailure() {
          signal?.removeEventListener("abort", abort);
          reject(new Error("Jiugong's search broke off"));
        },
      };
      const { cancel } = this.run(task, listeners, true);
      const abort = () => {
        cancel();
        if (signal) reject(reasonOf(signal));
      };
      signal?.addEventListener("abort", abort, { once: true });
    });
  }

  /** @param {number[]} ids */
  #fail(ids) {
    for (const id of ids) {
      const handle = this.#requests.get(id)?.handle;
      handle?.cancel();
      handle?.onFailure();
    }
  }

  /** @param {number[]} ids */
  #beginAgain(ids) {
    for (const [id, request] of this.#requests) {
      if (ids.includes(id)) this.#runner.add(id, request);
    }
  }
}
