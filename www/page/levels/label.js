// While a level is being played: its name and its question, and after a win, what it showed.

import { h } from "../../shared/dom.js";
import { levelsOf, levelWith } from "../../shared/levels.js";
import { live, say } from "../common/translate.js";
import { follow } from "../common/widgets.js";
import { words } from "./words.js";

/** @param {import("../../element/public.js").PaintGridElement} element */
export function levelLabel(element) {
  const node = h("div", { class: "level", slot: "tools" });
  const show = live(() => {
    const level = element.mode === "try" ? levelWith(element.board) : undefined;
    node.hidden = !level;
    if (!level) return;
    const { number, puzzle, title, instinct, caption } = level;
    node.replaceChildren(
      h("strong", {}, say(words.place, { number, count: levelsOf(puzzle).length, title: say(title) })),
      " ",
      h("span", {}, say(instinct)),
      " ",
      h("small", { class: "caption", hidden: element.status.standing !== "won" }, say(caption)),
    );
  });
  follow(element, show);
  return node;
}
