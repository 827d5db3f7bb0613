// A list of cases that only builds the rows in view, so that any number of them scroll smoothly.

import { h } from "../../shared/dom.js";

const ROW_HEIGHT = 34;
const SPARE_ROWS = 8;
/** Browsers cannot lay out a box much taller than this. A longer list scrolls faster instead. */
const TALLEST = 8_000_000;

export class CaseList {
  #spacer = h("div");
  /** Page Down scrolls the list, and does not step the lesson. */
  node = h(
    "div",
    { class: "cases", tabindex: -1, "data-keeps-keys": true, onscroll: () => this.#render() },
    this.#spacer,
  );
  /** @type {Map<number, HTMLElement>} Rows that stay are not rebuilt, so they keep the focus. */
  #rows = new Map();
  #count = 0;
  /** @type {(index: number) => HTMLElement} */
  #build = () => h("div");

  constructor() {
    new ResizeObserver(() => this.#render()).observe(this.node);
  }

  /**
   * @param {number} count
   * @param {(index: number) => HTMLElement} build
   */
  show(count, build) {
    this.#count = count;
    this.#build = build;
    this.#keepFocusFrom(this.#spacer);
    this.#rows.clear();
    this.#spacer.replaceChildren();
    this.#spacer.style.height = `${Math.min(count * ROW_HEIGHT, TALLEST)}px`;
    // Where it must shrink, half a row shows that there is more.
    this.node.style.minHeight = `${Math.min(count, 3.5) * ROW_HEIGHT + 2}px`;
    this.node.hidden = count === 0;
    this.#render();
  }

  /** @param {HTMLElement} part one that is about to go */
  #keepFocusFrom(part) {
    if (part.contains(document.activeElement)) this.node.focus({ preventScroll: true });
  }

  #render() {
    const { scrollTop, clientHeight } = this.node;
    const excess = Math.max(0, this.#count * ROW_HEIGHT - TALLEST);
    const skipped = (excess * scrollTop) / (TALLEST - clientHeight);
    const first = Math.max(0, Math.floor((scrollTop + skipped) / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.#count, first + Math.ceil(clientHeight / ROW_HEIGHT) + 2 * SPARE_ROWS);
    for (const [index, row] of this.#rows) {
      if (index >= first && index < end) continue;
      this.#keepFocusFrom(row);
      row.remove();
      this.#rows.delete(index);
    }
    /** @type {HTMLElement | null} */
    let next = null;
    for (let index = end - 1; index >= first; index--) {
      /** @type {HTMLElement} */
      const row = this.#rows.get(index) ?? this.#spacer.insertBefore(this.#build(index), next);
      row.style.cssText = `top:${index * ROW_HEIGHT - skipped}px;height:${ROW_HEIGHT}px`;
      this.#rows.set(index, row);
      next = row;
    }
  }
}
