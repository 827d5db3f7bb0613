// A figure, and the work that it cannot do for itself: reading long texts and solving hard boards.

import { Figure } from "paint-grid:core";
import { readAtOnce, readSlowly, solveBoard } from "./boards.js";
import { toFault } from "./faults.js";
import { fromText, KEYS, sceneFrom, toText } from "./keys.js";
import { queued } from "./queue.js";

/**
 * @import { Board } from "paint-grid:core"
 * @import { Scene, Solution } from "../element/public.js"
 * @import { Source } from "./boards.js"
 * @import { Action, FigureEvent, Key } from "./figure.js"
 */

/** A longer list of strokes is only built if someone asks for it. */
const MOST_EAGER_STROKES = 2000;

export class Model {
  figure = new Figure();
  status = this.figure.status();
  /** Each key's text, except the board's. */
  keys = new Map(this.figure.keys());
  isOnScreen = true;
  /** @type {Source | undefined} what was given as the board, until it has been read */
  #source;
  /** @type {Board | undefined} it shares the figure's cells, and outlives a crash */
  #board;
  /** @type {string | undefined} */
  #text;
  /** @type {Solution | null | undefined} */
  #solution;
  /** @type {Map<string, Action>} the latest action of each kind that describes the surroundings */
  #surroundings = new Map();
  #reading = new AbortController();
  #solving = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #proceeding;

  /** @param {(events: FigureEvent[]) => void} onChange called after every action */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** @param {Action} action */
  act(action) {
    this.#run(() => this.figure.apply(action));
  }

  /** @param {Action} action one that must be said again to a figure that replaces this one */
  describeSurroundings(action) {
    this.#surroundings.set(Object.keys(action)[0], action);
    this.act(action);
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

  /**
   * @param {() => FigureEvent[]} change
   * @param {string} [text] that of the board which it brings, if known
   */
  #run(change, text) {
    let events;
    try {
      events = change();
      this.status = this.figure.status();
    } catch (thrown) {
      return this.#recover(thrown);
    }
    if (events.includes("board")) {
      this.#board?.free();
      this.#board = this.figure.board();
      this.#text = text;
    }
    if (events.includes("settled") || this.status.state !== "solved") this.#solution = undefined;
    if (events.includes("scene")) this.keys = new Map(this.figure.keys());
    if (events.includes("job")) this.#doJob();
    if (this.status.isPreparing) this.#proceedSoon();
    this.onChange(events);
  }

  #proceedSoon() {
    clearTimeout(this.#proceeding);
    this.#proceeding = setTimeout(() => this.act("proceed"));
  }

  /**
   * A figure that stopped half way through a change cannot be used again, so a new one shows why.
   * @param {unknown} thrown
   */
  #recover(thrown) {
    if (!(thrown instanceof WebAssembly.RuntimeError || thrown instanceof RangeError)) throw thrown;
    const fault = toFault(thrown);
    this.#solving.abort();
    this.#discardFigure();
    this.figure = new Figure();
    for (const action of this.#surroundings.values()) this.figure.apply(action);
    for (const [key, text] of this.keys) {
      if (!["start", "moves", "step"].includes(key)) this.figure.apply({ set: [key, text ?? null] });
    }
    this.act({ unreadable: fault });
  }

  #discardFigure() {
    try {
      this.figure.free();
    } catch {
      // It still counts as in use, so its memory is lost.
    }
  }

  /** Stops all work, for a model that is done with. Its figure may then be used up. */
  close() {
    clearTimeout(this.#proceeding);
    this.#reading.abort();
    this.#solving.abort();
    this.#board?.free();
    this.#board = undefined;
  }

  /** Rows joined by `/`, or else whatever text could not be read, or is still being. */
  get board() {
    if (this.#source !== undefined) return typeof this.#source === "string" ? this.#source : "";
    this.#text ??= this.#board?.text();
    return this.#text ?? "";
  }

  /** @returns {Scene} */
  get scene() {
    return sceneFrom((key) => this.get(key));
  }

  /** @param {Partial<Scene> & { z?: string }} scene a key that it lacks gets its default */
  set scene(scene) {
    this.setBoard(scene.z ? { z: scene.z } : scene.board || null);
    for (const key of KEYS.filter((key) => key !== "board")) this.act({ set: [key, toText(scene[key])] });
  }

  /** @param {Key} key */
  get(key) {
    return key === "board" ? this.board : fromText(key, this.keys.get(key));
  }

  /** @returns {Solution | null} */
  get solution() {
    if (this.status.state !== "solved") return null;
    this.#solution ??= this.#findSolution();
    return this.#solution;
  }

  /** @returns {Solution | null} */
  #findSolution() {
    const answer = this.figure.answer() ?? 0;
    if (this.status.puzzle === "flood" || answer <= MOST_EAGER_STROKES) return this.figure.solution() ?? null;
    const board = this.figure.board();
    /** @type {any} */
    let whole;
    return {
      puzzle: "painter",
      answer,
      get strokes() {
        whole ??= board?.solution();
        return whole.strokes;
      },
    };
  }

  /**
   * Takes a board from the author. A short text is read, and a quick board solved, before this returns.
   * @param {Source | null} source
   */
  async setBoard(source) {
    const isUnchanged = typeof source === "string" && source === (this.#source ?? this.#text);
    if (isUnchanged && this.status.state !== "invalid") return;
    const signal = this.#beginReading();
    this.#source = source ?? undefined;
    if (source === null) return this.act({ set: ["board", null] });
    let reading;
    try {
      reading = readAtOnce(source);
      if (!reading) this.act("awaitBoard");
      reading ??= await readSlowly(source, signal, (work) => this.#inQueue(signal, work));
    } catch (thrown) {
      if (!signal.aborted) this.act({ unreadable: toFault(thrown) });
      return;
    }
    const { board, text } = reading;
    if (signal.aborted) return board.free();
    this.#source = undefined;
    this.#run(() => this.figure.load(board), text);
  }

  /**
   * Swaps in a board in a way that can be undone. If it cannot be read, this rejects and nothing changes.
   * @param {Source} source
   */
  async open(source) {
    const signal = this.#beginReading();
    const { board, text } = readAtOnce(source) ?? (await readSlowly(source, signal));
    if (signal.aborted) {
      board.free();
      throw signal.reason;
    }
    this.#source = undefined;
    this.#run(() => this.figure.open(board), text);
  }

  /** Newer work supersedes older. */
  #beginReading() {
    this.#reading.abort();
    this.#reading = new AbortController();
    return this.#reading.signal;
  }

  /**
   * @template Result
   * @param {AbortSignal} signal
   * @param {() => Promise<Result>} work
   */
  #inQueue(signal, work) {
    return queued(() => this.isOnScreen, signal, work);
  }

  async #doJob() {
    this.#solving.abort();
    this.#solving = new AbortController();
    const { signal } = this.#solving;
    try {
      await this.#inQueue(signal, () => this.#solve(signal));
    } catch (thrown) {
      if (!signal.aborted) this.act({ fail: toFault(thrown) });
    }
  }

  /** @param {AbortSignal} signal */
  async #solve(signal) {
    this.#run(() => this.figure.borrowSolution());
    // That may have led to another job, which has its own turn.
    const board = signal.aborted ? undefined : this.figure.job();
    if (!board) return;
    const onProgress = (/** @type {Uint32Array} */ bounds) => signal.aborted || this.act({ bounds: [...bounds] });
    const solved = await solveBoard(board, { signal, onProgress });
    if (signal.aborted) solved.free();
    else this.#run(() => this.figure.deliver(solved));
  }
}
