// Check my answers: takes a program's output, and says what is wrong with it.

import { h } from "../../shared/dom.js";
import { pause } from "../../shared/pacing.js";
import { settings } from "../common/settings.js";
import { loadTools } from "../common/tools.js";
import { live, say, text } from "../common/translate.js";
import { button, filePicker } from "../common/widgets.js";
import { diagnosisView } from "./diagnosis.js";
import { NO_CASES } from "./input-section.js";
import { StatusLine } from "./status-line.js";
import { Task } from "./task.js";
import { TextBox, TYPING_PAUSE } from "./text-box.js";
import { words } from "./words.js";

/**
 * @typedef {object} Panel what the section needs of the panel around it
 * @property {() => void} remember makes the texts as they are now a step that Undo returns to
 * @property {() => void} onFindings
 * @property {(index: number) => void} openCase
 * @property {(board: string) => void} showBoard
 * @property {(board: string) => void} playBoard
 */

export class CheckSection {
  box = new TextBox({
    onEdit: () => this.#edited(),
    beforeOverwrite: () => this.panel.remember(),
    onReplace: (text) => this.take(text),
    wholeText: /\S/,
  });
  #cases = NO_CASES;
  /** @type {import("paint-grid:core").Findings | undefined} */
  #findings;
  #reviewing = new Task(() => this.#show());
  #opening = new Task(() => this.#show());
  #status = new StatusLine(this.#opening, this.#reviewing);
  #diagnosis = h("div");
  #advice = h("p");
  #openSmallest = button(words.openSmallest, () => this.#playSmallest());
  /** Whether the user has just given the output, and so is waiting to see its mistake. */
  #isFresh = false;

  /** @param {Panel} panel */
  constructor(panel) {
    this.panel = panel;
    // With the focus in the box, a paste that follows goes there.
    const onclick = () => setTimeout(() => this.node.open && this.box.area.focus());
    const picker = filePicker((file) => this.take(file));
    const openFile = button(words.openOutput, () => picker.click());
    const buttons = h("div", { class: "row" }, this.#openSmallest, openFile);
    this.node = h(
      "details",
      { class: "check", ontoggle: panel.onFindings },
      h("summary", { onclick }, text(words.check)),
      h("div", { class: "stack" }, this.box.node, this.#status.node, this.#diagnosis, this.#advice, buttons),
    );
    live(() => {
      this.box.area.placeholder = say(words.outputPlaceholder);
      this.box.area.ariaLabel = say(words.yourOutput);
      this.#showDiagnosis();
      this.#show();
    });
  }

  /** Nothing while the section is folded, as the list must not change for a reason that is out of sight. */
  get findings() {
    return this.node.open ? this.#findings : undefined;
  }

  /** @param {import("./input-section.js").Cases} cases call it again once they have their answers */
  compareWith(cases) {
    this.#cases = cases;
    this.#review();
  }

  /** @param {string} output */
  set(output) {
    this.#opening.reset();
    this.#isFresh = false;
    this.box.set(output);
    this.#review();
  }

  /** @param {string | File} source */
  take(source) {
    this.node.open = true;
    this.#opening.run(async (signal) => {
      const output = typeof source === "string" ? source : await (await loadTools()).readFile(source);
      signal.throwIfAborted();
      if (output.includes("\0") || output.includes("\ufffd")) throw { message: words.notText };
      this.panel.remember();
      this.set(output);
      this.#isFresh = true;
    });
  }

  #edited() {
    this.#opening.reset();
    this.#isFresh = true;
    this.#review(TYPING_PAUSE);
  }

  #review(delay = 0) {
    const { lines, answers } = this.#cases;
    const output = this.box.value;
    this.#take(undefined);
    if (!answers || !output) return this.#reviewing.reset();
    this.#reviewing.run(async (signal) => {
      await pause(delay);
      this.#take(await (await loadTools()).review({ lines, answers, output }, { signal }));
    });
  }

  /** @param {import("paint-grid:core").Findings | undefined} findings */
  #take(findings) {
    this.#findings = findings;
    this.#showDiagnosis();
    this.panel.onFindings();
    if (!findings || !this.#isFresh) return;
    this.#isFresh = false;
    if (findings.diagnosis) this.panel.showBoard(findings.diagnosis.board);
    requestAnimationFrame(() => this.node.scrollIntoView({ block: "nearest" }));
  }

  #playSmallest() {
    const { diagnosis, smallest = 0 } = this.#findings ?? {};
    if (diagnosis) this.panel.playBoard(diagnosis.board);
    else this.panel.openCase(smallest);
  }

  #showDiagnosis() {
    const diagnosis = this.#findings?.diagnosis;
    this.#diagnosis.replaceChildren(...(diagnosis ? [diagnosisView(diagnosis)] : []));
    this.#diagnosis.hidden = !diagnosis;
  }

  #show() {
    const findings = this.#findings;
    this.#status.show(say(words.comparing), this.#verdict());
    this.#openSmallest.hidden = findings?.smallest === undefined;
    this.#advice.textContent = findings?.advice ? say(findings.advice) : "";
    this.#advice.hidden = !findings?.advice;
  }

  /** @returns {import("./status-line.js").Sentence} */
  #verdict() {
    const { boards, answers } = this.#cases;
    const count = boards.length;
    if (count === 0) return { text: say(words.inputFirst) };
    if (!answers) return { text: say(words.answersFirst) };
    if (!this.#findings) return { text: "" };
    const { flaw, wrong, answered } = this.#findings;
    const problems = [
      flaw?.[settings.language],
      answered > 0 && answered < count && say(words.stops, { number: answered + 1 }),
      wrong.length > 0 && say(words.differ, { wrong: wrong.length, count: answered }),
    ].filter(Boolean);
    if (problems.length === 0)
      return { text: say(count === 1 ? words.agreeOne : words.agree, { count }), tone: "success" };
    return { text: problems.join(say(words.betweenSentences)), tone: "problem" };
  }
}
