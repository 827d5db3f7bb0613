// Check my answers: takes a program's output, and says what is wrong with it.

import { h } from "../../shared/dom.js";
import { pause } from "../../shared/pacing.js";
import { settings } from "../settings.js";
import { live, text } from "../translate.js";
import { button } from "../widgets.js";
import { Cases } from "./cases.js";
import { diagnosisView } from "./diagnosis.js";
import { outputFileJob, reviewJob } from "./jobs.js";
import { saveText } from "./saved-texts.js";
import { StatusLine } from "./status-line.js";
import { phrases, words } from "./strings/index.js";
import { Task } from "./task.js";
import { TextBox, TYPING_PAUSE } from "./text-box.js";

/**
 * @typedef {object} Panel what the section needs of the panel around it
 * @property {() => void} remember makes the texts as they are now a step that Undo returns to
 * @property {() => void} onFindings
 * @property {() => void} pickFile
 * @property {(index: number) => void} openCase
 * @property {(board: string) => void} showBoard
 * @property {(board: string) => void} playBoard
 */

export class CheckSection {
  box = new TextBox({
    onEdit: () => this.#edited(),
    beforeOverwrite: () => this.panel.remember(),
    onReplace: (text) => this.takeText(text),
  });
  #cases = new Cases();
  /** @type {import("./jobs.js").Findings | undefined} */
  #findings;
  #opening = new Task(() => this.#show());
  #reviewing = new Task(() => this.#show());
  #status = new StatusLine(this.#opening, this.#reviewing);
  #diagnosis = h("div");
  #advice = h("small", {}, text(phrases.advice));
  #openSmallest = button(phrases.openSmallest, () => this.#playSmallest());
  /** Whether the user has just given the output, and so is waiting to see its mistake. */
  #isFresh = false;

  /** @param {Panel} panel */
  constructor(panel) {
    this.panel = panel;
    // With the focus in the box, a paste that follows goes there.
    const onclick = () => setTimeout(() => this.node.open && this.box.area.focus());
    const buttons = h("div", { class: "row" }, this.#openSmallest, button(phrases.openOutput, panel.pickFile));
    this.node = h(
      "details",
      { class: "check", ontoggle: panel.onFindings },
      h("summary", { onclick }, text(phrases.check)),
      h("div", { class: "stack" }, this.box.node, this.#status.node, this.#diagnosis, buttons, this.#advice),
    );
    live(() => {
      this.box.area.placeholder = words().outputPlaceholder;
      this.box.area.ariaLabel = words().yourOutput;
      this.#showDiagnosis();
      this.#show();
    });
  }

  /** Nothing while the section is folded, as the list must not change for a reason that is out of sight. */
  get findings() {
    return this.node.open ? this.#findings : undefined;
  }

  /** @param {Cases} cases call it again once they have their answers */
  compareWith(cases) {
    this.#cases = cases;
    this.#review();
  }

  /** @param {Blob} output */
  set(output) {
    this.#isFresh = false;
    this.box.set(output);
    saveText("output", output);
    this.#opening.reset();
    this.#review();
  }

  /** @param {Promise<Blob>} output */
  takeText(output) {
    this.#open(() => output);
  }

  /** @param {File} file */
  takeFile(file) {
    this.#open((signal) => outputFileJob(file, { signal }));
  }

  /** @param {(signal: AbortSignal) => Promise<Blob>} obtain */
  #open(obtain) {
    this.node.open = true;
    this.#opening.run(async (signal) => {
      const output = await obtain(signal);
      signal.throwIfAborted();
      this.panel.remember();
      this.set(output);
      this.#isFresh = true;
    });
  }

  #edited() {
    this.#isFresh = true;
    saveText("output", this.box.value);
    // A key that comes just after a long paste must not cost the user that paste.
    if (this.#opening.state !== "running") this.#opening.reset();
    this.#review(TYPING_PAUSE);
  }

  #review(delay = 0) {
    const { lines, answers } = this.#cases;
    const output = this.box.value;
    this.#take(undefined);
    if (!answers || output.size === 0) return this.#reviewing.reset();
    this.#reviewing.run(async (signal) => {
      await pause(delay);
      this.#take(await reviewJob({ lines, answers, output }, { signal }));
    });
  }

  /** @param {import("./jobs.js").Findings | undefined} findings */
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
    this.#status.show(words().comparing, this.#verdict());
    this.#openSmallest.hidden = findings?.smallest === undefined;
    this.#advice.hidden = this.#openSmallest.hidden || Boolean(findings?.diagnosis || findings?.flaw);
  }

  /** @returns {import("./status-line.js").Sentence} */
  #verdict() {
    const { count, answers } = this.#cases;
    if (count === 0) return { text: words().inputFirst };
    if (!answers) return { text: words().answersFirst };
    if (!this.#findings) return { text: "" };
    const { flaw, wrong } = this.#findings;
    const faults = [flaw?.[settings.language], wrong.length > 0 && words().differ(wrong.length, count)].filter(Boolean);
    if (faults.length === 0) return { text: words().agree(count), tone: "success" };
    return { text: faults.join(words().betweenSentences), tone: "problem" };
  }
}
