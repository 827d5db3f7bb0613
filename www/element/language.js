import en from "./strings/en.js";
import zh from "./strings/zh.js";

/** @typedef {"en" | "zh"} LanguageCode */

/**
 * @param {string} tag such as "zh-CN"
 * @returns {LanguageCode}
 */
export const languageOfTag = (tag) => (/^zh\b/i.test(tag) ? "zh" : "en");

/**
 * The language of the nearest element that states one, or else the browser's.
 * @param {Element} element
 * @returns {LanguageCode}
 */
export function languageOf(element) {
  const [tag, root] = [element.closest('[lang]:not([lang=""])')?.getAttribute("lang"), element.getRootNode()];
  return !tag && root instanceof ShadowRoot ? languageOf(root.host) : languageOfTag(tag ?? navigator.language);
}

/** @param {LanguageCode} language */
export const wordsFor = (language) => (language === "zh" ? zh : en);
