// A known mistake on its smallest board: the student's idea beside the right one.

import { h } from "../../shared/dom.js";
import { settings } from "../common/settings.js";
import { say } from "../common/translate.js";
import { words } from "./words.js";

/** The chapter whose last step shows how an answer comes about. No board here has so many steps. */
const WORKED = { flood: { chapters: "layers", step: 9999 }, painter: { chapters: "strokes", step: 9999 } };

/**
 * @param {Record<string, string | number>} keys
 * @param {string} caption
 * @param {"problem" | "success"} tone
 */
function picture(keys, caption, tone) {
  const looks = { show: "board", controls: "none", lang: settings.language, theme: settings.theme };
  return h("figure", {}, h("paint-grid", { ...keys, ...looks }), h("figcaption", { class: tone }, caption));
}

/** @param {import("paint-grid:core").Diagnosis} diagnosis */
export function diagnosisView({ sentence, puzzle, board, sketch, given, right }) {
  const idea = { board, ...sketch, ...(sketch.start && WORKED[puzzle]) };
  return h(
    "div",
    { class: "diagnosis" },
    h("h3", {}, say(words.knownMistake)),
    h("p", {}, sentence[settings.language]),
    picture(idea, say(words.yourIdea, { answer: given }), "problem"),
    picture({ board, ...WORKED[puzzle] }, say(words.rightIdea, { answer: right }), "success"),
  );
}
