// The user's own drawings, each with a thumbnail.

import { h, icon, setName } from "../../shared/dom.js";
import { breaks, oneAtATime, pause } from "../../shared/pacing.js";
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
  const warning = h("p", { class: "problem", hidden: true }, text(words.nearlyFull));
  const [saveAll, openSaved] = fileButtons(workspace);
  const heading = h("div", { class: "row" }, h("h3", {}, text(words.yourDrawings)), saveAll, openSaved);
  const node = h("div", { class: "your-drawings" }, heading, warning, list, more);
  /** @type {Map<string, HTMLElement>} by stored form, so that a tile which stays is not painted again */
  let tiles = new Map();
  let most = SHOWN_AT_FIRST;
  let count = 0;

  /** @param {string} stored */
  function newTile(stored) {
    const open = h("button", { class: "drawing", onclick: () => workspace.open(sourceOf(stored)).catch(complain) });
    // The second half of a double click would land on the drawing that has taken this one's place.
    const onclick = (/** @type {MouseEvent} */ { detail }) => detail < 2 && deleteDrawing(workspace.puzzle, stored);
    return h("li", {}, open, h("button", { class: "delete", onclick }, icon(BIN)));
  }

  function arrange() {
    const drawings = [...new Set(savedDrawings(workspace.puzzle))];
    const focused = [...list.children].findIndex((tile) => tile.contains(document.activeElement));
    tiles = new Map(drawings.slice(0, most).map((stored) => [stored, tiles.get(stored) ?? newTile(stored)]));
    list.replaceChildren(...tiles.values());
    const buttons = [...tiles.values()].map((tile) => tile.querySelectorAll("button"));
    for (const [index, [open, bin]] of buttons.entries()) {
      setName(open, say(words.drawing, { number: index + 1 }));
      setName(bin, say(words.deleteDrawing, { number: index + 1 }));
    }
    if (focused >= 0) ((buttons[focused] ?? buttons.at(-1))?.[0] ?? openSaved).focus();

    more.textContent = say(words.more, { count: drawings.length - tiles.size });
    more.hidden = drawings.length === tiles.size;
    saveAll.hidden = drawings.length === 0;
    if (drawings.length !== count) warning.hidden = drawings.length === 0 || !isNearlyFull();
    count = drawings.length;
  }

  /** The work is done in tasks of its own, which a save does not wait for. */
  const refresh = oneAtATime(async () => {
    await pause();
    if (!node.offsetWidth) return;
    arrange();
    const takeBreak = breaks();
    for (const [stored, { firstChild: open }] of tiles) {
      if (!open?.firstChild) open?.appendChild(thumbnail(await textOf(stored)));
      await takeBreak();
    }
  });

  /** @param {number} limit */
  function showUpTo(limit) {
    most = limit;
    refresh();
  }

  new ResizeObserver(refresh).observe(heading);
  drawingEvents.addEventListener("change", refresh);
  workspace.addEventListener("puzzle", () => showUpTo(SHOWN_AT_FIRST));
  settings.addEventListener("change", () => {
    tiles.clear();
    refresh();
  });
  return node;
}
