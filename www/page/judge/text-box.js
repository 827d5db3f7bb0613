// A box for a text of any length. A long one shows only an excerpt, which can still be edited, and
// Select all then stands for the whole.

import { h } from "../../shared/dom.js";
import { toBlob } from "../../shared/pieces.js";
import { text } from "../translate.js";
import { copy } from "../widgets.js";
import { excerptAt, fitsBox } from "./excerpt.js";
import { phrases } from "./strings/index.js";

/**
 * A byte-order mark goes, as the reader does not count it when it gives a place.
 * @param {string} text
 */
const withoutMark = (text) => (text.startsWith("\ufeff") ? text.slice(1) : text);

/** @param {string} pasted */
export const pastedBlob = (pasted) => toBlob(withoutMark(pasted));

/** How long the keys must rest before a text is read, in milliseconds. */
export const TYPING_PAUSE = 200;

export class TextBox {
  area = h("textarea", {
    rows: 4,
    spellcheck: "false",
    wrap: "off",
    autocapitalize: "off",
    autocomplete: "off",
    oninput: () => this.#keepEdit(),
    onbeforeinput: (event) => this.#typeOverAll(event),
    oncopy: (event) => this.#copyAll(event),
    oncut: (event) => this.#copyAll(event) && this.#overwrite(""),
  });
  #note = h("small", { hidden: true }, text(phrases.excerpt));
  node = h("div", { class: "text-box" }, this.area, this.#note);
  /** Always the whole text. */
  value = new Blob();
  /** What the area leaves out. */
  #before = new Blob();
  #after = new Blob();
  /** Excerpts take a moment to read, and only the last one asked for may show. */
  #requests = 0;

  /**
   * @param {object} listener
   * @param {() => void} listener.onEdit the user has changed `value` by hand
   * @param {() => void} listener.beforeOverwrite an edit is about to take the place of some text
   * @param {(text: Promise<Blob>) => void} listener.onReplace the user has pasted another text
   */
  constructor(listener) {
    this.listener = listener;
  }

  get #isExcerpt() {
    return this.#before.size + this.#after.size > 0;
  }

  get #isAllSelected() {
    return this.area.selectionEnd - this.area.selectionStart === this.area.value.length;
  }

  /** @param {Blob} text */
  set(text) {
    this.value = text;
    return this.#showAround(0);
  }

  /**
   * @param {number} offset
   * @returns {Promise<boolean>} false if it was overtaken
   */
  async #showAround(offset) {
    const whole = this.value;
    const request = ++this.#requests;
    const { start, end, text } = await excerptAt(whole, offset);
    if (request !== this.#requests || whole !== this.value) return false;
    this.#before = whole.slice(0, start);
    this.#after = whole.slice(end);
    // Writing to the area ends the browser's own undo.
    if (this.area.value !== text) this.area.value = text;
    this.#note.hidden = !this.#isExcerpt;
    return true;
  }

  /**
   * Selects the character at a place that the reader gave.
   * @param {number} offset in UTF-8 bytes
   */
  async select(offset) {
    const { area } = this;
    if (!(await this.#showAround(offset))) return;
    const lead = await this.value.slice(this.#before.size, offset).text();
    // The area has made each line end one character.
    const index = lead.replaceAll("\r\n", "\n").length;
    const [character = ""] = area.value.slice(index, index + 2);
    // Focusing scrolls to a caret, though not to a selection.
    area.blur();
    area.setSelectionRange(index, index);
    area.focus();
    area.setSelectionRange(index, index + character.length);
  }

  /**
   * Leaves a small paste to the browser, and does any other itself.
   * @param {ClipboardEvent} event
   * @param {string} pasted
   */
  paste(event, pasted) {
    const { value, selectionStart, selectionEnd } = this.area;
    if (!this.#isAllSelected && fitsBox(pasted)) return this.listener.beforeOverwrite();
    event.preventDefault();
    if (this.#isAllSelected) return this.listener.onReplace(pastedBlob(pasted));
    const before = [this.#before, value.slice(0, selectionStart)];
    const after = [value.slice(selectionEnd), this.#after];
    this.listener.onReplace(pastedBlob(pasted).then((middle) => new Blob([...before, middle, ...after])));
  }

  #keepEdit() {
    this.value = new Blob([this.#before, withoutMark(this.area.value), this.#after]);
    this.listener.onEdit();
  }

  /** @param {InputEvent} event */
  #typeOverAll(event) {
    if (!this.#isExcerpt || !this.#isAllSelected || event.inputType.startsWith("history")) return;
    event.preventDefault();
    this.#overwrite(event.data ?? "");
  }

  /** @param {string} typed it becomes the whole text */
  #overwrite(typed) {
    this.listener.beforeOverwrite();
    this.#before = new Blob();
    this.#after = new Blob();
    this.#note.hidden = true;
    this.area.value = typed;
    this.#keepEdit();
  }

  /** @param {ClipboardEvent} event */
  #copyAll(event) {
    if (!this.#isExcerpt || !this.#isAllSelected) return false;
    event.preventDefault();
    copy(this.value);
    return true;
  }
}
