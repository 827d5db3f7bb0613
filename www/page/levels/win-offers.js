// What a win offers: the next level, why no fewer moves will do, and a challenge for a friend.

import { h } from "../../shared/dom.js";
import { text } from "../translate.js";
import { button } from "../widgets.js";
import { challengeButton } from "./challenge.js";
import { levelAfter } from "./list.js";
import { phrases } from "./strings/index.js";

const EXPLANATIONS = { flood: "limit", painter: "proof" };

/** @param {import("../../element/public.js").PaintGridElement} element */
export function winOffers(element) {
  const next = h("button", { class: "primary", onclick: openNext }, text(phrases.next));
  const why = button(phrases.whyNotFewer, explain);
  const challenge = challengeButton(element);
  const node = h("div", { class: "offers", slot: "offers", hidden: true }, next, why, challenge.node);
  /** @type {{ board: string, chapter: string, chaptersBefore: string | null } | undefined} while one is showing */
  let explanation;

  async function openNext() {
    const level = levelAfter(element.board);
    if (!level) return;
    await element.open(level.board);
    element.mode = "try";
  }

  function explain() {
    const chapter = EXPLANATIONS[element.status.puzzle ?? "flood"];
    explanation = { board: element.board, chapter, chaptersBefore: element.chapters };
    Object.assign(element, { chapters: chapter, mode: "watch", step: 0 });
    element.play();
  }

  /** An explanation only borrows the player. Afterwards, Play shows what it did before. */
  function endExplanationIfLeft() {
    if (!explanation) return;
    const { board, chapter, chaptersBefore } = explanation;
    const isOurs = element.chapters === chapter;
    if (isOurs && element.mode === "watch" && element.board === board) return;
    explanation = undefined;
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
