// Judge input: lists the cases of a text, opens them on the figure, and checks a program's output.

import { QUICK_TO_READ } from "../../shared/boards.js";
import { h } from "../../shared/dom.js";
import { toBytes } from "../../shared/engine.js";
import { toBlob } from "../../shared/pieces.js";
import { toast } from "../toast.js";
import { currentWords, live } from "../translate.js";
import { button, copyButton, download } from "../widgets.js";
import { CaseList } from "./case-list.js";
import { CheckSection } from "./check-section.js";
import { generatorForm } from "./generator-form.js";
import { History } from "./history.js";
import { InputSection } from "./input-section.js";
import { filePicker, listenForText } from "./intake.js";
import { asJudgeInput, judgeInputJob } from "./jobs.js";
import { savedText } from "./saved-texts.js";
import { phrases, words } from "./strings/index.js";

/** @param {string} board */
const judgeInputOf = (board) =>
  board.length <= QUICK_TO_READ ? asJudgeInput(toBytes(board)) : toBlob(board).then(judgeInputJob);

export class JudgePanel {
  #history = new History();
  #list = new CaseList();
  #input;
  #check;
  /** @type {number | undefined} the case that the figure shows */
  #current;
  /** A case takes a moment to arrive, and must not land on what the user has drawn since asking. */
  #isCaseWanted = false;
  #clear = button(phrases.clear, () => this.#input.clear());
  #undo = button(phrases.undo, () => this.#restore(this.#history.undo(this.#texts)));
  #redo = button(phrases.redo, () => this.#restore(this.#history.redo(this.#texts)));
  #showError = button(phrases.showError, () => this.#input.selectError());
  #copyOutput = copyButton(phrases.copyOutput, () => `${this.#input.cases.answers?.join("\n")}\n`);
  #takeAway = h(
    "div",
    { class: "row" },
    button(phrases.saveInput, () => download(this.#input.box.value, "input.txt")),
    copyButton(phrases.copyInput, () => this.#input.box.value),
    this.#copyOutput,
  );

  /**
   * @param {import("../workspace.js").Workspace} workspace
   * @param {() => void} reveal opens this panel
   */
  constructor(workspace, reveal) {
    this.workspace = workspace;
    const remember = () => this.#history.record(this.#texts);
    this.#input = new InputSection({
      figure: workspace.element,
      onOpening: () => {
        this.#isCaseWanted = true;
        reveal();
      },
      remember,
      beforeReplace: () => this.#makeWayForInput(),
      onCases: () => this.#takeCases(),
      showCase: (index) => this.#showCase(index),
    });
    this.#check = new CheckSection({
      remember,
      onFindings: () => this.#show(),
      pickFile: () => picker.pickFor(this.#check),
      openCase: (index) => this.#playCase(index),
      showBoard: (board) => workspace.visit(board),
      playBoard: (board) => workspace.open(board).then(() => this.#play()),
    });
    const picker = filePicker(this.#input);
    listenForText(this.#input, this.#check);

    const generator = generatorForm(workspace, (order) => this.#input.generate(order));
    const sources = [
      generator.button,
      button(phrases.openFile, () => picker.pickFor(this.#input)),
      copyButton(phrases.copyBoard, () => judgeInputOf(workspace.element.board)),
    ];
    const edits = h("div", { class: "row edits" }, this.#showError, this.#undo, this.#redo, this.#clear);
    this.node = h(
      "div",
      { class: "panel judge" },
      this.#input.node,
      h("div", { class: "row" }, ...sources, picker.node),
      generator.settings,
      h("div", { class: "standing" }, this.#input.status.node, edits),
      this.#list.node,
      this.#takeAway,
      this.#check.node,
    );

    workspace.addEventListener("board", () => {
      if (workspace.element.status.edit === "drawn") this.#isCaseWanted = false;
      this.#mark(undefined);
    });
    this.node.addEventListener("shown", () => this.#restoreSaved(), { once: true });
    live(() => {
      this.#input.box.area.placeholder = words().placeholder;
      this.#input.box.area.ariaLabel = currentWords().panels.judge;
      this.#input.show();
      this.#show();
    });
  }

  get #texts() {
    return { input: this.#input.box.value, output: this.#check.box.value };
  }

  /** @param {import("./history.js").Texts} texts */
  #restore({ input, output }) {
    if (input !== this.#input.box.value) this.#input.set(input);
    this.#check.set(output);
    this.#check.node.open ||= output.size > 0;
  }

  /** If a paste is what opened the panel, the last visit's texts are one Undo away. */
  async #restoreSaved() {
    const [input, output] = await Promise.all([savedText("input"), savedText("output")]);
    const isInUse = this.#input.isOpening || this.#texts.input.size + this.#texts.output.size > 0;
    if (isInUse) this.#history.record({ input, output });
    else if (input.size + output.size > 0) this.#restore({ input, output });
    this.#show();
  }

  /** An output belongs to its input, and goes with it. One that came first waits for its own. */
  #makeWayForInput() {
    this.#history.record(this.#texts);
    this.#check.set(this.#input.cases.count > 0 ? new Blob() : this.#check.box.value);
  }

  #takeCases() {
    const { cases } = this.#input;
    if (!cases.answers) {
      this.#current = undefined;
      this.#list.node.scrollTop = 0;
    }
    this.#check.compareWith(cases);
  }

  /**
   * @param {number} index
   * @returns {Promise<boolean>} false if something else took its place, or there was no memory for it
   */
  async #showCase(index) {
    const { cases } = this.#input;
    const board = await cases.board(index);
    if (cases !== this.#input.cases || !this.#isCaseWanted) return false;
    try {
      await this.workspace.open(board);
    } catch (thrown) {
      if (!(thrown instanceof DOMException)) toast(/** @type {Error} */ (thrown).message);
      return false;
    }
    if (cases === this.#input.cases) this.#mark(index);
    return true;
  }

  /** @param {number} index */
  async #playCase(index) {
    this.#isCaseWanted = true;
    if (await this.#showCase(index)) this.#play();
  }

  #play() {
    const { element } = this.workspace;
    if (element.mode === "try") element.mode = "draw";
    element.play();
  }

  /** @param {number | undefined} index */
  #mark(index) {
    this.#current = index;
    this.#list.updateRows((row) => this.#markRow(row));
  }

  /** @param {HTMLElement} row */
  #markRow(row) {
    row.ariaCurrent = String(Number(row.dataset.index) === this.#current);
  }

  #show() {
    const { cases, error, box } = this.#input;
    this.#clear.hidden = box.value.size === 0;
    this.#undo.hidden = this.#history.earlier.length === 0;
    this.#redo.hidden = this.#history.later.length === 0;
    this.#showError.hidden = !error;
    this.#takeAway.hidden = cases.count === 0;
    this.#copyOutput.hidden = !cases.answers;

    const { wrong, given } = this.#check.findings ?? {};
    if (wrong?.length) this.#list.show(wrong.length, (place) => this.#row(wrong[place], given?.[wrong[place]] ?? "–"));
    else this.#list.show(cases.count, (index) => this.#row(index));
  }

  /**
   * @param {number} index
   * @param {bigint | string} [given] the program's answer, if it is wrong
   */
  #row(index, given) {
    const { cases } = this.#input;
    const { rows, columns } = cases.size(index);
    const row = h(
      "button",
      { "data-index": index, onclick: () => this.#playCase(index) },
      words().case(index + 1),
      h("small", {}, `${rows}×${columns}`),
      given === undefined ? "" : h("span", { class: "problem" }, words().yours(String(given))),
      h("strong", {}, String(cases.answers?.[index] ?? "…")),
    );
    this.#markRow(row);
    return row;
  }
}
