// The score, and the tools for drawing and for trying.

import { h, icon, iconButton, setName, setText, setUsable } from "../shared/dom.js";

/**
 * @import { Action } from "paint-grid:core"
 * @import { Update } from "./words.js"
 */

/** Each letter's colour, and the mark that tells it apart without colour. @type {Record<string, string[]>} */
const SWATCHES = {
  X: ["black", ""],
  O: ["white", ""],
  R: ["red", "M7 7l10 10"],
  B: ["blue", "M17 7 7 17"],
  G: ["green", "M7 7l10 10M17 7 7 17"],
  ".": ["paper", ""],
};

/** @param {(action: Action) => void} act */
export function newScore(act) {
  const number = h("strong");
  const unit = h("b");
  const detail = h("span", { class: "detail" });
  // It lies unseen over the score, so that a tap on the number hides it or brings it back.
  const answerSwitch = h("button", { class: "answer-switch", onclick: () => act("toggleAnswer") });
  const node = h("p", { class: "score" }, h("span", {}, number, " ", unit), " ", detail, answerSwitch);

  /** @type {Update} */
  function update({ summary, show, state, hasControls, mode }, say) {
    setText(number, String(summary.number ?? (state === "solved" ? "?" : "…")));
    setText(unit, summary.unit);
    setText(detail, summary.detail);
    setName(answerSwitch, say(show.answer ? "hideAnswer" : "showAnswer"));
    answerSwitch.hidden = !hasControls;
    node.hidden = !show.answer && !hasControls && mode !== "try";
  }
  return { node, update };
}

/** @param {(action: Action) => void} act */
function newPalette(act) {
  const node = h("div", { class: "row brushes", role: "group" });
  let builtFrom = "";

  /** @type {Update} */
  function update({ brushes, brush, mode }, say) {
    if (String(brushes) !== builtFrom) {
      builtFrom = String(brushes);
      node.ariaLabel = say("brush");
      const buttons = brushes.map(([letter, name], value) => {
        const [colour, mark] = SWATCHES[letter];
        const button = h("button", { value, onclick: () => act({ brush: value }) }, icon(mark));
        button.style.background = `var(--${colour})`;
        setName(button, `${name[0].toUpperCase()}${name.slice(1)} (${letter})`);
        return button;
      });
      // The blank one goes last.
      node.replaceChildren(...buttons.slice(1), ...buttons.slice(0, 1));
    }
    for (const button of node.querySelectorAll("button")) button.ariaPressed = String(Number(button.value) === brush);
    node.hidden = mode !== "draw";
  }
  return { node, update };
}

/** @param {(action: Action) => void} act */
export function newToolbar(act) {
  const palette = newPalette(act);
  const hint = h("button", { class: "outlined", onclick: () => act("hint") });
  const door = h("button", { class: "outlined door" });
  const undo = iconButton("M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3", () => act("undo"));
  const redo = iconButton("M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3", () => act("redo"));
  const clear = iconButton("M5 7h14M10 4h4M7 7l1 13h8l1-13", () => act("clear"));
  const restart = iconButton("M5 12a7 7 0 1 0 2.3-5.2L5 9M5 4v5h5", () => act("restart"));
  const edits = h("div", { class: "row edits" }, undo, redo, clear, restart);
  const node = h("div", { class: "row tools" }, palette.node, hint, edits);

  /** @type {Update} */
  function update(status, say) {
    const { mode, wantedMode, canUndo, isLesson } = status;
    palette.update(status, say);
    for (const [name, button] of Object.entries({ undo, redo, clear, restart })) setName(button, say(name));
    setText(hint, say("hint"));
    setText(door, say(isLesson ? "leaveLesson" : "lesson"));
    door.onclick = () => act({ enter: isLesson ? "outside" : "lesson" });
    // An author's captions are for the chapters that they chose.
    door.hidden = status.hasCaption || !status.hasControls;
    // A board that is too large to draw on can still be undone.
    node.hidden = mode !== "try" && wantedMode !== "draw";
    clear.hidden = mode !== "draw";
    redo.hidden = mode === "try";
    restart.hidden = mode !== "try";
    hint.hidden = mode !== "try" || !status.show.answer;
    setUsable(undo, canUndo);
    setUsable(restart, canUndo);
    setUsable(redo, status.canRedo);
    setUsable(hint, status.canHint);
  }
  return { node, door, update };
}
