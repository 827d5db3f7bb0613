// What the page adds to the element's panel: the mode, the size, and a random board.

import { h, iconButton } from "../shared/dom.js";
import { complain, toast } from "./common/toast.js";
import { loadTools } from "./common/tools.js";
import { named, say, text } from "./common/translate.js";
import { follow, segments } from "./common/widgets.js";
import { common } from "./common/words.js";

/** @import { PaintGridElement } from "../element/public.js" */

const LONGEST_SIDE = 4096;
const DIE =
  "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01";

/** @param {PaintGridElement} element */
export function boardTools(element) {
  const modes = segments(
    /** @type {const} */ (["draw", "try", "lesson"]),
    (mode) => [text(common.modes[mode])],
    (mode) => element.enter(mode),
  );
  modes.node.slot = "mode";
  const roll = () => openRandom(element).catch(complain);
  const fields = [sizeField(element, "rows"), "×", sizeField(element, "columns")];
  const tools = h("div", { class: "row size", slot: "tools" }, ...fields, named(iconButton(DIE, roll), common.random));
  const showMode = () => {
    modes.show(element.status.isLesson ? "lesson" : element.mode);
    tools.hidden = element.mode !== "draw";
  };
  follow(element, showMode);
  showMode();
  return [modes.node, tools];
}

/**
 * @param {PaintGridElement} element
 * @param {"rows" | "columns"} side
 */
function sizeField(element, side) {
  const input = h("input", { type: "number", min: 1, max: LONGEST_SIDE, required: true, onchange: resize });
  let shown = 0;

  function resize() {
    const size = { ...element.status, [side]: input.valueAsNumber };
    if (input.checkValidity()) element.resize(size.rows, size.columns);
    // A long thin board may have a valid side, and still too many cells.
    if (element.status[side] !== input.valueAsNumber) toast(say(common.badSize, { limit: LONGEST_SIDE }));
    input.valueAsNumber = element.status[side];
  }

  /** What is being typed stays, unless the board's own size has changed. */
  function show() {
    if (element.status[side] === shown) return;
    shown = element.status[side];
    input.valueAsNumber = shown;
  }

  element.addEventListener("status", show);
  show();
  return named(input, common[side]);
}

/** @param {PaintGridElement} element */
async function openRandom(element) {
  const before = element.board;
  const { puzzle, rows, columns } = element.status;
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const recipe = { puzzle, family: puzzle === "flood" ? "noise" : "strokes", rows, columns, cases: 1, seed };
  // A board that is small enough to draw on is quick to make.
  const board = await (await loadTools()).generate(recipe, { isQuick: element.status.mode === "draw" });
  if (element.board === before) await element.open(board);
}
