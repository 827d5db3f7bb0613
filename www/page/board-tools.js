// What the page adds to the element's panel: the mode, the size, and a random board.

import { resized } from "paint-grid:core";
import { h, icon } from "../element/dom.js";
import { toBytes } from "../element/engine.js";
import { runJob } from "../element/jobs.js";
import { named, phrases, text } from "./translate.js";
import { segments } from "./widgets.js";

/** @import { Workspace } from "./workspace.js" */

const LONGEST_SIDE = 4096;
const DIE =
  "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3M8.5 8.5h.01M12 12h.01M15.5 15.5h.01";

/** @param {Workspace} workspace */
export function boardTools(workspace) {
  const { element } = workspace;
  const modes = segments(
    /** @type {const} */ (["draw", "watch", "try"]),
    (mode) => [text(phrases.modes[mode])],
    (mode) => element.setAttribute("mode", mode),
  );
  modes.node.slot = "mode";
  const random = named(h("button", { class: "icon", onclick: () => openRandom(workspace) }, icon(DIE)), phrases.random);
  const tools = h("div", { class: "size", slot: "tools" }, ...sizeFields(workspace), random);
  const showMode = () => {
    const mode = element.getAttribute("mode") ?? "";
    modes.show(["draw", "try"].includes(mode) ? mode : "watch");
    tools.hidden = mode !== "draw";
  };
  new MutationObserver(showMode).observe(element, { attributeFilter: ["mode"] });
  showMode();
  return [modes.node, tools];
}

/** @param {Workspace} workspace */
function sizeFields(workspace) {
  /** Resizing again starts from the uncut board, so that shrinking and growing loses nothing. */
  let [uncut, latestResult] = ["", ""];
  const [rows, columns] = /** @type {const} */ (["rows", "columns"]).map((side) =>
    named(h("input", { type: "number", min: 1, max: LONGEST_SIDE, required: true, onchange: resize }), phrases[side]),
  );

  function resize() {
    if (!rows.reportValidity() || !columns.reportValidity()) return;
    if (workspace.board !== latestResult) uncut = workspace.board;
    latestResult = resized(toBytes(uncut), rows.valueAsNumber, columns.valueAsNumber);
    workspace.open(latestResult);
  }

  function showSize() {
    const { facts } = workspace.session.model;
    [rows.valueAsNumber, columns.valueAsNumber] = [facts.rows, facts.columns];
  }

  workspace.addEventListener("board", showSize);
  showSize();
  return [rows, "×", columns];
}

/** @param {Workspace} workspace */
async function openRandom(workspace) {
  const [before, { puzzle, rows, columns }] = [workspace.board, workspace.session.model.facts];
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const recipe = { puzzle, family: puzzle === "flood" ? "noise" : "strokes", rows, columns, cases: 1, seed };
  const board = await runJob("generate", [recipe, "en"], { size: rows * columns });
  if (workspace.board === before) workspace.open(board);
}
