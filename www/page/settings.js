// Language and theme: the browser's, unless the user or a link has chosen.

import { languageOfTag } from "../shared/language.js";
import { prefersDark } from "../shared/preferences.js";
import { readRecord, updateRecord } from "./storage.js";

/** @typedef {{ lang?: unknown, theme?: unknown }} Choices */

class Settings extends EventTarget {
  /** @type {{ lang?: string, theme?: "light" | "dark" }} what was chosen, under the keys that links use */
  chosen = {};

  constructor() {
    super();
    this.adopt(readRecord("settings"));
    prefersDark.addEventListener("change", () => this.adopt({}));
  }

  get language() {
    return languageOfTag(this.chosen.lang ?? navigator.language);
  }

  get theme() {
    return this.chosen.theme ?? (prefersDark.matches ? "dark" : "light");
  }

  /**
   * Takes choices for this visit only, as from someone else's link.
   * @param {Choices} choices
   */
  adopt({ lang, theme }) {
    if (typeof lang === "string") this.chosen.lang = languageOfTag(lang);
    if (theme === "light" || theme === "dark") this.chosen.theme = theme;
    if (theme === "auto") delete this.chosen.theme;
    document.documentElement.lang = this.language === "zh" ? "zh-Hans" : "en";
    document.documentElement.dataset.theme = this.theme;
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Choices} choices */
  choose(choices) {
    updateRecord("settings", choices);
    this.adopt(choices);
  }
}

export const settings = new Settings();
