// The score, and the tools for drawing and for trying.

import { h, icon, setName, setText, setUsable } from "../shared/dom.js";

/**
 * @import { Action, Status } from "paint-grid:core"
 * @import { Say } from "./words.js"
 */

const ICONS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  restart: "M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4v5h5",
};

/** Each letter's colour, and the mark that tells it apart without colour. @type {Record<string, string[]>} */
const SWATCHES = {
  X: ["black", ""],
  O: ["white", ""],
  R: ["red", "M7 7l10 10"],
  B: ["blue", "M17 7 7 17"],
  G: ["green", "M7 7l10 10M17 7 7 17"],
  ".": ["paper", ""],
};

export class Toolbar {
  #number = h("strong");
  #unit = h("span");
  #detail = h("span", { class: "detail" });
  /** It lies unseen over the score, so that a tap on the number hides it or brings it back. */
  #answerSwitch = h("button", { class: "answer-switch", onclick: () => this.act("toggleAnswer") });
  #brushes = h("div", { class: "brushes", role: "group" });
  #hint = h("button", { class: "outlined", onclick: () => this.act("hint") });
  #buttons = {
    undo: this.#button("undo"),
    redo: this.#button("redo"),
    clear: this.#button("clear"),
    restart: this.#button("restart"),
  };
  #panes = /** @type {const} */ (["board", "graph"]).map((value) =>
    h("button", { value, onclick: (event) => event.currentTarget.ariaPressed === "true" || this.act("switchPane") }),
  );
  #builtFrom = "";
  #isLesson = false;

  door = h("button", {
    class: "outlined door",
    onclick: () => this.act({ enter: this.#isLesson ? "outside" : "lesson" }),
  });
  score = h(
    "p",
    { class: "score" },
    h("span", {}, this.#number, " ", this.#unit),
    " ",
    this.#detail,
    this.#answerSwitch,
  );
  #paneSwitch = h("div", { class: "segments panes", role: "group" }, ...this.#panes);
  #edits = h("div", { class: "edits" }, ...Object.values(this.#buttons));
  node = h("div", { class: "tools" }, this.#brushes, this.#hint, this.#paneSwitch, this.#edits);

  /** @param {(action: Action) => void} act */
  constructor(act) {
    this.act = act;
  }

  /** @param {keyof typeof ICONS} action */
  #button(action) {
    return h("button", { class: "icon", onclick: () => this.act(action) }, icon(ICONS[action]));
  }

  /**
   * @param {Status} status
   * @param {Say} say
   */
  update(status, say) {
    this.#updateScore(status, say);
    this.#updateBrushes(status, say);
    const { mode, wantedMode, canUndo } = status;
    const { undo, redo, clear, restart } = this.#buttons;
    for (const [name, button] of Object.entries(this.#buttons)) setName(button, say(name));
    setText(this.#hint, say("hint"));
    this.#isLesson = status.isLesson;
    setText(this.door, say(status.isLesson ? "leaveLesson" : "lesson"));
    // An author's captions are for the chapters that they chose.
    this.door.hidden = status.hasCaption || !status.hasControls;
    // A board that is too large to draw on can still be undone.
    this.#edits.hidden = mode !== "try" && wantedMode !== "draw";
    this.#brushes.hidden = clear.hidden = mode !== "draw";
    redo.hidden = mode === "try";
    restart.hidden = mode !== "try";
    this.#hint.hidden = mode !== "try" || !status.show.answer;
    setUsable(undo, canUndo);
    setUsable(restart, canUndo);
    setUsable(redo, status.canRedo);
    setUsable(this.#hint, status.canHint);

    // There is nothing to switch to while the board is only being drawn.
    this.#paneSwitch.hidden = !status.pane || !status.hasControls || (mode === "draw" && status.shownStep === 0);
    for (const button of this.#panes) {
      setText(button, say(button.value));
      button.ariaPressed = String(button.value === status.pane);
    }
    this.node.hidden = this.#edits.hidden && this.#paneSwitch.hidden;
  }

  /**
   * @param {Status} status
   * @param {Say} say
   */
  #updateScore({ summary, show, state, hasControls, mode }, say) {
    setText(this.#number, String(summary.number ?? (state === "solved" ? "?" : "…")));
    setText(this.#unit, summary.unit);
    setText(this.#detail, summary.detail);
    setName(this.#answerSwitch, say(show.answer ? "hideAnswer" : "showAnswer"));
    this.#answerSwitch.hidden = !hasControls;
    this.score.hidden = !show.answer && !hasControls && mode !== "try";
  }

  /**
   * @param {Status} status
   * @param {Say} say
   */
  #updateBrushes({ brushes, brush }, say) {
    if (String(brushes) !== this.#builtFrom) {
      this.#builtFrom = String(brushes);
      this.#brushes.ariaLabel = say("brush");
      const buttons = brushes.map(([letter, name], value) => {
        const [colour, mark] = SWATCHES[letter];
        const button = h("button", { value, onclick: () => this.act({ brush: value }) }, icon(mark));
        button.style.background = `var(--${colour})`;
        setName(button, `${name[0].toUpperCase()}${name.slice(1)} (${letter})`);
        return button;
      });
      // The blank one goes last.
      this.#brushes.replaceChildren(...buttons.slice(1), ...buttons.slice(0, 1));
    }
    for (const button of this.#brushes.querySelectorAll("button")) {
      button.ariaPressed = String(Number(button.value) === brush);
    }
  }
}
