// Judge input: lists the cases of a text, opens them on the figure, and checks a program's output.

import { sizeOf } from "../../shared/board-picture.js";
import { h } from "../../shared/dom.js";
import { oneAtATime, pause } from "../../shared/pacing.js";
import { complain, toast } from "../common/toast.js";
import { loadTools } from "../common/tools.js";
import { live, say } from "../common/translate.js";
import { button, copyButton, download, filePicker } from "../common/widgets.js";
import { common } from "../common/words.js";
import { CaseList } from "./case-list.js";
import { CheckSection } from "./check-section.js";
import { generatorForm } from "./generator-form.js";
import { History } from "./history.js";
import { hidesAnswer, InputSection } from "./input-section.js";
import { listenForText } from "./intake.js";
import { savedTexts, saveTexts } from "./saved-texts.js";
import { words } from "./words.js";

/** @param {string[]} boards they are written as the judge would, whatever was pasted around them */
const judgeInputOf = async (boards) => (await loadTools()).judgeInput(boards);
const saveInput = (/** @type {string} */ text) => download(new Blob([text]), "input.txt");

export class JudgePanel {
  #history = new History();
  #list = new CaseList();
  #input;
  #check;
  /** @type {number | undefined} the case that the figure shows */
  #current;
  /** A text takes a moment to read, and its case must not land on what the user has drawn since asking. */
  #isCaseWanted = false;
  /** @type {import("./history.js").Texts | undefined} as they were last saved; none until the saved ones are read */
  #saved;
  #isWarned = false;
  /** While the figure keeps its answer back, so does the list. */
  #hidesAnswers = false;
  #clear = button(words.clear, () => {
    this.#makeWayForInput();
    this.#input.set("");
  });
  #undo = button(words.undo, () => this.#restore(this.#history.travel("undo", this.#texts)));
  #redo = button(words.redo, () => this.#restore(this.#history.travel("redo", this.#texts)));
  #showError = button(words.showError, () => this.#input.selectError());
  #copyOutput = copyButton(words.copyOutput, () => `${this.#input.cases.answers?.join("\n")}\n`);
  #takeAway = h(
    "div",
    { class: "row" },
    button(words.saveInput, () => judgeInputOf(this.#input.cases.boards).then(saveInput, complain)),
    copyButton(words.copyInput, () => judgeInputOf(this.#input.cases.boards)),
    this.#copyOutput,
  );

  /**
   * @param {import("../keeping/workspace.js").Workspace} workspace
   * @param {() => void} reveal opens this panel
   */
  constructor(workspace, reveal) {
    this.workspace = workspace;
    this.reveal = reveal;
    const remember = () => this.#history.record(this.#texts);
    this.#input = new InputSection({
      figure: workspace.element,
      onOpening: () => {
        this.#isCaseWanted = true;
        reveal();
      },
      takeOutput: (text) => this.#check.take(text),
      remember,
      beforeReplace: () => this.#makeWayForInput(),
      onCases: () => this.#takeCases(),
      showCase: (index) => this.#showCase(index),
    });
    this.#check = new CheckSection({
      remember,
      onFindings: () => this.#show(),
      openCase: (index) => this.#playCase(index),
      showBoard: (board) => workspace.open(board, { isVisit: true }),
      playBoard: (board) => workspace.open(board).then(() => this.#play()),
    });
    const picker = filePicker((file) => this.#input.take(file));
    listenForText(this.#input, this.#check);

    const generator = generatorForm(workspace, (order) => this.#input.take({ order }));
    const sources = [
      generator.button,
      button(words.openFile, () => picker.click()),
      copyButton(words.copyBoard, () => judgeInputOf([workspace.element.board])),
    ];
    const edits = h("div", { class: "row edits" }, this.#showError, this.#undo, this.#redo, this.#clear);
    this.node = h(
      "div",
      { class: "panel judge" },
      this.#input.node,
      h("div", { class: "row" }, ...sources, picker),
      generator.settings,
      h("div", { class: "row standing" }, this.#input.status.node, edits),
      this.#list.node,
      this.#takeAway,
      this.#check.node,
    );

    workspace.addEventListener("board", () => {
      if (workspace.element.status.edit === "drawn") this.#isCaseWanted = false;
      this.#mark(undefined);
    });
    workspace.element.addEventListener("scene", () => {
      if (hidesAnswer(workspace.element) !== this.#hidesAnswers) this.#show();
    });
    this.node.addEventListener("shown", () => this.#restoreSaved(), { once: true });
    live(() => {
      this.#input.box.area.placeholder = say(words.placeholder);
      this.#input.box.area.ariaLabel = say(common.panels.judge);
      this.#input.show();
      this.#show();
    });
  }

  /** Opens the panel at Check my answers. */
  openCheck() {
    this.reveal();
    this.#check.node.open = true;
    this.#check.node.scrollIntoView({ block: "nearest" });
  }

  get #texts() {
    return { input: this.#input.box.value, output: this.#check.box.value };
  }

  /** @param {import("./history.js").Texts} texts */
  #restore({ input, output }) {
    if (input !== this.#input.box.value) this.#input.set(input);
    this.#check.set(output);
    this.#check.node.open ||= output !== "" && !this.#hidesAnswers;
  }

  /** If a paste is what opened the panel, the last visit's texts are one Undo away. */
  async #restoreSaved() {
    const empty = { input: "", output: "" };
    const texts = await savedTexts().catch(() => empty);
    this.#saved = empty;
    if (this.#input.isOpening || this.#texts.input || this.#texts.output) this.#history.record(texts);
    else if (texts.input || texts.output) this.#restore(texts);
    this.#show();
  }

  #save = oneAtATime(async () => {
    // One change may touch both texts.
    await pause();
    const texts = this.#texts;
    if (!this.#saved || (texts.input === this.#saved.input && texts.output === this.#saved.output)) return;
    this.#saved = texts;
    const isSaved = await saveTexts(texts).then(
      () => true,
      () => false,
    );
    if (!isSaved && !this.#isWarned) toast(say(words.notKept));
    this.#isWarned = !isSaved;
  });

  /** An output belongs to its input, and goes with it. One that came first waits for its own. */
  #makeWayForInput() {
    this.#history.record(this.#texts);
    this.#check.set(this.#input.cases.boards.length > 0 ? "" : this.#check.box.value);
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
    if (!this.#isCaseWanted) return false;
    const isShown = await this.workspace.open(this.#input.cases.boards[index]).then(() => true, complain);
    if (isShown) this.#mark(index);
    return Boolean(isShown);
  }

  /** @param {number} index */
  async #playCase(index) {
    this.#isCaseWanted = true;
    if (await this.#showCase(index)) this.#play();
  }

  #play() {
    const { element } = this.workspace;
    if (element.mode === "try") element.enter("draw");
    element.play();
  }

  /** @param {number | undefined} index */
  #mark(index) {
    this.#current = index;
    for (const row of this.#list.node.querySelectorAll("button")) row.ariaCurrent = String(row.value === `${index}`);
  }

  #show() {
    const { boards, answers, error } = this.#input.cases;
    this.#hidesAnswers = hidesAnswer(this.workspace.element);
    this.#clear.hidden = !this.#texts.input;
    this.#undo.hidden = this.#history.earlier.length === 0;
    this.#redo.hidden = this.#history.later.length === 0;
    this.#showError.hidden = !error;
    this.#takeAway.hidden = boards.length === 0;
    this.#copyOutput.hidden = !answers;
    this.#save();

    const wrong = this.#check.findings?.wrong;
    if (wrong?.length) this.#list.show(wrong.length, (place) => this.#row(...wrong[place]));
    else this.#list.show(boards.length, (index) => this.#row(index));
  }

  /**
   * @param {number} index
   * @param {string} [given] the program's answer, if it is wrong
   */
  #row(index, given) {
    const { boards, answers } = this.#input.cases;
    return h(
      "button",
      { value: index, "aria-current": String(index === this.#current), onclick: () => this.#playCase(index) },
      say(words.case, { number: index + 1 }),
      h("small", {}, sizeOf(boards[index])),
      given === undefined ? "" : h("span", { class: "problem" }, say(words.yours, { answer: given })),
      h("strong", {}, this.#hidesAnswers ? "?" : String(answers?.[index] ?? "…")),
    );
  }
}
