// A box for a text of any length. A text area crawls on a long one, so that shows only an excerpt.
// The excerpt can still be edited, and Select all then stands for the whole.

import { h } from "../../shared/dom.js";
import { text } from "../common/translate.js";
import { words } from "./words.js";

/** How long the keys must rest before a text is read, in milliseconds. */
export const TYPING_PAUSE = 200;
const MOST_CHARACTERS = 64_000;
const MOST_LINES = 2500;
/** How far an excerpt goes on each side of its place. */
const REACH = 2000;

const fits = (/** @type {string} */ text) => text.length <= MOST_CHARACTERS && text.split("\n").length <= MOST_LINES;

/**
 * Just after a line end if there is one close by, and otherwise between two characters.
 * @param {string} text
 * @param {number} near
 */
function cutNear(text, near) {
  if (near <= 0) return 0;
  const ahead = text.slice(near, near + REACH / 2);
  return near + (ahead.indexOf("\n") + 1 || Number(/^[\udc00-\udfff]/.test(ahead)));
}

export class TextBox {
  area = h("textarea", {
    rows: 4,
    spellcheck: "false",
    wrap: "off",
    autocapitalize: "off",
    autocomplete: "off",
    oninput: () => this.#keepEdit(),
    onbeforeinput: (event) => event.inputType.startsWith("history") || this.#typeOverAll(event, event.data ?? ""),
    oncopy: (event) => this.#copyAll(event),
    oncut: (event) => this.#copyAll(event) && this.#typeOverAll(event, ""),
  });
  #note = h("small", { hidden: true }, text(words.excerpt));
  node = h("div", { class: "text-box" }, this.area, this.#note);
  /** Always the whole text. */
  value = "";
  /** What the area leaves out. */
  #before = "";
  #after = "";

  /**
   * @param {object} listener
   * @param {() => void} listener.onEdit the user has changed `value` by hand
   * @param {() => void} listener.beforeOverwrite an edit is about to take the place of some text
   * @param {(text: string) => void} listener.onReplace the user has pasted another text
   * @param {RegExp} listener.wholeText matches a paste that is no mere part of a text
   */
  constructor(listener) {
    this.listener = listener;
  }

  get #isAllSelected() {
    return this.area.selectionEnd - this.area.selectionStart === this.area.value.length;
  }

  /** @type {(text: string, around?: number) => void} */
  set(text, around = 0) {
    const [start, end] = fits(text) ? [0, text.length] : [-REACH, REACH].map((side) => cutNear(text, around + side));
    this.value = text;
    this.#before = text.slice(0, start);
    this.#after = text.slice(end);
    // Writing to the area ends the browser's own undo.
    if (this.area.value !== text.slice(start, end)) this.area.value = text.slice(start, end);
    this.#note.hidden = !this.#before && !this.#after;
  }

  /** @param {number} offset of a character in the whole text */
  select(offset) {
    const { area } = this;
    this.set(this.value, offset);
    // The area has made each line end one character.
    const index = this.value.slice(this.#before.length, offset).replaceAll("\r\n", "\n").length;
    const [character = ""] = area.value.slice(index, index + 2);
    // Focusing scrolls to a caret, though not to a selection.
    area.blur();
    area.setSelectionRange(index, index);
    area.focus();
    area.setSelectionRange(index, index + character.length);
  }

  /**
   * A whole text replaces what is there, unless the user has selected a part for it to replace.
   * @param {ClipboardEvent} event
   * @param {string} pasted
   */
  paste(event, pasted) {
    const { value, selectionStart, selectionEnd } = this.area;
    const replacesAll =
      this.#isAllSelected || (selectionStart === selectionEnd && this.listener.wholeText.test(pasted));
    if (!replacesAll && fits(pasted)) return this.listener.beforeOverwrite();
    event.preventDefault();
    const spliced = this.#before + value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) + this.#after;
    this.listener.onReplace(replacesAll ? pasted : spliced);
  }

  #keepEdit() {
    this.value = this.#before + this.area.value.replace(/^\ufeff/, "") + this.#after;
    this.listener.onEdit();
  }

  /** @type {(event: Event, typed: string) => void} */
  #typeOverAll(event, typed) {
    if (this.#note.hidden || !this.#isAllSelected) return;
    event.preventDefault();
    this.listener.beforeOverwrite();
    this.set(typed);
    this.listener.onEdit();
  }

  /** @param {ClipboardEvent} event */
  #copyAll(event) {
    if (this.#note.hidden || !this.#isAllSelected) return false;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", this.value);
    return true;
  }
}
