// The user's own drawings, the levels and the judges' samples, each with a thumbnail.

import { h } from "../shared/dom.js";
import { worksheetFile } from "../worksheet/files.js";
import { SAMPLES } from "./examples.js";
import { yourDrawings } from "./keeping/your-drawings.js";
import { levelsOf } from "./levels/list.js";
import { words } from "./levels/strings/index.js";
import { settings } from "./settings.js";
import { thumbnail } from "./thumbnail.js";
import { live } from "./translate.js";

/** @param {import("./workspace.js").Workspace} workspace */
export function examplesPanel(workspace) {
  const { element } = workspace;
  const examples = h("div", { class: "examples" });
  const node = h("div", { class: "panel", hidden: true }, yourDrawings(workspace), examples);

  /** @param {import("./levels/list.js").ListedLevel} level */
  function levelCard({ name, number, board }) {
    const { title, instinct, caption } = words().levels[name];
    const heading = h("strong", {}, `${number}. ${title}`);
    const lines = h("span", {}, heading, h("span", {}, instinct), h("span", { class: "caption" }, caption));
    async function play() {
      await workspace.open(board);
      // Someone who chose to watch, perhaps in front of a class, goes on watching.
      if (element.mode === "draw") element.mode = "try";
    }
    return h("button", { value: board, onclick: play }, thumbnail(board), lines);
  }

  /** @type {(board: string, index: number) => HTMLElement} */
  const sampleCard = (board, index) =>
    h("button", { value: board, onclick: () => workspace.open(board) }, thumbnail(board), words().sample(index + 1));

  function followScene() {
    if (node.hidden) return;
    const { board, show } = element;
    for (const card of examples.querySelectorAll("button")) card.ariaCurrent = String(card.value === board);
    examples.classList.toggle("no-answers", show !== null && !show.includes("answer"));
  }

  const show = live(() => {
    if (node.hidden) return;
    const href = `worksheet/${worksheetFile("questions", settings.language)}`;
    const worksheet = h("a", { href, target: "_blank" }, words().worksheet);
    examples.replaceChildren(
      h("div", { class: "heading" }, h("h3", {}, words().levelsHeading), worksheet),
      ...levelsOf(workspace.puzzle).map(levelCard),
      h("div", { class: "heading" }, h("h3", {}, words().samplesHeading)),
      h("div", { class: "samples" }, ...SAMPLES[workspace.puzzle].map(sampleCard)),
    );
    followScene();
  });
  node.addEventListener("shown", show);
  workspace.addEventListener("puzzle", show);
  element.addEventListener("scene", followScene);
  return node;
}
