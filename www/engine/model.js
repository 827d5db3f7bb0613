// A figure, and the work that it cannot do for itself: unpacking boards, and solving hard ones.

import { checkLength, Figure, maxCells, Solving } from "paint-grid:core";
import { unpack } from "../shared/compression.js";
import { faults } from "../shared/faults.js";
import { KEYS, KEYS_BUT_BOARD, toText } from "../shared/keys.js";
import { latest } from "../shared/pacing.js";
import { complete, defineJob } from "./jobs.js";
import { toFault } from "./load.js";

/**
 * @import { Action, Event as FigureEvent, Key, Surroundings } from "paint-grid:core"
 * @import { Attributes, Source } from "../shared/keys.js"
 */

const solveJob = defineJob((/** @type {Uint8Array} */ rows, report) => complete(new Solving(rows), report));

/** @param {Source} source its text. Throws if that cannot be had, or is too long to copy into the engine */
function textOf(source) {
  let text;
  try {
    // A board of one column has a slash for every cell.
    text = typeof source === "string" ? source : unpack(source.z, 2 * maxCells());
  } catch {
    throw faults.damaged;
  }
  if (text === undefined) throw faults.packedTooLarge(maxCells());
  checkLength(text.length);
  return text;
}

export class Model {
  figure = new Figure();
  // These two are read from the figure after each change, and never written to.
  status = this.figure.status();
  /** @type {Attributes} */
  keys = {};
  /** @type {Record<string, Surroundings>} the latest news of each kind */
  #surroundings = {};
  #startJob = latest();

  /** @param {(events: FigureEvent[]) => void} onChange called after every action */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {Action} action */
  act(action) {
    this.#run(() => this.figure.apply(action));
  }

  /** @param {Surroundings} news */
  describe(news) {
    this.#surroundings[Object.keys(news)[0]] = news;
    this.act({ surroundings: news });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {CanvasRenderingContext2D} scratch
   */
  draw(context, scratch) {
    try {
      this.figure.draw(context, scratch);
    } catch (thrown) {
      this.#recover(thrown);
    }
  }

  /** @param {() => FigureEvent[]} change */
  #run(change) {
    const { job } = this.status;
    let events;
    try {
      events = change();
      this.status = this.figure.status();
    } catch (thrown) {
      return this.#recover(thrown);
    }
    if (events.includes("scene")) {
      // The board may be huge, so it is only read when it is another.
      const stale = events.includes("board") ? KEYS : KEYS_BUT_BOARD;
      this.keys = { ...this.keys, ...Object.fromEntries(stale.map((key) => [key, this.figure.get(key)])) };
    }
    if (this.status.job !== job) this.#doJob();
    this.onChange(events);
  }

  /**
   * A figure that stopped half way through a change cannot be used again, so a new one shows why.
   * @param {unknown} thrown
   */
  #recover(thrown) {
    if (!(thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError)) throw thrown;
    const fault = toFault(thrown);
    this.figure = new Figure();
    for (const surroundings of Object.values(this.#surroundings)) this.figure.apply({ surroundings });
    for (const key of KEYS.filter((key) => !["board", "start", "moves", "step"].includes(key))) {
      this.figure.apply({ set: [key, this.keys[key]] });
    }
    this.act({ refuse: [this.keys.board ?? "", fault] });
  }

  /**
   * @param {Key} key
   * @param {unknown} value
   */
  set(key, value) {
    const text = key === "controls" && value === false ? "none" : toText(key, value);
    if (key === "board" && text) this.setBoard(text);
    else this.act({ set: [key, text] });
  }

  /** @param {Source} source */
  setBoard(source) {
    try {
      this.act({ set: ["board", textOf(source)] });
    } catch (thrown) {
      this.act({ refuse: ["", toFault(thrown)] });
    }
  }

  /** @param {Partial<Record<Key | "z", unknown>>} scene a key that it lacks gets its default */
  setScene(scene) {
    if (scene.z) this.setBoard({ z: String(scene.z) });
    else this.set("board", scene.board || null);
    for (const key of KEYS_BUT_BOARD) this.set(key, scene[key]);
  }

  /**
   * Swaps in a board in a way that can be undone. If it cannot be read, this throws and nothing changes.
   * @param {Source} source
   */
  open(source) {
    const text = textOf(source);
    this.#run(() => this.figure.open(text));
  }

  async #doJob() {
    const signal = this.#startJob();
    const { job: ticket } = this.status;
    const rows = this.figure.job();
    if (ticket === undefined || !rows) return;
    const onProgress = (/** @type {Uint32Array} */ [least, most]) => this.act({ bounds: [ticket, [least, most]] });
    await solveJob(rows, { signal, onProgress }).then(
      (solution) => signal.aborted || this.#run(() => this.figure.deliver(ticket, solution)),
      (fault) => signal.aborted || this.act({ fail: [ticket, fault] }),
    );
  }
}
