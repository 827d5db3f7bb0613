// The examples and the user's own drawings, each with a thumbnail.

import { h } from "../shared/dom.js";
import { EXAMPLES } from "./examples.js";
import { yourDrawings } from "./keeping/your-drawings.js";
import { thumbnail } from "./thumbnail.js";
import { live } from "./translate.js";

/** @param {import("./workspace.js").Workspace} workspace */
export function examplesPanel(workspace) {
  const examples = h("div", { class: "examples" });
  const node = h("div", { class: "panel", hidden: true }, yourDrawings(workspace), examples);

  const show = live((words) => {
    if (node.hidden) return;
    const cards = Object.entries(EXAMPLES[workspace.puzzle]).map(([name, board]) => {
      const [title, line] = Reflect.get(words.examples[workspace.puzzle], name);
      const caption = h("span", {}, h("strong", {}, title), h("span", {}, line));
      return h("button", { onclick: () => workspace.open(board) }, thumbnail(board), caption);
    });
    examples.replaceChildren(...cards);
  });
  node.addEventListener("shown", show);
  workspace.addEventListener("puzzle", show);
  return node;
}
