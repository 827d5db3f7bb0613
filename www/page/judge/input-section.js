// The judge's input: takes a text, reads it and solves its cases.

import { toFault } from "../../shared/faults.js";
import { QUICK_BYTES } from "../../shared/jobs.js";
import { pause } from "../../shared/pacing.js";
import { Cases } from "./cases.js";
import { inputFileJob, testDataJob } from "./jobs.js";
import { saveText } from "./saved-texts.js";
import { complaint, StatusLine } from "./status-line.js";
import { words } from "./strings/index.js";
import { Task } from "./task.js";
import { TextBox, TYPING_PAUSE } from "./text-box.js";

/**
 * @import { Fault } from "../../shared/figure.js"
 * @typedef {{ cases: Cases, error?: Fault }} Reading
 * @typedef {object} Panel what the section needs of the panel around it
 * @property {import("../../element/public.js").PaintGridElement} figure
 * @property {() => void} onOpening a new text has been asked for
 * @property {() => void} remember makes the texts as they are now a step that Undo returns to
 * @property {() => void} beforeReplace
 * @property {() => void} onCases there are other cases, or they now have their answers
 * @property {(index: number) => Promise<boolean>} showCase
 */

/**
 * An error at some place in the text is the user's to mend. Any other fault is thrown.
 * @param {Blob} text
 * @param {AbortSignal} signal
 * @returns {Promise<Reading>}
 */
async function read(text, signal) {
  const reading = await Cases.read(text, signal).then(
    (cases) => ({ cases, error: undefined }),
    (thrown) => ({ cases: new Cases(), error: toFault(thrown) }),
  );
  signal.throwIfAborted();
  if (reading.error && !reading.error.place) throw reading.error;
  return reading;
}

export class InputSection {
  box = new TextBox({
    onEdit: () => this.#reread(TYPING_PAUSE),
    beforeOverwrite: () => this.panel.remember(),
    onReplace: (text) => this.takeText(text),
  });
  cases = new Cases();
  /** @type {Fault | undefined} */
  error;
  /** A text that is on its way in. If it is refused, the one that is here stays, with its cases. */
  #opening = new Task(() => this.show());
  #reading = new Task(() => this.show());
  #solving = new Task(() => this.show());
  status = new StatusLine(this.#opening, this.#reading, this.#solving);
  node = this.box.node;
  #isOnFigure = false;
  #isTestData = false;

  /** @param {Panel} panel */
  constructor(panel) {
    this.panel = panel;
  }

  get isOpening() {
    return this.#opening.state === "running";
  }

  /** @param {Promise<Blob>} text */
  takeText(text) {
    this.#open(() => text);
  }

  /** @param {File} file */
  takeFile(file) {
    this.#open((signal) => inputFileJob(file, { isQuick: file.size <= QUICK_BYTES, signal }));
  }

  /** @param {object} order */
  generate(order) {
    this.#open((signal) => testDataJob(order, { signal }), true);
  }

  clear() {
    this.panel.beforeReplace();
    this.set(new Blob());
  }

  /** @param {Blob} text it is read, but does not disturb the figure */
  set(text) {
    this.box.set(text);
    this.#reread(0);
  }

  selectError() {
    if (this.error?.place) this.box.select(this.error.place[2]);
  }

  /** @param {(signal: AbortSignal) => Promise<Blob>} obtain */
  #open(obtain, isTestData = false) {
    this.panel.onOpening();
    this.#opening.run(async (signal) => {
      const text = await obtain(signal);
      const reading = await read(text, signal);
      this.panel.beforeReplace();
      this.box.set(text);
      saveText("input", text);
      this.#reading.reset();
      this.#take(reading);
      this.#isTestData = isTestData;
      this.selectError();
      // A lone board goes straight onto the figure.
      this.#solve(this.cases.count === 1);
    });
  }

  /** @param {number} delay */
  #reread(delay) {
    const text = this.box.value;
    this.#opening.reset();
    this.#take({ cases: new Cases() });
    this.#reading.run(async (signal) => {
      await pause(delay);
      signal.throwIfAborted();
      saveText("input", text);
      if (text.size === 0) return;
      this.#take(await read(text, signal));
      this.#solve(false);
    });
  }

  /** @param {Reading} reading */
  #take({ cases, error }) {
    this.cases = cases;
    this.error = error;
    this.#isTestData = false;
    this.#isOnFigure = false;
    this.#solving.reset();
    this.panel.onCases();
  }

  /** @param {boolean} useFigure whether to open the one case, and take its answer from there */
  async #solve(useFigure) {
    const { cases, panel } = this;
    if (useFigure) {
      this.#isOnFigure = true;
      if (await panel.showCase(0)) await cases.learnFrom(panel.figure);
      if (cases !== this.cases) return;
      this.#isOnFigure = false;
    }
    if (cases.count === 0) return;
    this.#solving.run(async (signal) => {
      if (!cases.answers) await cases.solve(signal, () => this.show());
      signal.throwIfAborted();
      panel.onCases();
    });
  }

  show() {
    const { count, progress } = this.cases;
    const isSolving = !this.isOpening && this.#solving.state === "running" && progress;
    const doing = isSolving ? words().solving(progress[0] + 1, count, progress[1], progress[2]) : words().working;
    this.status.show(doing, this.#summary());
  }

  /** @returns {import("./status-line.js").Sentence} */
  #summary() {
    const { count } = this.cases;
    if (this.error) return complaint(this.error);
    if (this.#isOnFigure) return { text: words().onFigure };
    if (count === 0) return { text: "" };
    return { text: this.#isTestData ? words().testData(count) : words().cases(count) };
  }
}
