// The judge's input: takes a text, reads it and solves its cases.

import { pause } from "../../shared/pacing.js";
import { loadTools } from "../common/tools.js";
import { say } from "../common/translate.js";
import { complaint, StatusLine } from "./status-line.js";
import { Task } from "./task.js";
import { TextBox, TYPING_PAUSE } from "./text-box.js";
import { words } from "./words.js";

/**
 * @import { Fault } from "paint-grid:core"
 * @import { PaintGridElement } from "../../element/public.js"
 * @typedef {object} Cases
 * @property {string} lines each board on a line
 * @property {string[]} boards
 * @property {Uint32Array} [answers]
 * @property {Fault} [error] what is wrong with the text, if there are none for that reason
 * @property {boolean} [isTestData]
 * @typedef {object} Panel what the section needs of the panel around it
 * @property {PaintGridElement} figure
 * @property {() => void} onOpening a new text has been asked for
 * @property {(text: string) => void} takeOutput
 * @property {() => void} remember makes the texts as they are now a step that Undo returns to
 * @property {() => void} beforeReplace
 * @property {() => void} onCases there are other cases, or they now have their answers
 * @property {(index: number) => Promise<boolean>} showCase
 */

/** @type {Cases} */
export const NO_CASES = { lines: "", boards: [] };

export const hidesAnswer = (/** @type {PaintGridElement} */ figure) => figure.show?.includes("answer") === false;

/** One number on each line cannot be a board, and is what a program prints. */
const isOutput = (/** @type {string} */ text) => /\d/.test(text) && !/[^\d\s-]|\d[ \t]+\d/.test(text);

/**
 * An error at some place in the text is the user's to mend. Any other fault is thrown.
 * @type {(text: string, signal: AbortSignal) => Promise<Cases>}
 */
async function read(text, signal) {
  const listing = (await loadTools()).listCases(text, { signal });
  const cases = await listing.then(
    (lines) => ({ lines, boards: lines.trimEnd().split("\n") }),
    (error) => (error.place ? { ...NO_CASES, error } : Promise.reject(error)),
  );
  signal.throwIfAborted();
  return cases;
}

/**
 * Waits until the figure stops solving its board, or moves on to another.
 * @type {(figure: PaintGridElement, signal: AbortSignal) => Promise<number | "cancelled" | undefined>}
 */
function answerFrom(figure, signal) {
  const { board } = figure;
  return new Promise((resolve) => {
    function look() {
      if (figure.board !== board) resolve(undefined);
      else if (figure.status.state !== "solving") resolve(figure.solution?.answer ?? "cancelled");
    }
    for (const type of ["status", "scene"]) figure.addEventListener(type, look, { signal });
    look();
  });
}

export class InputSection {
  box = new TextBox({
    onEdit: () => this.#reread(TYPING_PAUSE),
    beforeOverwrite: () => this.panel.remember(),
    onReplace: (text) => this.take(text),
    wholeText: /[\n/]/,
  });
  node = this.box.node;
  cases = NO_CASES;
  /** A text that is on its way in. If it is refused, the one that is here stays, with its cases. */
  #opening = new Task(() => this.show());
  #solving = new Task(() => this.show());
  status = new StatusLine(this.#opening, this.#solving);
  /** @type {Parameters<typeof say>} */
  #progress = [words.working];

  /** @param {Panel} panel */
  constructor(panel) {
    this.panel = panel;
  }

  get isOpening() {
    return this.#opening.state === "running";
  }

  /** @param {string | File | { order: object }} source a text, a file, or an order for test data */
  take(source) {
    this.panel.onOpening();
    this.#opening.run(async (signal) => {
      const tools = await loadTools();
      const isTestData = typeof source === "object" && "order" in source;
      const given = isTestData ? await tools.generate(source.order, { signal }) : source;
      const text = typeof given === "string" ? given : await tools.readFile(given);
      if (this.cases.boards.length > 0 && isOutput(text)) return this.panel.takeOutput(text);
      const cases = { ...(await read(text, signal)), isTestData };
      this.panel.beforeReplace();
      this.box.set(text);
      this.#setCases(cases);
      this.selectError();
      // A lone board goes straight onto the figure. If that is cancelled, starting again solves it here.
      let isForFigure = cases.boards.length === 1;
      this.#solving.run(async (signal) => {
        const usesFigure = isForFigure;
        isForFigure = false;
        await this.#solve(usesFigure, signal);
      });
    });
  }

  /** @param {string} text it is read, but does not disturb the figure */
  set(text) {
    this.#opening.reset();
    this.box.set(text);
    this.#reread(0);
  }

  selectError() {
    if (this.cases.error?.place) this.box.select(this.cases.error.place[2]);
  }

  /** @param {number} delay */
  #reread(delay) {
    const text = this.box.value;
    // A key that comes just after a long paste must not cost the user that paste.
    if (!this.isOpening) this.#opening.reset();
    this.#setCases(NO_CASES);
    this.#solving.run(async (signal) => {
      await pause(delay);
      if (!text || signal.aborted) return;
      this.#setCases(await read(text, signal));
      await this.#solve(false, signal);
    });
  }

  /** @param {Cases} cases */
  #setCases(cases) {
    this.cases = cases;
    this.#progress = [words.working];
    this.panel.onCases();
  }

  /** @type {(usesFigure: boolean, signal: AbortSignal) => Promise<void>} */
  async #solve(usesFigure, signal) {
    const { cases, panel } = this;
    const count = cases.boards.length;
    if (count === 0) return;
    let known;
    if (usesFigure && (await panel.showCase(0))) {
      this.#report(words.onFigure);
      known = await answerFrom(panel.figure, signal);
    }
    if (known === "cancelled") return this.#solving.cancel();
    const onProgress = (/** @type {number[]} */ [index, least, most]) =>
      this.#report(least < most && !hidesAnswer(panel.figure) ? words.bounds : words.solving, {
        number: index + 1,
        count,
        least,
        most,
      });
    const tools = await loadTools();
    const answers =
      known === undefined ? await tools.answer(cases.lines, { signal, onProgress }) : Uint32Array.of(known);
    if (!signal.aborted) this.#setCases({ ...cases, answers });
  }

  /** @param {Parameters<typeof say>} progress */
  #report(...progress) {
    this.#progress = progress;
    this.show();
  }

  show() {
    const { boards, error, isTestData } = this.cases;
    const count = boards.length;
    const phrase = isTestData ? words.testData : count === 1 ? words.oneCase : words.cases;
    const summary = error ? complaint(error) : { text: count > 0 ? say(phrase, { count }) : "" };
    this.status.show(this.isOpening ? say(words.working) : say(...this.#progress), summary);
  }
}
