// The box that holds judge input. A browser's text area crawls on megabytes, so a long text is kept
// aside and only an excerpt shows.

import { h } from "../shared/dom.js";
import { live } from "./translate.js";

const LONGEST_EDITABLE = 200_000;
const EXCERPT_REACH = 2000;

export class JudgeText {
  area = h("textarea", {
    rows: 5,
    spellcheck: "false",
    wrap: "off",
    autocapitalize: "off",
    oninput: () => this.#typed(),
  });
  /** Always the whole text. */
  value = "";

  /** @param {() => void} onTyped */
  constructor(onTyped) {
    this.onTyped = onTyped;
    live((words) => {
      this.area.placeholder = words.judge.placeholder;
      this.area.ariaLabel = words.panels.judge;
    });
  }

  /** @param {string} text */
  static isLong(text) {
    return text.length > LONGEST_EDITABLE;
  }

  #typed() {
    this.value = this.area.value;
    this.onTyped();
  }

  /** @param {string} text */
  set(text) {
    this.area.readOnly = JudgeText.isLong(text);
    this.area.value = this.area.readOnly ? `${text.slice(0, EXCERPT_REACH)}\n…` : text;
    // The area rewrites line ends, and an error's place must be a place in what it shows.
    this.value = this.area.readOnly ? text : this.area.value;
  }

  /**
   * Selects the character at a place that the reader gave.
   * @param {number} offset in UTF-8 bytes, after any byte-order mark
   */
  select(offset) {
    const { area, value } = this;
    const mark = Number(value.startsWith("\ufeff"));
    let index = mark + new TextEncoder().encodeInto(value.slice(mark), new Uint8Array(offset)).read;
    if (area.readOnly) {
      area.value = value.slice(Math.max(0, index - EXCERPT_REACH), index);
      const rest = value.slice(index, index + EXCERPT_REACH);
      index = area.value.length;
      area.value += rest;
    }
    // Focusing scrolls to a caret, though not to a selection.
    area.blur();
    area.setSelectionRange(index, index);
    area.focus();
    area.setSelectionRange(index, index + 1);
  }
}
