// What is shared: its chapters, its parts and its words. These change the figure, and so all that is made of it.

import { h } from "../../shared/dom.js";
import { say, text } from "../common/translate.js";
import { follow } from "../common/widgets.js";
import { words } from "./words.js";

/** @import { PaintGridElement } from "../../element/public.js" */

const PARTS = /** @type {const} */ (["board", "graph", "answer", "caption", "rulers"]);
/** A bar parts the captions of steps, so one that is typed is stored as the sign that looks the same. */
const KEPT_BAR = "∣";

/** @type {(figure: PaintGridElement, part: string) => boolean} */
export const isShown = (figure, part) => figure.show?.split(" ").includes(part) ?? true;

/**
 * @param {PaintGridElement} figure
 * @param {keyof typeof words.switches} name
 * @param {() => boolean} isOn
 * @param {(isOn: boolean) => object} keys what it sets
 * @param {() => boolean} applies
 */
export function toggle(figure, name, isOn, keys, applies = () => true) {
  const onchange = () => Object.assign(figure, keys(input.checked));
  const input = h("input", { type: "checkbox", onchange });
  const node = h("label", { class: "row switch" }, input, text(words.switches[name]));
  follow(figure, () => {
    input.checked = isOn();
    node.hidden = !applies();
  });
  return node;
}

/** @param {PaintGridElement} figure */
export function switches(figure) {
  const parts = PARTS.map((part) => {
    const keys = (/** @type {boolean} */ isOn) => ({
      // With neither picture left, the board comes back.
      show: PARTS.filter((other) => (other === part ? isOn : isShown(figure, other))).join(" ") || "board",
    });
    const applies = () => figure.status.puzzle === "flood" || (part !== "board" && part !== "graph");
    return toggle(figure, part, () => isShown(figure, part), keys, applies);
  });
  const hasControls = () => figure.controls !== "none";
  const controls = toggle(figure, "controls", hasControls, (isOn) => ({ controls: isOn ? null : "none" }));
  // With no chapters chosen, the moves of a game that is switched off are replayed.
  const replay = () => ({ mode: "watch", ...(figure.moves && { chapters: null }) });
  const isGame = () => figure.mode === "try";
  const game = toggle(figure, "game", isGame, (isOn) => (isOn ? { mode: "try" } : replay()));
  return h("div", { class: "row" }, ...parts, controls, game);
}

/**
 * Chapters play in the order that they are clicked.
 * @param {PaintGridElement} figure
 */
export function chapterButtons(figure) {
  const node = h("div", { class: "row chapters" });
  let builtFrom = "";

  function picked() {
    const names = figure.status.offeredChapters.map(([name]) => name);
    return figure.chapters === "all" ? names : (figure.chapters?.split(" ") ?? []).filter((it) => names.includes(it));
  }

  /** @param {string} name empty for the usual ones */
  function pick(name) {
    const others = picked().filter((other) => other !== name);
    const chapters = !name ? [] : picked().includes(name) ? others : [...others, name];
    Object.assign(figure, { mode: "watch", chapters: chapters.join(" "), step: 0 });
  }

  /** @param {string[]} chapter */
  const newButton = ([value, title]) => h("button", { class: "outlined", value, onclick: () => pick(value) }, title);

  follow(figure, () => {
    const offered = [["", say(words.usual)], ...figure.status.offeredChapters];
    if (String(offered) !== builtFrom) node.replaceChildren(...offered.map(newButton));
    builtFrom = String(offered);
    const names = picked();
    for (const button of node.querySelectorAll("button")) {
      const place = names.indexOf(button.value) + 1;
      button.ariaPressed = String(figure.mode !== "try" && (button.value ? place > 0 : names.length === 0));
      button.dataset.place = place > 0 && names.length > 1 && figure.chapters !== "all" ? String(place) : "";
      button.hidden = button.value === "moves" && !figure.moves;
    }
  });
  return node;
}

/**
 * The author's words for the step on show.
 * @param {PaintGridElement} figure
 */
export function captionField(figure) {
  const step = () => (figure.mode === "try" ? (figure.moves?.split(" ").length ?? 0) : figure.step);
  const captions = () => figure.caption?.split("|") ?? [];
  const isForAll = () => captions().length === 1;
  const stored = () => captions()[isForAll() ? 0 : step()]?.trim() ?? "";
  const typed = () => input.value.replaceAll("|", KEPT_BAR).trim();

  /** @param {string[]} others */
  function among(others) {
    const joined = Object.assign(others, { [step()]: typed() })
      .join("|")
      .replace(/\|+$/, "");
    // With no bar at all, it would be for every step.
    return joined === "" || joined.includes("|") ? joined : `${joined}|`;
  }
  const write = () => Object.assign(figure, { caption: isForAll() ? typed() : among(captions()) });
  const input = h("input", { type: "text", maxlength: 20_000, oninput: write, onfocus: () => figure.pause() });
  const title = h("span");
  const isOnlyOne = () => stored() !== "" && captions().filter(Boolean).length === 1;
  const forAll = toggle(figure, "everyStep", isForAll, (isOn) => ({ caption: isOn ? typed() : among([]) }), isOnlyOne);
  // A figure without controls still has a step to choose.
  const slider = h("input", { type: "range", oninput: () => figure.seek(slider.valueAsNumber) });

  follow(figure, () => {
    title.textContent = say(words.caption, { step: step() });
    input.placeholder = say(words.noCaption);
    if (typed() !== stored()) input.value = stored().replaceAll(KEPT_BAR, "|");
    const hidden = figure.controls !== "none" || figure.mode === "try";
    Object.assign(slider, { max: figure.steps, value: figure.step, hidden, ariaLabel: say(words.step) });
  });
  return h("div", { class: "row caption" }, h("label", { class: "row" }, title, input), forAll, slider);
}
