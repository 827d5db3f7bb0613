// Text that follows the language switch.

import { setName } from "../shared/dom.js";
import { settings } from "./settings.js";
import en from "./strings/en.js";
import zh from "./strings/zh.js";

/**
 * @typedef {typeof en} Words
 * @typedef {() => string} Phrase one string, in the language of the moment
 */
/**
 * @template Group
 * @typedef {{ [Key in keyof Group]: Group[Key] extends string ? Phrase : Phrases<Group[Key]> }} Phrases
 */

/**
 * A set of strings. `words()` gives them as they are now, and `phrases` has their shape with a {@link Phrase}
 * for each: `text(phrases.panels.code)`.
 * @template {object} Strings
 * @param {Strings} english
 * @param {Strings} chinese
 */
export function bilingual(english, chinese) {
  const words = () => (settings.language === "zh" ? chinese : english);
  return { words, phrases: /** @type {Phrases<Strings>} */ (phrasesOf(english, words)) };
}

export const { words: currentWords, phrases } = bilingual(en, zh);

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
 * @param {object} group
 * @param {() => any} find the same group in the language of the moment
 * @returns {any}
 */
function phrasesOf(group, find) {
  const entries = Object.entries(group).map(([key, value]) => {
    const inner = () => find()[key];
    return [key, typeof value === "object" ? phrasesOf(value, inner) : inner];
  });
  return Object.fromEntries(entries);
}

/** @param {Phrase} phrase */
export function text(phrase) {
  const node = new Text();
  live(() => node.replaceData(0, node.length, phrase()));
  return node;
}

/**
 * @template {HTMLElement} Control
 * @param {Control} control one that shows no text
 * @param {Phrase} phrase
 */
export function named(control, phrase) {
  live(() => setName(control, phrase()));
  return control;
}
