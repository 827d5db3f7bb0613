/**
 * @import { Language, Message } from "paint-grid:core"
 * @typedef {Message} Phrase a text in both languages, written as the phrases of src/text/ are
 * @typedef {Record<string, string | number>} Values
 */

/**
 * @param {string} tag such as "zh-CN"
 * @returns {Language}
 */
export const languageOfTag = (tag) => (/^zh([-_]|$)/i.test(tag) ? "zh" : "en");

/**
 * `{name}` is a value, and `{name|one|many}` picks a form by whether that value is 1.
 * @param {Phrase} phrase
 * @param {Language} language
 * @param {Values} [values]
 */
export const sayIn = (phrase, language, values = {}) =>
  phrase[language].replace(/{(.+?)}/g, (_, slot) => {
    const [name, ...forms] = slot.split("|");
    return forms[values[name] === 1 ? 0 : 1] ?? values[name];
  });
