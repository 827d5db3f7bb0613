// Text that follows the language switch.

import { setName } from "../element/dom.js";
import { settings } from "./settings.js";
import en from "./strings/en.js";
import zh from "./strings/zh.js";

/** @typedef {typeof en} Words */

export const currentWords = () => (settings.language === "zh" ? zh : en);

/**
 * Calls `show` now, and whenever the settings change. It is never let go of, so this is for parts
 * of the page that are built once.
 * @param {(words: Words) => void} show
 * @returns {() => void} calls it again
 */
export function live(show) {
  const refresh = () => show(currentWords());
  settings.addEventListener("change", refresh);
  refresh();
  return refresh;
}

/** @param {(words: Words) => string} pick */
export function text(pick) {
  const node = new Text();
  live((words) => node.replaceData(0, node.length, pick(words)));
  return node;
}

/**
 * @template {HTMLElement} Control
 * @param {Control} control one that shows no text
 * @param {(words: Words) => string} pick
 */
export function named(control, pick) {
  live((words) => setName(control, pick(words)));
  return control;
}
