// What a win offers: the next level, why no fewer moves will do, and a challenge for a friend.

import { h } from "../../shared/dom.js";
import { LEVELS } from "../../shared/levels.js";
import { text } from "../common/translate.js";
import { button } from "../common/widgets.js";
import { challengeButton } from "./challenge.js";
import { words } from "./words.js";

const EXPLANATIONS = { flood: "limit", painter: "proof" };

/** @type {(board: string) => import("../../shared/levels.js").Level | undefined} */
const levelAfter = (board) => LEVELS.find((_, index) => LEVELS[index - 1]?.board === board);

/** @param {import("../../element/public.js").PaintGridElement} element */
export function winOffers(element) {
  const next = h("button", { class: "primary", onclick: openNext }, text(words.next));
  const why = button(words.whyNotFewer, explain);
  const challenge = challengeButton(element);
  const node = h("div", { class: "offers", slot: "offers", hidden: true }, next, why, challenge.node);
  /** @type {{ board: string, chaptersBefore: string | null } | undefined} while one is showing */
  let explanation;

  async function openNext() {
    const level = levelAfter(element.board);
    if (!level) return;
    await element.open(level.board);
    element.mode = "try";
  }

  function explain() {
    const chapter = EXPLANATIONS[element.status.puzzle ?? "flood"];
    explanation = { board: element.board, chaptersBefore: element.chapters };
    Object.assign(element, { chapters: chapter, mode: "watch", step: 0 });
    element.play();
  }

  /** An explanation only borrows the player. Afterwards, Play shows what it did before. */
  function endExplanationIfLeft() {
    const chapter = EXPLANATIONS[element.status.puzzle ?? "flood"];
    const isShowing = element.chapters === chapter && element.mode === "watch";
    // After a reload, this is all that is left of one.
    if (isShowing) explanation ??= { board: element.board, chaptersBefore: null };
    if (isShowing || !explanation) return;
    const { board, chaptersBefore } = explanation;
    explanation = undefined;
    // Another board has dropped the chapter already, and may have come with its own.
    const isOurs = element.chapters === (element.board === board ? chapter : null);
    if (isOurs) Object.assign(element, { chapters: chaptersBefore, step: 0 });
  }

  function show() {
    endExplanationIfLeft();
    const isWon = element.status.standing === "won";
    why.hidden = challenge.node.hidden = !isWon;
    next.hidden = !(isWon || explanation) || !levelAfter(element.board);
    node.hidden = why.hidden && next.hidden;
    if (isWon) challenge.prepare();
  }
  element.addEventListener("scene", show);
  element.addEventListener("status", show);
  return node;
}
