// One piece of slow work at a time, which the user can cancel and start again.

import { faults } from "../../shared/faults.js";
import { latest } from "../../shared/pacing.js";

/** @typedef {(signal: AbortSignal) => Promise<void>} Work */

export class Task {
  /** @type {"idle" | "running" | "cancelled"} */
  state = "idle";
  /** @type {unknown} why the latest work failed */
  fault;
  #start = latest();
  /** @type {Work} */
  #work = async () => {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get canResume() {
    return this.state === "cancelled" || this.fault === faults.offline;
  }

  /** @param {Work} work it takes the place of any that is running */
  async run(work) {
    this.#work = work;
    const signal = this.#enter("running");
    const fault = await work(signal).catch((thrown) => thrown);
    if (!signal.aborted) this.#enter("idle", fault);
  }

  cancel() {
    if (this.state === "running") this.#enter("cancelled");
  }

  resume() {
    if (this.canResume) this.run(this.#work);
  }

  reset() {
    this.#enter("idle");
  }

  /** @type {(state: Task["state"], fault?: unknown) => AbortSignal} */
  #enter(state, fault) {
    const signal = this.#start();
    Object.assign(this, { state, fault });
    this.onChange();
    return signal;
  }
}
