// One piece of slow work at a time, which the user can cancel and start again.

import { toFault } from "../../shared/faults.js";

/** @typedef {(signal: AbortSignal) => Promise<void>} Work */

export class Task {
  /** @type {"idle" | "running" | "cancelled"} */
  state = "idle";
  /** @type {import("../../shared/figure.js").Fault | undefined} why the latest work failed */
  fault;
  #controller = new AbortController();
  /** @type {Work} */
  #work = async () => {};

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /**
   * Takes the place of any work that is running.
   * @param {Work} work
   */
  async run(work) {
    this.#work = work;
    this.#enter("running");
    const { signal } = this.#controller;
    const fault = await work(signal).then(
      () => undefined,
      (thrown) => (signal.aborted ? undefined : toFault(thrown)),
    );
    if (signal.aborted) return;
    this.state = "idle";
    this.fault = fault;
    this.onChange();
  }

  cancel() {
    if (this.state === "running") this.#enter("cancelled");
  }

  resume() {
    if (this.state === "cancelled") this.run(this.#work);
  }

  reset() {
    this.#enter("idle");
  }

  /** @param {Task["state"]} state */
  #enter(state) {
    this.#controller.abort();
    this.#controller = new AbortController();
    this.state = state;
    this.fault = undefined;
    this.onChange();
  }
}
