// Runs jobs without holding up the page: at first where they are, then in the worker, or in short
// slices where there can be no worker.

/** @typedef {(report: Uint8Array, isDone: boolean) => void} Listener */
/** @typedef {{ task: Uint8Array, listener: Listener }} Order */

const SLICE_MILLIS = 8;
const MILLIS_BETWEEN_REPORTS = 100;
/** A job that needs more slices than this has outlasted a frame. */
const SLICES_BEFORE_WORKER = 2;

/** Gives jobs one slice each in turn, and lets the thread's other events in between. */
class Slicer {
  /** @type {Map<number, { job: wasm_bindgen.Job, listener: Listener, slices: number, reported: number }>} */
  #queue = new Map();
  /** Unlike a timer, a message to oneself is not slowed in a background tab. */
  #channel = new MessageChannel();
  #isScheduled = false;
  #handOver;

  /** @param {(id: number) => boolean} handOver Offered each long job; true if it took the job. */
  constructor(handOver) {
    this.#handOver = handOver;
    this.#channel.port1.onmessage = () => {
      this.#isScheduled = false;
      const [next] = this.#queue.keys();
      if (next !== undefined) this.#slice(next);
    };
  }

  /** @param {number} id @param {Order} order */
  add(id, { task, listener }) {
    const job = wasm_bindgen.Job.begin(task);
    if (!job) throw new Error("Jiugong: unreadable task");
    this.#queue.set(id, { job, listener, slices: 0, reported: performance.now() });
    // Most jobs end in their first slice, and then the page never draws their progress.
    queueMicrotask(() => this.#slice(id));
  }

  /** @param {number} id */
  remove(id) {
    this.#queue.get(id)?.job.free();
    this.#queue.delete(id);
  }

  /** @param {number} id */
  #slice(id) {
    const entry = this.#queue.get(id);
    if (entry) {
      const report = entry.job.work(SLICE_MILLIS);
      const { isDone } = entry.job;
      this.#queue.delete(id);
      const isLong = ++entry.slices >= SLICES_BEFORE_WORKER || entry.job.wantsWorker;
      if (isDone || (isLong && this.#handOver(id))) entry.job.free();
      else this.#queue.set(id, entry);
      if (isDone || performance.now() - entry.reported >= MILLIS_BETWEEN_REPORTS) {
        entry.reported = performance.now();
        entry.listener(report, isDone);
      }
    }
    if (this.#queue.size > 0 && !this.#isScheduled) {
      this.#isScheduled = true;
      this.#channel.port2.postMessage(null);
    }
  }
}

/** All of a page's jobs. They share one worker, which is started for the first long one. */
// biome-ignore lint/correctness/noUnusedVariables: engine.js uses it
class Jobs {
  /** @type {Map<number, Order>} */
  #orders = new Map();
  /** @type {Set<number>} */
  #inWorker = new Set();
  #lastId = 0;
  #slicer = new Slicer((id) => this.#handOver(id));
  /** @type {Worker | undefined} */
  #worker;
  #module;
  #workerSources;

  /**
   * @param {WebAssembly.Module} module
   * @param {(() => string)[]} workerSources Ways to get the worker's URL, best first.
   */
  constructor(module, workerSources) {
    this.#module = module;
    this.#workerSources = workerSources;
  }

  /**
   * @param {Uint8Array} task
   * @param {Listener} onReport
   * @returns {() => void} Cancels the job.
   */
  run(task, onReport) {
    const id = ++this.#lastId;
    const forget = () => {
      this.#orders.delete(id);
      this.#slicer.remove(id);
      if (this.#inWorker.delete(id)) this.#worker?.postMessage({ id });
    };
    /** @type {Listener} */
    const listener = (report, isDone) => {
      if (isDone) forget();
      onReport(report, isDone);
    };
    this.#orders.set(id, { task, listener });
    this.#slicer.add(id, { task, listener });
    return forget;
  }

  /**
   * @param {Uint8Array} task
   * @param {AbortSignal} [signal]
   * @returns {Promise<Uint8Array>} The last report.
   */
  finish(task, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const cancel = this.run(task, (report, isDone) => {
        if (!isDone) return;
        signal?.removeEventListener("abort", abort);
        resolve(report);
      });
      const abort = () => {
        cancel();
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort, { once: true });
    });
  }

  /** @param {number} id */
  #handOver(id) {
    this.#worker ??= this.#startWorker();
    if (!this.#worker) return false;
    this.#inWorker.add(id);
    this.#worker.postMessage({ id, task: this.#orders.get(id)?.task });
    return true;
  }

  /** @returns {Worker | undefined} */
  #startWorker() {
    const source = this.#workerSources.shift();
    if (!source) return undefined;
    try {
      const worker = new Worker(source());
      worker.onmessage = ({ data }) => {
        if (data.failed) this.#loseWorker(worker);
        else this.#orders.get(data.id)?.listener(data.report, data.isDone);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.#loseWorker(worker);
      };
      worker.postMessage({ module: this.#module });
      return worker;
    } catch {
      return this.#startWorker();
    }
  }

  /** Its jobs begin again, and move on to the next kind of worker if there is one. @param {Worker} worker */
  #loseWorker(worker) {
    if (worker !== this.#worker) return;
    worker.terminate();
    this.#worker = undefined;
    for (const [id, order] of this.#orders) {
      if (this.#inWorker.delete(id)) this.#slicer.add(id, order);
    }
  }
}

/** The worker's side: first comes the module, then tasks, and bare ids that cancel them. */
// biome-ignore lint/correctness/noUnusedVariables: engine.js uses it
function serveAsWorker() {
  const slicer = new Slicer(() => false);
  /** @type {Promise<unknown> | undefined} */
  let ready;
  const fail = () => self.postMessage({ failed: true });
  self.onmessageerror = fail;
  self.onmessage = ({ data: { module, id, task } }) => {
    ready ??= wasm_bindgen({ module_or_path: module });
    /** @type {Listener} */
    const listener = (report, isDone) => self.postMessage({ id, report, isDone });
    ready.then(() => (task ? slicer.add(id, { task, listener }) : slicer.remove(id))).catch(fail);
  };
}
