// The examples and the user's own drawings, each with a thumbnail.

import { Board } from "paint-grid:core";
import { newContext, scratch } from "../shared/canvas.js";
import { h } from "../shared/dom.js";
import { toBytes } from "../shared/engine.js";
import { savedDrawings } from "./autosave.js";
import { EXAMPLES } from "./examples.js";
import { settings } from "./settings.js";
import { currentWords, live } from "./translate.js";

const THUMBNAIL_SIDE = 72;

/** @param {string} board */
function thumbnail(board) {
  const context = newContext();
  const scale = Math.ceil(devicePixelRatio);
  context.canvas.width = context.canvas.height = THUMBNAIL_SIDE * scale;
  const cells = Board.read(toBytes(board));
  cells.drawThumbnail(context, scratch, scale, settings.theme === "dark");
  cells.free();
  return context.canvas;
}

/** @param {import("./workspace.js").Workspace} workspace */
export function examplesPanel(workspace) {
  const [drawings, examples] = [h("div"), h("div", { class: "examples" })];
  const node = h("div", { class: "panel", hidden: true }, drawings, examples);

  async function showDrawings() {
    if (node.hidden) return;
    const [boards, words] = [await savedDrawings(workspace.puzzle), currentWords()];
    const buttons = boards.map((board, index) =>
      h("button", { "aria-label": words.drawing(index + 1), onclick: () => workspace.open(board) }, thumbnail(board)),
    );
    const section = [h("h3", {}, words.yourDrawings), h("div", { class: "drawings" }, ...buttons)];
    drawings.replaceChildren(...(boards.length > 0 ? section : []));
  }

  const show = live((words) => {
    if (node.hidden) return;
    const cards = Object.entries(EXAMPLES[workspace.puzzle]).map(([name, board]) => {
      const [title, line] = Reflect.get(words.examples[workspace.puzzle], name);
      const caption = h("span", {}, h("strong", {}, title), h("span", {}, line));
      return h("button", { onclick: () => workspace.open(board) }, thumbnail(board), caption);
    });
    examples.replaceChildren(...cards);
    showDrawings();
  });
  node.addEventListener("shown", show);
  workspace.addEventListener("puzzle", show);
  workspace.addEventListener("saved", showDrawings);
  return node;
}
