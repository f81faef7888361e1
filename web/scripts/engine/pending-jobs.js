// The jobs that one element is waiting for, by the numbers that its state gave them.

import { runIn } from "./jobs.js";

/** @import { Widget } from "jiugong-bindings" */
/** @import { Place } from "../contract.js" */
/** @import { Jobs, JobHandle } from "./jobs.js" */

export class PendingJobs {
  #jobs;
  #place;
  #widget;
  /** @type {Map<number, JobHandle>} */
  #running = new Map();

  /** @param {Jobs} jobs @param {Place} place @param {Widget} widget @param {AbortSignal} signal */
  constructor(jobs, place, widget, signal) {
    this.#jobs = jobs;
    this.#place = place;
    this.#widget = widget;
    signal.addEventListener("abort", () => {
      for (const handle of this.release().values()) handle.cancel();
    });
  }

  /** @param {number} id @param {Uint8Array} task @param {boolean} canDo Whether this engine can. */
  run(id, task, canDo) {
    const listeners = this.#listenersOf(id);
    const handle = canDo
      ? this.#jobs.run(task, listeners)
      : runIn(this.#place.solver?.(), task, listeners);
    this.#running.set(id, handle);
  }

  /** @param {number} id */
  cancel(id) {
    this.#running.get(id)?.cancel();
    this.#running.delete(id);
  }

  /** Gives the jobs up, still running. */
  release() {
    const running = this.#running;
    this.#running = new Map();
    return running;
  }

  /** @param {Map<number, JobHandle>} running What the engine before this one released. */
  adopt(running) {
    for (const [id, handle] of running) {
      this.#running.set(id, Object.assign(handle, this.#listenersOf(id)));
    }
  }

  /** @param {number} id @returns {Omit<JobHandle, "cancel">} */
  #listenersOf(id) {
    return {
      onReport: (report, isDone) => {
        if (isDone) this.#running.delete(id);
        this.#widget.report(id, report);
      },
      onLoading: (percent) => this.#widget.loadingPython(percent),
      onFailure: () => this.#running.delete(id) && this.#widget.fail(id),
    };
  }
}
