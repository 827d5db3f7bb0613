// What follows a win, or the lesson: the next level, a challenge for a friend, a program of one's own.

import { h } from "../../shared/dom.js";
import { LEVELS } from "../../shared/levels.js";
import { withBoardPacked, writeLink } from "../../shared/link.js";
import { toast } from "../common/toast.js";
import { say, text } from "../common/translate.js";
import { button, copy, download, follow } from "../common/widgets.js";
import { common } from "../common/words.js";
import { pageAddress } from "../keeping/address.js";
import { isPublic, standaloneFile } from "../share/snippets.js";
import { words } from "./words.js";

/** A friend gets the board with no moves and no answer. */
const CHALLENGE = { mode: "try", show: "board graph caption rulers" };

/** @type {(board: string) => import("../../shared/levels.js").Level | undefined} */
const levelAfter = (board) => LEVELS.find((_, index) => LEVELS[index - 1]?.board === board);

/**
 * @param {import("../../element/public.js").PaintGridElement} element
 * @param {() => void} openCheck shows where a student's own answers are checked
 */
export function winOffers(element, openCheck) {
  const next = h("button", { class: "primary", onclick: openNext }, text(words.next));
  const challenge = button(words.challenge, sendChallenge);
  const check = button(common.check, openCheck);
  const node = h("div", { class: "row offers", slot: "offers", hidden: true }, next, challenge, check);

  async function openNext() {
    const level = levelAfter(element.board);
    if (!level) return;
    await element.open(level.board);
    element.enter("try");
  }

  function sendChallenge() {
    const attributes = { ...withBoardPacked({ ...CHALLENGE, board: element.board }, Infinity) };
    const link = isPublic(new URL(location.href)) && writeLink(pageAddress(), attributes);
    if (link) return copy(link, challenge);
    download(standaloneFile(attributes), "paint-grid-challenge.html");
    toast(say(words.challengeSaved));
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
