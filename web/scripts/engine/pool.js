// The page's workers, which share nothing. The first is started for the first long job, and stays.
// Others are started for work that can use more cores, and end soon after it.

/**
 * @typedef {object} Member
 * @property {Worker} worker
 * @property {() => string} source
 * @property {Set<number>} jobs
 * @property {boolean} hasAnswered
 * @property {number} silentSeconds Counted in timer ticks, so that a device's sleep is not taken for silence.
 */
/**
 * @typedef {object} Listeners
 * @property {(id: number, report: Uint8Array, isDone: boolean) => void} onReport
 * @property {(ids: number[], hasStarted: boolean) => void} onLost
 */

/** A busy worker reports ten times a second, and a browser that kills one says nothing. */
const SECONDS_OF_SILENCE = 8;
const SECONDS_KEPT_IDLE = 2;
/** What a search of 3×3 may hold. */
const BYTES_OF_A_WORKER = 32e6;

/** The workers that share one job together get what one search may hold, and more only on a device that says it has plenty. */
export const room = () => ({
  cores: navigator.hardwareConcurrency ?? 1,
  bytes: 128e6 * (Reflect.get(navigator, "deviceMemory") >= 8 ? 4 : 1),
});

export class Pool {
  /** @type {Member[]} */
  #members = [];
  #watchdog = 0;
  #module;
  #sources;
  #listeners;

  /**
   * @param {WebAssembly.Module} module
   * @param {(() => string)[]} sources Ways to get a worker's URL, best first.
   * @param {Listeners} listeners
   */
  constructor(module, sources, listeners) {
    this.#module = module;
    this.#sources = sources;
    this.#listeners = listeners;
  }

  get isBarred() {
    return this.#sources.length === 0;
  }

  /** How many more jobs could each have a worker to themselves. */
  get spareWorkers() {
    const { cores, bytes } = room();
    const busy = this.#members.filter((it) => it.jobs.size > 0).length;
    return this.isBarred ? 0 : Math.min(cores, bytes / BYTES_OF_A_WORKER) - busy;
  }

  /**
   * @param {number} id
   * @param {Uint8Array} task
   * @param {boolean} mayUseAnyWorker Other jobs go to the first worker, which keeps the searches that the stage shows.
   * @returns {boolean} Whether a worker took it.
   */
  add(id, task, mayUseAnyWorker) {
    const choices = this.#members.slice(0, mayUseAnyWorker ? undefined : 1);
    const [leastBusy] = choices.sort((a, b) => a.jobs.size - b.jobs.size);
    const wantsNew =
      !leastBusy || (mayUseAnyWorker && leastBusy.jobs.size > 0 && this.spareWorkers > 0);
    const member = (wantsNew && this.#start()) || leastBusy;
    if (!member) return false;
    if (member.jobs.size === 0) member.silentSeconds = 0;
    member.jobs.add(id);
    member.worker.postMessage({ id, task });
    this.#watchdog ||= setInterval(() => this.#tick(), 1000);
    return true;
  }

  /** @param {number} id */
  remove(id) {
    this.#members.find((it) => it.jobs.delete(id))?.worker.postMessage({ id });
  }

  close() {
    for (const member of this.#members) this.#end(member);
  }

  #tick() {
    for (const member of this.#members) {
      const seconds = ++member.silentSeconds;
      if (member.jobs.size > 0) {
        if (seconds >= SECONDS_OF_SILENCE) this.#lose(member);
      } else if (seconds >= SECONDS_KEPT_IDLE && member !== this.#members[0]) this.#end(member);
    }
    if (this.#members.length <= 1 && !this.#members[0]?.jobs.size) {
      clearInterval(this.#watchdog);
      this.#watchdog = 0;
    }
  }

  /** @returns {Member | undefined} */
  #start() {
    const [source] = this.#sources;
    if (!source) return undefined;
    try {
      const worker = new Worker(source());
      const member = { worker, source, jobs: new Set(), hasAnswered: false, silentSeconds: 0 };
      worker.onmessage = ({ data }) => {
        if (data.failed) return this.#lose(member);
        member.hasAnswered = true;
        member.silentSeconds = 0;
        if (member.jobs.has(data.id)) this.#listeners.onReport(data.id, data.report, data.isDone);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.#lose(member);
      };
      worker.postMessage({ module: this.#module });
      this.#members.push(member);
      return member;
    } catch {
      this.#sources.shift();
      return this.#start();
    }
  }

  /** @param {Member} member */
  #end(member) {
    member.worker.terminate();
    this.#members = this.#members.filter((it) => it !== member);
  }

  /** A worker that never started is of a kind that is barred here. @param {Member} member */
  #lose(member) {
    if (!this.#members.includes(member)) return;
    this.#end(member);
    if (!member.hasAnswered && this.#sources[0] === member.source) this.#sources.shift();
    this.#listeners.onLost([...member.jobs], member.hasAnswered);
  }
}
