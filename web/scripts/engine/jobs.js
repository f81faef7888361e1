// Runs jobs without holding up the page: at first where they are, then in the worker, or in short
// slices where there can be no worker.

import { isGrading } from "jiugong-bindings";
import { crashed } from "./crash.js";
import { JobRunner } from "./job-runner.js";
import { lessons } from "./lessons.js";

/** @import { Listener, JobRequest } from "./job-runner.js" */
/**
 * A running job. Its holder may replace the listeners.
 * @typedef {object} JobHandle
 * @property {Listener} onReport
 * @property {() => void} onFailure
 * @property {import("../python/python.js").OnLoading} [onLoading]
 * @property {() => void} cancel
 */

/**
 * A busy worker reports ten times a second, and a browser that kills one says nothing. Silence is
 * counted in timer ticks, so that a device's sleep is not taken for it.
 */
const SECONDS_OF_SILENCE = 8;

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

/** All of a page's jobs. They share one worker, which is started for the first long one. A divided job has more. */
export class Jobs {
  /** @type {Map<number, JobRequest & { handle: JobHandle }>} */
  #requests = new Map();
  /** @type {Set<number>} */
  #inWorker = new Set();
  #lastId = 0;
  #runner = new JobRunner((id) => this.#handOver(id));
  /** @type {Worker | undefined} */
  #worker;
  #hasWorkerAnswered = false;
  #silentSeconds = 0;
  #watchdog = 0;
  #module;
  #workerSources;
  /** Empty where there is no Python. */
  pythonFolder;

  /**
   * @param {WebAssembly.Module} module
   * @param {(() => string)[]} workerSources Ways to get the worker's URL, best first.
   * @param {string} pythonFolder
   */
  constructor(module, workerSources, pythonFolder) {
    this.pythonFolder = pythonFolder;
    this.#module = module;
    this.#workerSources = workerSources;
    crashed.addEventListener("abort", () => {
      this.#worker?.terminate();
      queueMicrotask(() => this.#fail([...this.#requests.keys()]));
    });
  }

  get isBusy() {
    return this.#requests.size > 0;
  }

  /** @param {Uint8Array} task @param {Omit<JobHandle, "cancel">} listeners @returns {JobHandle} */
  run(task, listeners) {
    if (PART === "solve" || !lessons) return this.#runInEngine(task, listeners);
    const another = () => {
      const jobs = new Jobs(this.#module, [...this.#workerSources], "");
      const rest = () => {
        jobs.#worker?.terminate();
        jobs.#worker = undefined;
      };
      return { run: jobs.#runInEngine.bind(jobs), rest };
    };
    const engines = { run: this.#runInEngine.bind(this), another };
    if (isGrading(task)) return lessons.grade(engines, this.pythonFolder, task, listeners);
    const shares = this.#workerSources.length > 0 ? lessons.sharesOf(task) : [];
    if (shares.length > 0) return lessons.runShares(engines, shares, listeners);
    return this.#runInEngine(task, listeners);
  }

  /** @param {Uint8Array} task @param {Omit<JobHandle, "cancel">} listeners @returns {JobHandle} */
  #runInEngine(task, listeners) {
    const id = ++this.#lastId;
    const cancel = () => {
      this.#requests.delete(id);
      this.#runner.remove(id);
      if (this.#inWorker.delete(id)) this.#worker?.postMessage({ id });
    };
    const handle = { ...listeners, cancel };
    /** @type {Listener} */
    const listener = (report, isDone) => {
      if (isDone) cancel();
      handle.onReport(report, isDone);
    };
    this.#requests.set(id, { task, listener, handle });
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
      const { cancel } = this.run(task, {
        onReport(report, isDone) {
          if (!isDone) return;
          signal?.removeEventListener("abort", abort);
          resolve(report);
        },
        onFailure: () => reject(new Error("Jiugong's search broke off")),
      });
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

  /** @param {number} id */
  #handOver(id) {
    this.#worker ??= this.#startWorker();
    if (!this.#worker) return false;
    this.#inWorker.add(id);
    this.#worker.postMessage({ id, task: this.#requests.get(id)?.task });
    this.#watchdog ||= setInterval(() => this.#listenForSilence(), 1000);
    return true;
  }

  #listenForSilence() {
    if (this.#inWorker.size === 0) {
      clearInterval(this.#watchdog);
      this.#watchdog = 0;
      this.#silentSeconds = 0;
    } else if (++this.#silentSeconds >= SECONDS_OF_SILENCE && this.#worker) {
      this.#loseWorker(this.#worker);
    }
  }

  /** @returns {Worker | undefined} */
  #startWorker() {
    const [source] = this.#workerSources;
    if (!source) return undefined;
    try {
      const worker = new Worker(source());
      this.#hasWorkerAnswered = false;
      this.#silentSeconds = 0;
      worker.onmessage = ({ data }) => {
        if (data.failed) return this.#loseWorker(worker);
        this.#hasWorkerAnswered = true;
        this.#silentSeconds = 0;
        this.#requests.get(data.id)?.listener(data.report, data.isDone);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.#loseWorker(worker);
      };
      worker.postMessage({ module: this.#module });
      return worker;
    } catch {
      this.#workerSources.shift();
      return this.#startWorker();
    }
  }

  /**
   * A worker that never started is of a kind that is barred here, so its jobs begin again and try
   * the next kind. One that died may have died of its job, which must not be given to the page.
   * @param {Worker} worker
   */
  #loseWorker(worker) {
    if (worker !== this.#worker) return;
    worker.terminate();
    this.#worker = undefined;
    const lost = [...this.#inWorker];
    this.#inWorker.clear();
    if (this.#hasWorkerAnswered) return this.#fail(lost);
    this.#workerSources.shift();
    for (const [id, request] of this.#requests) {
      if (lost.includes(id)) this.#runner.add(id, request);
    }
  }
}
