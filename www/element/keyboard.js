// Keys. They reach here only while the element has the focus, or is the whole page.

/**
 * @import { Action, Status } from "paint-grid:core"
 * @import { Model } from "../engine/model.js"
 */

/** @type {Record<string, [down: number, right: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {Record<string, number | undefined>} */
const ZOOMS = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 };
/** @type {Record<string, Action | undefined>} */
const PLAYBACK = {
  " ": "togglePlay",
  ArrowLeft: { stepBy: -1 },
  PageUp: "previousKeyStep",
  ArrowRight: { stepBy: 1 },
  PageDown: "nextKeyStep",
  Home: { jumpTo: 0 },
  End: { jumpTo: 2 ** 31 },
};
const PAN_PIXELS = 60;

/**
 * @param {Model} model
 * @param {KeyboardEvent} event
 */
export function handleKey(model, event) {
  const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
  if (event.altKey || event.defaultPrevented || !model.status.puzzle || keepsKey(target, event.key)) return;
  const action = actionFor(event, model.status, target.matches("canvas"));
  if (!action) return;
  event.preventDefault();
  // A slide deck around us must not turn its page too.
  event.stopPropagation();
  if (!(event.repeat && action === "useCursor")) model.act(action);
}

/**
 * Controls keep their own keys, except a clicker's, and a button has no use for arrows.
 * @param {HTMLElement} target
 * @param {string} key
 */
function keepsKey(target, key) {
  if (target.closest("textarea, [data-keeps-keys]")) return true;
  if (key.startsWith("Page")) return false;
  if (target.matches("input:not([type=range], [type=checkbox]), select")) return true;
  return ["Enter", " "].includes(key) && target.matches("button, a, summary, [type=checkbox]");
}

/**
 * On a layout that is not Latin, a letter's key stands for what is printed beside it.
 * @param {KeyboardEvent} event
 */
function latinKey({ key, code }) {
  const isLatin = /^[ -~]+$/.test(key) && key !== "Process";
  return isLatin ? key : code.replace(/^Key/, "").replace("Period", ".");
}

/**
 * @param {KeyboardEvent} event
 * @param {Status} status
 * @param {boolean} isOnBoard
 * @returns {Action | false | undefined}
 */
function actionFor(event, status, isOnBoard) {
  const { ctrlKey, metaKey, shiftKey } = event;
  const key = latinKey(event);
  const { mode } = status;
  const letter = key.toUpperCase();
  if (ctrlKey || metaKey) {
    if (status.wantedMode === "watch") return false;
    return letter === "Y" || (letter === "Z" && shiftKey) ? "redo" : letter === "Z" && "undo";
  }
  const arrow = ARROWS[key];
  if (arrow && isOnBoard && (status.cursor || mode === "try")) return { moveCursor: [arrow, shiftKey] };
  if (arrow && shiftKey) return { zoom: [1, undefined, [-arrow[1] * PAN_PIXELS, -arrow[0] * PAN_PIXELS]] };
  if (key === "Enter" || (key === " " && mode === "try")) return isOnBoard && "useCursor";
  if (key === "Escape") return status.canEscape && "escape";
  const zoom = ZOOMS[key];
  if (zoom !== undefined) return status.zoom[1] > 1 && { zoom: [zoom, undefined, [0, 0]] };
  if (letter === "A") return status.hasControls && "toggleAnswer";
  if (mode === "try") return letter === "H" && "hint";
  const brush = status.brushes.findIndex(([own]) => own === letter);
  if (mode === "draw" && brush >= 0) return { brush };
  // A question that its author has set playing can still be stopped.
  return (!status.isQuestion || (status.isPlaying && key === " ")) && PLAYBACK[key];
}
