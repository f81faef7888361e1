import { Job } from "jiugong-bindings";
import { crashed } from "./crash.js";

/** @typedef {(report: Uint8Array, isDone: boolean) => void} Listener */
/** @typedef {{ task: Uint8Array, listener: Listener }} JobRequest */

const SLICE_MILLIS = 8;
export const MILLIS_BETWEEN_REPORTS = 100;
/** A job that needs more slices than this has outlasted a frame. */
const SLICES_BEFORE_WORKER = 2;

/** Gives jobs one slice each in turn, and lets the thread's other events in between. */
export class JobRunner {
  /** @type {Map<number, { job: Job, listener: Listener, slices: number, reported: number }>} */
  #queue = new Map();
  /** Unlike a timer, a message to oneself is not slowed in a background tab. */
  #channel = new MessageChannel();
  #isScheduled = false;
  /** Until then, a new job has its first slice at once. Many that begin together must not hold up the thread. */
  #hurryUntil = 0;
  #handOver;

  /** @param {(id: number) => boolean} handOver Offered each long job; true if it took the job. */
  constructor(handOver) {
    this.#handOver = handOver;
    this.#channel.port1.onmessage = () => {
      if (crashed.aborted) return;
      this.#isScheduled = false;
      const [next] = this.#queue.keys();
      if (next !== undefined) this.#slice(next);
    };
  }

  /** @param {number} id @param {JobRequest} request */
  add(id, { task, listener }) {
    const job = Job.begin(task);
    if (!job) throw new Error("Jiugong: unreadable task");
    if (job.wantsWorker && this.#handOver(id)) return job.free();
    if (this.#queue.size === 0) this.#hurryUntil = performance.now() + 2 * SLICE_MILLIS;
    this.#queue.set(id, { job, listener, slices: 0, reported: performance.now() });
    // Most jobs end in their first slice, and then the page never draws their progress.
    queueMicrotask(() =>
      performance.now() < this.#hurryUntil ? this.#slice(id) : this.#schedule(),
    );
  }

  /** @param {number} id */
  remove(id) {
    this.#queue.get(id)?.job.free();
    this.#queue.delete(id);
  }

  /** @param {number} id */
  #slice(id) {
    const entry = this.#queue.get(id);
    if (!entry) return this.#schedule();
    const report = entry.job.work(SLICE_MILLIS);
    const { isDone, isAwaited } = entry.job;
    this.#queue.delete(id);
    const isLong = ++entry.slices >= SLICES_BEFORE_WORKER || entry.job.wantsWorker;
    if (isDone || (isLong && this.#handOver(id))) entry.job.free();
    else this.#queue.set(id, entry);
    this.#schedule();
    if (isDone || isAwaited || performance.now() - entry.reported >= MILLIS_BETWEEN_REPORTS) {
      entry.reported = performance.now();
      entry.listener(report, isDone);
    }
  }

  #schedule() {
    if (this.#queue.size === 0 || this.#isScheduled) return;
    this.#isScheduled = true;
    this.#channel.port2.postMessage(null);
  }
}
