// One element's board and its solution: loading, solving, and what goes wrong with either.

import { Figure, solve } from "paint-grid:core";
import { toBytes, toError, unpackBoard } from "./engine.js";
import { runJob } from "./jobs.js";

/**
 * @import { LanguageCode } from "./language.js"
 * @import { PaintGridError, Solution } from "./public.js"
 * @typedef {{ board: string } | { z: string }} Source
 * @typedef {"empty" | "unpacking" | "invalid" | "solving" | "cancelled" | "failed" | "solved"} State
 */

/** A longer list of strokes is only built if someone asks for it. */
const MOST_EAGER_STROKES = 2000;

export class Model {
  figure = new Figure();
  facts = this.figure.facts();
  /** @type {State} */
  state = "empty";
  /** @type {PaintGridError | undefined} */
  error;
  /** @type {Uint32Array | undefined} the least and most that the answer can be, while solving */
  bounds;
  /** @type {Solution | null} */
  solution = null;
  /** @type {LanguageCode} */
  language = "en";
  /** @type {string | undefined} */
  #text;
  #work = new AbortController();

  /** @param {() => void} onChange called whenever the state or the bounds change */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get hasBoard() {
    return !["empty", "unpacking", "invalid"].includes(this.state);
  }

  /** Rows joined by `/`. */
  get text() {
    this.#text ??= this.figure.text();
    return this.#text;
  }

  /** @param {Source} source */
  async load(source) {
    const signal = this.#begin();
    try {
      if ("z" in source) this.#enter("unpacking");
      const text = "z" in source ? await unpackBoard(source.z, this.language) : source.board;
      if (signal.aborted) return;
      this.figure.load(toBytes(text, this.language));
    } catch (thrown) {
      if (!signal.aborted) this.#enter("invalid", thrown);
      return;
    }
    this.facts = this.figure.facts();
    await this.solve();
  }

  /** Solves the figure's board afresh. A small one is solved before this returns. */
  async solve() {
    const signal = this.#begin();
    this.#text = undefined;
    try {
      if (!this.figure.solveIfQuick()) {
        this.#enter("solving");
        const onProgress = (/** @type {Uint32Array} */ bounds) => {
          this.bounds = bounds;
          this.onChange();
        };
        const packed = await runJob("solveFlood", [toBytes(this.text)], { size: Infinity, signal, onProgress });
        if (signal.aborted) return;
        this.figure.adopt(packed);
      }
      this.solution = this.#readSolution();
    } catch (thrown) {
      if (!signal.aborted) this.#enter("failed", thrown);
      return;
    }
    this.#enter("solved");
  }

  cancel() {
    this.#begin();
    this.#enter("cancelled");
  }

  free() {
    this.#begin();
    this.figure.free();
  }

  /** Newer work supersedes older. */
  #begin() {
    this.#work.abort();
    this.#work = new AbortController();
    [this.solution, this.bounds] = [null, undefined];
    return this.#work.signal;
  }

  /**
   * @param {State} state
   * @param {unknown} [thrown]
   */
  #enter(state, thrown) {
    this.state = state;
    this.error = thrown === undefined ? undefined : toError(thrown, this.language);
    this.onChange();
  }

  /** @returns {Solution | null} */
  #readSolution() {
    const answer = this.figure.summary()?.number ?? 0;
    if (this.facts.puzzle === "flood" || answer <= MOST_EAGER_STROKES) return this.figure.solution() ?? null;
    const { text } = this;
    /** @type {any} */
    let full;
    return {
      puzzle: "painter",
      answer,
      get strokes() {
        full ??= solve(toBytes(text), "en")[0];
        return full.strokes;
      },
    };
  }
}
