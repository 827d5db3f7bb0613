// Language and theme: the browser's, unless the user or a link has chosen.

import { languageOfTag } from "../../shared/language.js";
import { prefersDark } from "../../shared/preferences.js";
import { readRecord, updateRecord } from "./storage.js";

/** @typedef {{ lang?: string, theme?: string }} Choices under the keys that links use */

/**
 * @param {{ lang?: unknown, theme?: unknown }} given
 * @returns {Choices} those that make sense
 */
function choicesIn({ lang, theme }) {
  return {
    ...(typeof lang === "string" && { lang: languageOfTag(lang) }),
    ...((theme === "light" || theme === "dark" || theme === "auto") && { theme }),
  };
}

class Settings extends EventTarget {
  #own = choicesIn(readRecord("settings"));
  /** @type {Choices} what someone else's link chose, which lasts only as long as the visit to it */
  borrowed = {};

  constructor() {
    super();
    this.#apply();
    prefersDark.addEventListener("change", () => this.#apply());
  }

  /** @returns {{ lang?: string, theme?: "light" | "dark" }} */
  get chosen() {
    const { lang, theme } = { ...this.#own, ...this.borrowed };
    return { lang, theme: theme === "light" || theme === "dark" ? theme : undefined };
  }

  get language() {
    return languageOfTag(this.chosen.lang ?? navigator.language);
  }

  get theme() {
    return this.chosen.theme ?? (prefersDark.matches ? "dark" : "light");
  }

  /** @param {Choices} link its choices replace those of any earlier link */
  borrow(link) {
    this.borrowed = choicesIn(link);
    this.#apply();
  }

  /** @param {Choices} choices */
  choose(choices) {
    updateRecord("settings", choices);
    Object.assign(this.#own, choices);
    for (const key of Object.keys(choices)) Reflect.deleteProperty(this.borrowed, key);
    this.#apply();
  }

  #apply() {
    document.documentElement.lang = this.language === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = this.theme;
    this.dispatchEvent(new Event("change"));
  }
}

export const settings = new Settings();
