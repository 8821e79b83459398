// One Python, from its start to its end, as the page sees it. Nothing that it sends is trusted.

import { openFrame } from "./frame.js";

const START_LIMIT_MS = 120_000;
const SILENCE_LIMIT_MS = 5_000;
const TICK_MS = 250;
const MAX_REPLY_LENGTH = 64 * 2 ** 20;
/** Each message takes the page's time, however short it is. */
const MAX_MESSAGES = 500_000;

export class Sandbox {
  isClosed = false;
  #frame;
  /** @type {(message: unknown) => void} */
  #receive = () => {};
  /** Settles what is waiting for the worker, when the sandbox closes. */
  #interrupt = () => {};

  /** @param {SandboxFiles} files */
  constructor(files) {
    this.#frame = openFrame(files, (reason) => this.#receive({ kind: "failed", reason }));
    this.#frame.port.onmessage = ({ data }) => this.#receive(data);
    /** The first sandbox gives a snapshot. No program has run in it yet. @type {Promise<ArrayBuffer | undefined>} */
    this.started = new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.#receive({ reason: "it takes too long" }), START_LIMIT_MS);
      this.#receive = (message) => {
        clearTimeout(timer);
        const { kind, reason, snapshot } = Object(message);
        if (kind === "ready") {
          this.#becomeIdle();
          resolve(snapshot);
        } else {
          this.close();
          reject(new Error(`Python cannot start: ${reason}`));
        }
      };
    });
  }

  /**
   * Does one job, once the sandbox has started and while it does no other. It closes if it is not fit for the next.
   * @param {SandboxJob} job
   * @returns {Promise<Reply>}
   */
  run(job) {
    return new Promise((resolve) => {
      let [lines, messages, silence] = ["", 0, 0];
      // Ticks are counted, so that time in which the page itself was busy or asleep is not held against the job.
      const timer = setInterval(() => {
        silence += TICK_MS;
        if (silence > SILENCE_LIMIT_MS) end("out-of-time");
      }, TICK_MS);
      const end = (/** @type {Ending} */ ending, isReusable = false, isTooDeep = false) => {
        clearInterval(timer);
        this.#becomeIdle();
        if (!isReusable) this.close();
        resolve({ lines, ending, ...(isTooDeep && { isTooDeep }) });
      };
      this.#interrupt = () => end("crashed");
      this.#receive = (message) => {
        if (typeof message === "string") {
          silence = 0;
          messages += 1;
          if (lines.length + message.length > MAX_REPLY_LENGTH || messages > MAX_MESSAGES) end("out-of-memory");
          else lines += message;
        } else {
          const { ending, isReusable, isTooDeep } = Object(message);
          if (ending === "finished") end(ending, isReusable === true);
          else end(ending === "out-of-memory" ? ending : "crashed", false, isTooDeep === true);
        }
      };
      this.#frame.port.postMessage(job);
    });
  }

  close() {
    this.isClosed = true;
    this.#frame.close();
    this.#interrupt();
  }

  #becomeIdle() {
    // Between jobs a sound worker says nothing.
    this.#receive = () => this.close();
    this.#interrupt = () => {};
  }
}
