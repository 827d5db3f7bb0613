// While a level is being played: its name and its question, and after a win, what it showed.

import { h } from "../../shared/dom.js";
import { live } from "../translate.js";
import { levelsOf, levelWith } from "./list.js";
import { words } from "./strings/index.js";

/** @param {import("../../element/public.js").PaintGridElement} element */
export function levelLabel(element) {
  const node = h("div", { class: "level", slot: "tools" });
  const show = live(() => {
    const level = element.mode === "try" ? levelWith(element.board) : undefined;
    node.hidden = !level;
    if (!level) return;
    const { title, instinct, caption } = words().levels[level.name];
    node.replaceChildren(
      h("strong", {}, words().place(level.number, levelsOf(level.puzzle).length, title)),
      " ",
      h("span", {}, instinct),
      h("span", { class: "caption", hidden: element.status.standing !== "won" }, caption),
    );
  });
  element.addEventListener("scene", show);
  element.addEventListener("status", show);
  return node;
}
