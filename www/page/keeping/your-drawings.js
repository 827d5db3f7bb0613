// The user's own drawings, each with a thumbnail.

import { h } from "../../shared/dom.js";
import { savedDrawings } from "../autosave.js";
import { thumbnail } from "../thumbnail.js";
import { currentWords, live } from "../translate.js";

/**
 * It keeps itself up to date, wherever it is put.
 * @param {import("../workspace.js").Workspace} workspace
 */
export function yourDrawings(workspace) {
  const content = h("div");
  const node = h("div", {}, content);
  let isOnScreen = false;

  const show = live(async () => {
    if (!isOnScreen) return;
    const boards = await savedDrawings(workspace.puzzle);
    const words = currentWords();
    const buttons = boards.map((board, index) =>
      h("button", { "aria-label": words.drawing(index + 1), onclick: () => workspace.open(board) }, thumbnail(board)),
    );
    const section = [h("h3", {}, words.yourDrawings), h("div", { class: "drawings" }, ...buttons)];
    content.replaceChildren(...(boards.length > 0 ? section : []));
  });
  new ResizeObserver(() => {
    const wasOnScreen = isOnScreen;
    isOnScreen = node.offsetParent !== null;
    if (!wasOnScreen) show();
  }).observe(node);
  workspace.addEventListener("puzzle", show);
  workspace.addEventListener("saved", show);
  return node;
}
