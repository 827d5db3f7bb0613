// Text that follows the language switch.

import { setName } from "../../shared/dom.js";
import { sayIn } from "../../shared/language.js";
import { settings } from "./settings.js";

/** @import { Phrase, Values } from "../../shared/language.js" */

/** @type {(phrase: Phrase, values?: Values) => string} in the language of the moment */
export const say = (phrase, values) => sayIn(phrase, settings.language, values);

/**
 * Calls `show` now, and whenever the settings change. It is never let go of, so this is for parts
 * of the page that are built once.
 * @param {() => unknown} show
 */
export function live(show) {
  settings.addEventListener("change", show);
  show();
  return show;
}

/** @type {(phrase: Phrase, values?: Values) => Text} */
export function text(phrase, values) {
  const node = new Text();
  live(() => node.replaceData(0, node.length, say(phrase, values)));
  return node;
}

/**
 * @template {HTMLElement} Control
 * @param {Control} control one that shows no text
 * @param {Phrase} phrase
 */
export function named(control, phrase) {
  live(() => setName(control, say(phrase)));
  return control;
}

/** @param {any} thrown a fault, or an error whose message is already in the right language */
export const explain = (thrown) => String(thrown.message[settings.language] ?? thrown.message);
