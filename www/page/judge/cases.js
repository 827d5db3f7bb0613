// The cases of a text that has been read, and their answers once those are known.

import { QUICK_BYTES } from "../../shared/jobs.js";
import { answersJob, listJob } from "./jobs.js";

/** @import { PaintGridElement } from "../../element/public.js" */

export class Cases {
  /** @type {Uint32Array | undefined} */
  answers;
  /** @type {Uint32Array | undefined} the case that is being solved, and the bounds on its answer */
  progress;

  /** @param {import("./jobs.js").Listing} [listing] */
  constructor({ lines, table } = { lines: new Blob(), table: new Uint32Array() }) {
    this.lines = lines;
    this.table = table;
    this.count = table.length / 3;
  }

  /**
   * Rejects with a fault.
   * @param {Blob} text
   * @param {AbortSignal} signal
   */
  static async read(text, signal) {
    return new Cases(await listJob(text, { isQuick: text.size <= QUICK_BYTES, signal }));
  }

  /** @param {number} index */
  size(index) {
    return { rows: this.table[3 * index], columns: this.table[3 * index + 1] };
  }

  /** @param {number} index */
  board(index) {
    const { rows, columns } = this.size(index);
    const start = this.table[3 * index + 2];
    return this.lines.slice(start, start + rows * (columns + 1) - 1).text();
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onProgress
   */
  async solve(signal, onProgress) {
    this.answers = await answersJob(this.lines, {
      isQuick: this.lines.size <= QUICK_BYTES,
      signal,
      onProgress: (progress) => {
        this.progress = progress;
        onProgress();
      },
    });
  }

  /**
   * Takes the answer to a lone case from the figure that is solving it anyway. It gives up if the
   * figure moves on to another board.
   * @param {PaintGridElement} figure
   */
  async learnFrom(figure) {
    const done = new AbortController();
    const options = { signal: done.signal };
    /** @type {number | undefined} */
    const answer = await new Promise((resolve) => {
      if (figure.solution) return resolve(figure.solution.answer);
      figure.addEventListener("solve", ({ detail }) => resolve(detail.answer), options);
      for (const type of ["change", "error"]) figure.addEventListener(type, () => resolve(undefined), options);
    });
    done.abort();
    if (answer !== undefined) this.answers = Uint32Array.of(answer);
  }
}
