// Text that follows the language switch.

import { setName } from "../element/dom.js";
import { settings } from "./settings.js";
import en from "./strings/en.js";
import zh from "./strings/zh.js";

/**
 * @typedef {typeof en} Words
 * @typedef {(words: Words) => string} Phrase picks one string, in whichever language it is given
 */
/**
 * @template Group
 * @typedef {{ [Key in keyof Group]: Group[Key] extends string ? Phrase : Phrases<Group[Key]> }} Phrases
 */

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

/**
 * The shape of the strings, with a {@link Phrase} for each: `text(phrases.share.title)`.
 * @type {Phrases<Words>}
 */
export const phrases = phrasesOf(en, (words) => words);

/**
 * @param {object} group
 * @param {(words: Words) => any} find the same group in either language
 * @returns {any}
 */
function phrasesOf(group, find) {
  const entries = Object.entries(group).map(([key, value]) => {
    const inner = (/** @type {Words} */ words) => find(words)[key];
    return [key, typeof value === "object" ? phrasesOf(value, inner) : inner];
  });
  return Object.fromEntries(entries);
}

/** @param {Phrase} phrase */
export function text(phrase) {
  const node = new Text();
  live((words) => node.replaceData(0, node.length, phrase(words)));
  return node;
}

/**
 * @template {HTMLElement} Control
 * @param {Control} control one that shows no text
 * @param {Phrase} phrase
 */
export function named(control, phrase) {
  live((words) => setName(control, phrase(words)));
  return control;
}
