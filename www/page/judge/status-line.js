// A sentence about how things stand, and the buttons that stop and restart slow work.

import { h, setText } from "../../shared/dom.js";
import { explain, say } from "../common/translate.js";
import { button } from "../common/widgets.js";
import { common } from "../common/words.js";
import { words } from "./words.js";

/**
 * @import { Task } from "./task.js"
 * @typedef {{ text: string, tone?: "problem" | "success" }} Sentence
 */

/** @type {(fault: unknown) => Sentence} */
export const complaint = (fault) => ({
  text: explain(fault).replace(/^./, (first) => first.toUpperCase()),
  tone: "problem",
});

export class StatusLine {
  #sentence = h("p", { role: "status", tabindex: -1 });
  #cancel = button(common.cancel, () => this.#tell("cancel"));
  #resume = button(words.resume, () => this.#tell("resume"));
  node = h("div", { class: "row status-line" }, this.#sentence, this.#cancel, this.#resume);

  /** @param {Task[]} tasks the most pressing first */
  constructor(...tasks) {
    this.tasks = tasks;
  }

  /** @param {"cancel" | "resume"} order */
  #tell(order) {
    for (const task of this.tasks) task[order]();
    // The button has gone, and the focus must not fall out of the panel.
    this.#sentence.focus();
  }

  /**
   * @param {string} whileRunning
   * @param {Sentence} otherwise what to say if no task has anything to report
   */
  show(whileRunning, otherwise) {
    const task = this.tasks.find(({ state, fault }) => state !== "idle" || fault);
    /** @type {Record<Task["state"], Sentence>} */
    const sentences = {
      running: { text: whileRunning },
      cancelled: { text: say(words.cancelled) },
      idle: task?.fault ? complaint(task.fault) : otherwise,
    };
    const { text, tone = "" } = sentences[task?.state ?? "idle"];
    // Progress changes too often to be read aloud.
    this.#sentence.ariaBusy = String(task?.state === "running");
    setText(this.#sentence, text);
    this.#sentence.className = tone;
    this.#cancel.hidden = task?.state !== "running";
    this.#resume.hidden = !task?.canResume;
    this.node.classList.toggle("silent", text === "");
  }
}
