// Gives jobs to sandboxes. It opens another only while a job is waiting, and at most one for each core.

import { Sandbox } from "./sandbox.js";

const MAX_SANDBOXES = 4;
/** A job that is stopped may end by itself within this time, which saves starting a new sandbox. */
const TIME_TO_FINISH_MS = 100;
/** After this time without work, all sandboxes but one give their memory back. */
const IDLE_MS = 30_000;

/**
 * @typedef {object} Order
 * @property {number} id
 * @property {string} job
 * @property {(reply: Reply | null) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {boolean} [isStopped]
 * @property {boolean} [hasFewFrames]
 */

/** @implements {PythonPool} */
class Pool {
  #files;
  #size = Math.min(MAX_SANDBOXES, navigator.hardwareConcurrency || 1);
  /** @type {Order[]} */
  #waiting = [];
  /** @type {Map<Sandbox, Promise<void>>} */
  #starting = new Map();
  /** @type {Sandbox[]} */
  #idle = [];
  /** @type {Map<Sandbox, Order>} */
  #busy = new Map();
  #idleTimer = 0;

  /** @param {SandboxFiles} files */
  constructor(files) {
    this.#files = files;
  }

  /** Settles once a sandbox has started. */
  async start() {
    if (this.#count() === 0) this.#open();
    if (this.#starting.size === this.#count()) await Promise.race(this.#starting.values());
  }

  /** @param {string} job @param {number} id @returns {Promise<Reply | null>} Nothing if the job is stopped. */
  run(job, id) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ id, job, resolve, reject });
      this.#dispatch();
    });
  }

  /** @param {number} id */
  stop(id) {
    for (const order of [...this.#waiting, ...this.#busy.values()]) {
      if (order.id !== id) continue;
      order.isStopped = true;
      order.resolve(null);
    }
    this.#waiting = this.#waiting.filter((order) => !order.isStopped);
    setTimeout(() => {
      for (const [sandbox, order] of this.#busy) if (order.id === id) sandbox.close();
    }, TIME_TO_FINISH_MS);
  }

  #count() {
    return this.#starting.size + this.#idle.length + this.#busy.size;
  }

  #dispatch() {
    this.#idle = this.#idle.filter((sandbox) => !sandbox.isClosed);
    while (this.#idle.length > 0 && this.#waiting.length > 0) {
      this.#work(/** @type {Sandbox} */ (this.#idle.pop()), /** @type {Order} */ (this.#waiting.shift()));
    }
    const soonFree = () => this.#starting.size + [...this.#busy.values()].filter((order) => order.isStopped).length;
    // The others start far sooner from the first one's snapshot, so they wait for it.
    const most = this.#files.snapshot ? this.#size : 1;
    while (this.#count() === 0 || (this.#waiting.length > soonFree() && this.#count() < most)) this.#open();

    clearTimeout(this.#idleTimer);
    this.#idleTimer = window.setTimeout(() => {
      for (const sandbox of this.#idle.splice(1)) sandbox.close();
    }, IDLE_MS);
  }

  #open() {
    const sandbox = new Sandbox(this.#files);
    const started = sandbox.started.finally(() => this.#starting.delete(sandbox));
    const ready = started.then((snapshot) => {
      this.#files.snapshot ??= snapshot;
      this.#idle.push(sandbox);
      this.#dispatch();
    });
    this.#starting.set(sandbox, ready);
    ready.catch((error) => {
      // A machine without the memory for one more goes on with those that it has.
      if (this.#count() > 0) this.#size = this.#count();
      else for (const order of this.#waiting.splice(0)) order.reject(error);
    });
  }

  /** @param {Sandbox} sandbox @param {Order} order */
  async #work(sandbox, order) {
    this.#busy.set(sandbox, order);
    const reply = await sandbox.run({ job: order.job, hasFewFrames: order.hasFewFrames });
    this.#busy.delete(sandbox);
    this.#idle.push(sandbox);
    // Calls that pass through Python's built-in functions can use up the browser's stack, which kills Python.
    // In a second run Python stops them itself, and so can name the line.
    if (reply.isTooDeep && !order.hasFewFrames && !order.isStopped)
      this.#waiting.unshift({ ...order, hasFewFrames: true });
    else order.resolve(reply);
    this.#dispatch();
  }
}

window.kibitzPool = (files) => new Pool(files);
