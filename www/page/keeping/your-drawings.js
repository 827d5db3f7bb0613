// The user's own drawings, each with a thumbnail.

import { h, icon, setName } from "../../shared/dom.js";
import { inTurn, oneAtATime, pause } from "../../shared/pacing.js";
import { settings } from "../common/settings.js";
import { complain, isOffering, toast } from "../common/toast.js";
import { say, text } from "../common/translate.js";
import { thumbnail } from "../common/widgets.js";
import { drawingEvents, isNearlyFull, saveDrawings, savedDrawings } from "./autosave.js";
import { fileButtons } from "./drawings-file.js";
import { sourceOf, textOf } from "./stored-board.js";
import { words } from "./words.js";

/** @import { Puzzle } from "../../element/public.js" */

/** Few enough to leave what comes after them in reach. */
const SHOWN_AT_FIRST = 4;
const SHOWN_WITH_MORE = 100;
const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";

/** @type {{ puzzle: Puzzle, place: number, stored: string }[]} those that the offer on show puts back, latest first */
let deleted = [];

/**
 * @param {Puzzle} puzzle
 * @param {string} stored
 */
function deleteDrawing(puzzle, stored) {
  const drawings = savedDrawings(puzzle);
  const others = drawings.filter((drawing) => drawing !== stored);
  saveDrawings(puzzle, others);
  deleted = [{ puzzle, place: drawings.indexOf(stored), stored }, ...(isOffering(putBack) ? deleted : [])];
  const values = { count: deleted.length };
  toast(say(words.deleted, values), { label: say(words.putBack, values), onclick: putBack });
}

function putBack() {
  for (const { puzzle, place, stored } of deleted) {
    if (!saveDrawings(puzzle, savedDrawings(puzzle).toSpliced(place, 0, stored))) toast(say(words.notSaved));
  }
}

/**
 * It keeps itself up to date while it shows.
 * @param {import("./workspace.js").Workspace} workspace
 */
export function yourDrawings(workspace) {
  const list = h("ul", { class: "drawings" });
  const more = h("button", { class: "outlined", hidden: true, onclick: () => showUpTo(most + SHOWN_WITH_MORE) });
  const warning = h("small", { class: "problem", hidden: true }, text(words.nearlyFull));
  const [saveAll, openSaved] = fileButtons(workspace);
  const heading = h("div", { class: "row" }, h("h3", {}, text(words.yourDrawings)), saveAll, openSaved);
  const node = h("div", { class: "stack your-drawings" }, heading, warning, list, more);
  let most = SHOWN_AT_FIRST;
  let count = 0;

  /** @type {(stored: string, index: number) => HTMLElement} */
  function newTile(stored, index) {
    const open = h("button", { class: "drawing", onclick: () => workspace.open(sourceOf(stored)).catch(complain) });
    inTurn(() => open.append(thumbnail(textOf(stored))));
    setName(open, say(words.drawing, { number: index + 1 }));
    // The second half of a double click would land on the drawing that has taken this one's place.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && deleteDrawing(workspace.puzzle, stored);
    const bin = h("button", { class: "delete", onclick }, icon(BIN));
    setName(bin, say(words.deleteDrawing, { number: index + 1 }));
    return h("li", {}, open, bin);
  }

  function arrange() {
    const drawings = [...new Set(savedDrawings(workspace.puzzle))];
    const focused = [...list.children].findIndex((tile) => tile.contains(document.activeElement));
    const tiles = drawings.slice(0, most).map(newTile);
    list.replaceChildren(...tiles);
    if (focused >= 0) ((tiles[focused] ?? tiles.at(-1))?.querySelector("button") ?? openSaved).focus();

    more.textContent = say(words.more, { count: drawings.length - tiles.length });
    more.hidden = drawings.length === tiles.length;
    saveAll.hidden = drawings.length === 0;
    if (drawings.length !== count) warning.hidden = drawings.length === 0 || !isNearlyFull();
    count = drawings.length;
  }

  /** The work is done in a task of its own, which a save does not wait for. */
  const refresh = oneAtATime(async () => {
    await pause();
    if (node.offsetWidth) arrange();
  });

  /** @param {number} limit */
  function showUpTo(limit) {
    most = limit;
    refresh();
  }

  new ResizeObserver(refresh).observe(heading);
  drawingEvents.addEventListener("change", refresh);
  workspace.addEventListener("puzzle", () => showUpTo(SHOWN_AT_FIRST));
  settings.addEventListener("change", refresh);
  return node;
}
