// A known mistake on its smallest board: the student's idea beside the right one.

import { h } from "../../shared/dom.js";
import { settings } from "../settings.js";
import { words } from "./strings/index.js";

/**
 * @typedef {object} Diagnosis as in src/web/judge.rs
 * @property {Record<"en" | "zh", string>} sentence
 * @property {import("../../element/public.js").Puzzle} puzzle
 * @property {string} board
 * @property {{ start?: string, mark?: string }} sketch
 * @property {number} given
 * @property {number} right
 */

/** The chapter whose last step shows how an answer comes about. No smallest board has so many steps. */
const WORKED = { flood: { chapters: "layers", step: 99 }, painter: { chapters: "strokes", step: 99 } };

/**
 * @param {Record<string, string | number>} keys
 * @param {string} caption
 * @param {"problem" | "success"} tone
 */
function picture(keys, caption, tone) {
  const looks = { show: "board", controls: "none", lang: settings.language, theme: settings.theme };
  return h("figure", {}, h("paint-grid", { ...keys, ...looks }), h("figcaption", { class: tone }, caption));
}

/** @param {Diagnosis} diagnosis */
export function diagnosisView({ sentence, puzzle, board, sketch, given, right }) {
  const idea = { board, ...sketch, ...(sketch.start && WORKED[puzzle]) };
  return h(
    "div",
    { class: "diagnosis" },
    h("h3", {}, words().knownMistake),
    h("p", {}, sentence[settings.language]),
    picture(idea, words().yourIdea(given), "problem"),
    picture({ board, ...WORKED[puzzle] }, words().rightIdea(right), "success"),
  );
}
