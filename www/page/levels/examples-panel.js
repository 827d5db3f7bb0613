// The user's own drawings, the levels and the judges' samples, each with a thumbnail.

import { h } from "../../shared/dom.js";
import { levelsOf, levelWith, SAMPLES } from "../../shared/levels.js";
import { worksheetFile } from "../../shared/worksheet-files.js";
import { settings } from "../common/settings.js";
import { readRecord, updateRecord } from "../common/storage.js";
import { live, say } from "../common/translate.js";
import { thumbnail } from "../common/widgets.js";
import { yourDrawings } from "../keeping/your-drawings.js";
import { words } from "./words.js";

/** The names of those that have been played to the end. Only their cards give the answer. */
const playedLevels = () => [readRecord("settings").played ?? []].flat();

/** @param {import("../keeping/workspace.js").Workspace} workspace */
export function examplesPanel(workspace) {
  const { element } = workspace;
  const examples = h("div", { class: "examples" });
  const node = h("div", { class: "panel", hidden: true }, yourDrawings(workspace), examples);

  /**
   * @param {import("../../shared/levels.js").Level} level
   * @param {unknown[]} played
   */
  function levelCard({ name, number, board, title, instinct, caption }, played) {
    const heading = h("strong", {}, `${number}. ${say(title)}`);
    const answer = h("small", { class: "caption", hidden: !played.includes(name) }, say(caption));
    const lines = h("span", {}, heading, h("span", {}, say(instinct)), answer);
    async function play() {
      await workspace.open(board);
      // Someone who is in the lesson, perhaps in front of a class, stays there.
      if (!element.status.isLesson) element.enter("try");
    }
    return h("button", { value: board, onclick: play }, thumbnail(board), lines);
  }

  /** @type {(board: string, index: number) => HTMLElement} */
  const sampleCard = (board, index) =>
    h(
      "button",
      { value: board, onclick: () => workspace.open(board) },
      thumbnail(board),
      say(words.sample, { number: index + 1 }),
    );

  function followScene() {
    if (node.hidden) return;
    const { board } = element;
    for (const card of examples.querySelectorAll("button")) card.ariaCurrent = String(card.value === board);
  }

  const show = live(() => {
    if (node.hidden) return;
    const href = `worksheet/${worksheetFile("questions", settings.language)}`;
    const worksheet = h("a", { href, target: "_blank" }, say(words.worksheet));
    const played = playedLevels();
    examples.replaceChildren(
      h("div", { class: "row heading" }, h("h3", {}, say(words.levelsHeading)), worksheet),
      ...levelsOf(workspace.puzzle).map((level) => levelCard(level, played)),
      h("div", { class: "row heading" }, h("h3", {}, say(words.samplesHeading))),
      h("div", { class: "samples" }, ...SAMPLES[workspace.puzzle].map(sampleCard)),
    );
    followScene();
  });
  element.addEventListener("status", ({ detail: { standing } }) => {
    const level = standing === "won" || standing === "finished" ? levelWith(element.board) : undefined;
    if (!level || playedLevels().includes(level.name)) return;
    updateRecord("settings", { played: [...playedLevels(), level.name] });
    show();
  });
  node.addEventListener("shown", show);
  workspace.addEventListener("puzzle", show);
  element.addEventListener("scene", followScene);
  return node;
}
