// Judge input: takes it by paste, drop or file, lists its cases, and checks a program's output.

import { Board, caseBoard } from "paint-grid:core";
import { h } from "../shared/dom.js";
import { toBytes } from "../shared/engine.js";
import { toError } from "../shared/faults.js";
import { QUICK_BYTES } from "../shared/jobs.js";
import { pause } from "../shared/pacing.js";
import { CaseList } from "./case-list.js";
import { compare } from "./checker.js";
import { generatorForm } from "./generator-form.js";
import { listenForText } from "./intake.js";
import { answersJob, generateJob } from "./jobs.js";
import { JudgeText } from "./judge-text.js";
import { settings } from "./settings.js";
import { currentWords, live, named, phrases, text } from "./translate.js";
import { button, copyButton, download } from "./widgets.js";

/** @import { Cases } from "./checker.js" */

const TYPING_PAUSE = 200;
/** @type {Cases} */
const NO_CASES = casesOf(new Uint32Array());

/**
 * @param {Uint32Array} table three numbers to a case
 * @returns {Cases}
 */
function casesOf(table) {
  const at = (/** @type {number} */ index) => ({
    answer: table[3 * index],
    rows: table[3 * index + 1],
    columns: table[3 * index + 2],
  });
  return { count: table.length / 3, at };
}

