/** @import { LanguageCode } from "./figure.js" */

/**
 * @param {string} tag such as "zh-CN"
 * @returns {LanguageCode}
 */
export const languageOfTag = (tag) => (/^zh\b/i.test(tag) ? "zh" : "en");

/**
 * An element and all that it is inside, nearest first, through shadow trees too.
 * @param {Element} element
 */
export function lineage(element) {
  const elements = [];
  for (let next = /** @type {Element | undefined} */ (element); next; ) {
    elements.push(next);
    next = next.parentElement ?? /** @type {ShadowRoot | null} */ (next.parentNode)?.host;
  }
  return elements;
}

/**
 * The language of the first of `elements` that states one, or else the browser's.
 * @param {Element[]} elements
 */
export function languageAmong(elements) {
  const tag = elements.map((element) => element.getAttribute("lang")).find(Boolean);
  return languageOfTag(tag ?? navigator.language);
}
