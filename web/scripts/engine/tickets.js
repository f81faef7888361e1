// The jobs that one element is waiting for, by the numbers that its state gave them.

import { runIn } from "./jobs.js";

/** @import { Widget } from "jiugong-bindings" */
/** @import { Place } from "../contract.js" */
/** @import { Jobs, Ticket } from "./jobs.js" */

export class Tickets {
  #jobs;
  #place;
  #widget;
  /** @type {Map<number, Ticket>} */
  #running = new Map();

  /** @param {Jobs} jobs @param {Place} place @param {Widget} widget @param {AbortSignal} signal */
  constructor(jobs, place, widget, signal) {
    this.#jobs = jobs;
    this.#place = place;
    this.#widget = widget;
    signal.addEventListener("abort", () => {
      for (const ticket of this.release().values()) ticket.cancel();
    });
  }

  /** @param {number} id @param {Uint8Array} task @param {boolean} canDo Whether this engine can. */
  run(id, task, canDo) {
    const listeners = this.#listenersOf(id);
    const ticket = canDo
      ? this.#jobs.run(task, listeners)
      : runIn(this.#place.solver?.(), task, listeners);
    this.#running.set(id, ticket);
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

  /** @param {Map<number, Ticket>} running What the engine before this one released. */
  adopt(running) {
    for (const [id, ticket] of running) {
      this.#running.set(id, Object.assign(ticket, this.#listenersOf(id)));
    }
  }

  /** @param {number} id @returns {Omit<Ticket, "cancel">} */
  #listenersOf(id) {
    return {
      onReport: (report, isDone) => {
        if (isDone) this.#running.delete(id);
        this.#widget.report(id, report);
      },
      onFailure: () => this.#running.delete(id) && this.#widget.fail(id),
    };
  }
}