export class JudgePanel {
  #input = new JudgeText(() => this.#work((signal) => this.#readAfterPause(signal)));
  #output = named(
    h("textarea", { rows: 3, spellcheck: "false", oninput: () => this.#show() }),
    phrases.judge.yourOutput,
  );
  #status = h("p", { role: "status" });
  #verdict = h("p", { role: "status" });
  #list = new CaseList();
  #cases = NO_CASES;
  /** @type {ReturnType<typeof toError> | undefined} */
  #error;
  /** @type {AbortController | undefined} */
  #job;
  /** @type {number | undefined} */
  #smallestWrong;
  #buttons = {
    cancel: button(phrases.cancel, () => this.#work(async () => {})),
    showError: button(phrases.judge.showError, () => this.#selectError()),
    copyOutput: copyButton(phrases.judge.copyOutput, () => this.#judgeOutput()),
    saveInput: button(phrases.judge.saveInput, () => download(new Blob([this.#input.value]), "input.txt")),
    clear: button(phrases.judge.clear, () => this.#work(async () => this.#input.set(""))),
    openSmallest: button(phrases.judge.openSmallest, () => this.#openCase(this.#smallestWrong ?? 0)),
  };

  /**
   * @param {import("./workspace.js").Workspace} workspace
   * @param {() => void} reveal opens this panel
   */
  constructor(workspace, reveal) {
    this.workspace = workspace;
    this.reveal = reveal;
    const { cancel, showError, copyOutput, saveInput, clear, openSmallest } = this.#buttons;
    const picker = listenForText(this.#input.area, (obtain) => this.#take(obtain));
    const pick = () => picker.click();
    const copyBoard = copyButton(
      phrases.judge.copyBoard,
      () => `1\n${Board.read(toBytes(workspace.element.board)).judgeCase()}`,
    );
    const generator = generatorForm(workspace, (recipe) => {
      const size = recipe.rows * recipe.columns * recipe.cases;
      this.#take((signal) => generateJob(recipe, { isQuick: size <= QUICK_BYTES, signal }));
    });
    this.node = h(
      "div",
      { class: "panel judge" },
      this.#input.area,
      h("div", { class: "row" }, button(phrases.judge.openFile, pick), picker, copyBoard, clear),
      this.#status,
      this.#list.node,
      h("div", { class: "row" }, cancel, showError, copyOutput, saveInput),
      h("details", {}, h("summary", {}, text(phrases.judge.check)), this.#output, this.#verdict, openSmallest),
      h("details", {}, h("summary", {}, text(phrases.generator.title)), generator),
    );
    // The reader's message is in the language that it was read in.
    live(() => (this.#error?.line ? this.#work((signal) => this.#read(signal)) : this.#show()));
  }

  /**
   * Replaces the text. A lone board goes straight onto the figure.
   * @param {(signal: AbortSignal) => Promise<string>} obtain
   */
  async #take(obtain) {
    this.reveal();
    const isLatest = await this.#work(async (signal) => {
      const text = await obtain(signal);
      signal.throwIfAborted();
      this.#input.set(text);
      await this.#read(signal);
    });
    if (isLatest && this.#error) this.#selectError();
    else if (isLatest && this.#cases.count === 1) this.workspace.open(this.#input.value);
  }

  /**
   * Runs `task` in place of any that is running. Resolves to whether it was not replaced in turn.
   * @param {(signal: AbortSignal) => Promise<void>} task
   */
  async #work(task) {
    this.#job?.abort();
    const job = new AbortController();
    [this.#job, this.#error, this.#cases] = [job, undefined, NO_CASES];
    this.#show();
    const error = await task(job.signal).catch((thrown) => toError(thrown, settings.language));
    if (job.signal.aborted) return false;
    [this.#job, this.#error] = [undefined, error ?? undefined];
    this.#show();
    return true;
  }

  /** @param {AbortSignal} signal */
  async #readAfterPause(signal) {
    await pause(TYPING_PAUSE);
    signal.throwIfAborted();
    if (this.#input.value) await this.#read(signal);
  }

  /** @param {AbortSignal} signal */
  async #read(signal) {
    const bytes = toBytes(this.#input.value);
    const table = await answersJob(bytes, { isQuick: bytes.length <= QUICK_BYTES, signal });
    signal.throwIfAborted();
    this.#cases = casesOf(table);
  }

  #selectError() {
    if (this.#error?.offset !== undefined) this.#input.select(this.#error.offset);
  }

  #judgeOutput() {
    return Array.from({ length: this.#cases.count }, (_, index) => `${this.#cases.at(index).answer}\n`).join("");
  }

  /** @param {number} index */
  async #openCase(index) {
    const { workspace } = this;
    await workspace.open(caseBoard(toBytes(this.#input.value), index));
    if (workspace.element.mode === "try") workspace.element.mode = "draw";
    workspace.element.play();
  }

  #show() {
    const [words, cases, buttons] = [currentWords().judge, this.#cases, this.#buttons];
    const summary = cases.count > 0 ? words.cases(cases.count) + (this.#input.area.readOnly ? words.excerpt : "") : "";
    const message = this.#error?.message.replace(/^./, (first) => first.toUpperCase());
    this.#status.textContent = this.#job ? words.working : (message ?? summary);
    this.#status.className = this.#error ? "problem" : "";
    buttons.cancel.hidden = !this.#job;
    buttons.showError.hidden = this.#error?.offset === undefined;
    buttons.copyOutput.hidden = buttons.saveInput.hidden = cases.count === 0;
    buttons.clear.hidden = !this.#input.value;

    const comparison = this.#compare();
    this.#smallestWrong = comparison?.smallest;
    buttons.openSmallest.hidden = this.#smallestWrong === undefined;
    const only = comparison?.wrong.length ? comparison.wrong : undefined;
    this.#list.show(only?.length ?? cases.count, (place) => {
      const index = only?.[place] ?? place;
      const { answer, rows, columns } = cases.at(index);
      const yours = only ? h("span", { class: "problem" }, words.yours(comparison?.answers[index] ?? "–")) : "";
      const size = h("small", {}, `${rows}×${columns}`);
      return h(
        "button",
        { onclick: () => this.#openCase(index) },
        words.case(index + 1),
        size,
        yours,
        h("strong", {}, String(answer)),
      );
    });
  }

  /** Also shows the verdict. */
  #compare() {
    const [words, { count }] = [currentWords().judge, this.#cases];
    this.#verdict.textContent = count > 0 ? "" : words.inputFirst;
    if (count === 0 || !this.#output.value.trim()) return undefined;
    const result = compare(this.#output.value, this.#cases);
    if ("word" in result) {
      this.#verdict.textContent = words.notANumber(result.line, result.word);
      return undefined;
    }
    const miscount = result.answers.length === count ? "" : words.miscount(result.answers.length, count);
    const differences = result.wrong.length > 0 ? words.differ(result.wrong.length, count) : "";
    this.#verdict.textContent = miscount + differences || words.agree(count);
    return result;
  }
}
