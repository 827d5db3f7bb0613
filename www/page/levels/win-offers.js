// What follows a win, or the lesson: the next level, a challenge for a friend, a program of one's own.

import { h } from "../../shared/dom.js";
import { LEVELS } from "../../shared/levels.js";
import { text } from "../common/translate.js";
import { button, follow } from "../common/widgets.js";
import { common } from "../common/words.js";
import { challengeButton } from "./challenge.js";
import { words } from "./words.js";

/** @type {(board: string) => import("../../shared/levels.js").Level | undefined} */
const levelAfter = (board) => LEVELS.find((_, index) => LEVELS[index - 1]?.board === board);

/**
 * @param {import("../../element/public.js").PaintGridElement} element
 * @param {() => void} openCheck shows where a student's own answers are checked
 */
export function winOffers(element, openCheck) {
  const next = h("button", { class: "primary", onclick: openNext }, text(words.next));
  const challenge = challengeButton(element);
  const check = button(common.check, openCheck);
  const node = h("div", { class: "row offers", slot: "offers", hidden: true }, next, challenge, check);

  async function openNext() {
    const level = levelAfter(element.board);
    if (!level) return;
    await element.open(level.board);
    element.enter("try");
  }

  function show() {
    const { standing, isLesson, chapter } = element.status;
    const isWon = standing === "won";
    const isLessonOver = isLesson && element.step === element.steps;
    challenge.hidden = !isWon;
    check.hidden = !isLessonOver;
    const hasExplained = isLessonOver && (chapter === "limit" || chapter === "proof");
    next.hidden = !(isWon || hasExplained) || !levelAfter(element.board);
    node.hidden = !isWon && !isLessonOver;
  }
  follow(element, show);
  return node;
}
