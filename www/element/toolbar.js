// The score, and the tools for drawing and for trying.

import { h, icon, setName, setText, setUsable } from "./dom.js";

/**
 * @import { Session } from "./session.js"
 * @import { Words } from "./transport.js"
 */

const UNDO = "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3";

/** Each letter's colour, and the mark that tells it apart without colour. @type {Record<string, string[]>} */
const SWATCHES = {
  X: ["black", ""],
  O: ["white", ""],
  R: ["red", "M7 7l10 10"],
  B: ["blue", "M17 7 7 17"],
  G: ["green", "M7 7l10 10M17 7 7 17"],
  ".": ["background", ""],
};

export class Toolbar {
  #number = h("strong");
  #unit = h("span");
  #detail = h("span", { class: "detail" });
  #brushes = h("div", { class: "brushes", role: "group" });
  #buttons = {
    undo: h("button", { class: "icon", onclick: () => this.session.travel("undo") }, icon(UNDO)),
    redo: h(
      "button",
      { class: "icon", onclick: () => this.session.travel("redo") },
      icon("M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3"),
    ),
    clear: h(
      "button",
      { class: "icon", onclick: () => this.session.replace(this.session.figure.blank()) },
      icon("M5 7h14M10 4h4M7 7l1 13h8l1-13"),
    ),
    restart: h(
      "button",
      { class: "icon", onclick: () => this.session.restartGame() },
      icon("M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4v5h5"),
    ),
  };
  #hint = h("button", { class: "outlined", onclick: () => this.onHint() });
  #builtFrom = "";

  score = h("p", { class: "score" }, h("span", {}, this.#number, " ", this.#unit), " ", this.#detail);
  node = h(
    "div",
    { class: "tools" },
    this.#brushes,
    this.#hint,
    h("div", { class: "edits" }, ...Object.values(this.#buttons)),
  );

  /**
   * @param {Session} session
   * @param {() => void} onHint
   */
  constructor(session, onHint) {
    this.session = session;
    this.onHint = onHint;
  }

  /** @param {Words} words */
  update(words) {
    const { figure, mode, history, model, brush } = this.session;
    const summary = this.session.isSolved ? figure.summary() : undefined;
    setText(this.#number, String(summary?.number ?? "…"));
    setText(this.#unit, summary?.unit ?? "");
    setText(this.#detail, summary?.detail ?? "");

    const source = words.brush + model.facts.puzzle;
    if (source !== this.#builtFrom) this.#rebuild(words);
    this.#builtFrom = source;
    const { undo, redo, clear, restart } = this.#buttons;
    this.node.hidden = mode === "watch";
    for (const tool of [this.#brushes, redo, clear]) tool.hidden = mode !== "draw";
    for (const tool of [this.#hint, restart]) tool.hidden = mode !== "try";
    setUsable(undo, mode === "try" ? !!summary?.number : history.past.length > 0);
    setUsable(redo, history.future.length > 0);
    setUsable(restart, !!summary?.number);
    setUsable(this.#hint, !!figure.standing()?.endsWith("track"));
    for (const button of this.#brushes.querySelectorAll("button"))
      button.ariaPressed = String(Number(button.value) === brush);
  }

  /** @param {Words} words */
  #rebuild(words) {
    for (const [name, button] of Object.entries(this.#buttons)) setName(button, Reflect.get(words, name));
    setText(this.#hint, words.hint);
    this.#brushes.ariaLabel = words.brush;
    const [blank, ...colours] = this.session.figure.brushes().map(([letter, name], value) => {
      const [colour, mark] = SWATCHES[letter];
      const button = h("button", { value, onclick: () => this.session.setBrush(value) }, icon(mark));
      button.style.background = `var(--${colour})`;
      setName(button, `${name[0].toUpperCase()}${name.slice(1)} (${letter})`);
      return button;
    });
    this.#brushes.replaceChildren(...colours, blank);
  }
}
