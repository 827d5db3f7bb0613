// Decides what a change of board does to the list of drawings.
//
// A drawing is only ever replaced by its own next version. A resize may cut a drawing, so it starts
// another one. Undoing back to where a drawing began takes it off the list again.

/**
 * @import { Edit } from "../autosave.js"
 * @import { KeptBoard } from "./kept-board.js"
 * @typedef {object} Version
 * @property {string} text
 * @property {string} [origin] the board that the drawing began as, if that was in this tab
 * @property {boolean} isResized whether a resize made this version
 */

/**
 * Whether one board is the other, cropped or padded.
 * @param {string} first
 * @param {string} second
 */
export function isResize(first, second) {
  const columnsOf = (/** @type {string} */ board) => `${board}/`.indexOf("/");
  const strides = [first, second].map((board) => columnsOf(board) + 1);
  if (first.length === second.length && strides[0] === strides[1]) return false;
  const columns = Math.min(...strides) - 1;
  for (let row = 0; row * strides[0] < first.length && row * strides[1] < second.length; row++) {
    const cells = first.slice(row * strides[0], row * strides[0] + columns);
    if (!second.startsWith(cells, row * strides[1])) return false;
  }
  return true;
}

/** For one puzzle, in one tab. */
export class Versions {
  /** @type {Version[]} the latest of each drawing that was worked on here; two may look the same */
  #latest = [];

  /** @param {(board: KeptBoard) => boolean} isListed */
  constructor(isListed) {
    this.isListed = isListed;
  }

  /**
   * @param {KeptBoard} before
   * @param {KeptBoard} after
   * @param {"drawn" | "resized"} how
   * @returns {Edit}
   */
  follow(before, after, how) {
    const version = this.#latest.findLast(({ text }) => text === before.text);
    const isDrawing = version !== undefined || this.isListed(before);
    const isResized = how === "resized";
    const isBackAtOrigin = version?.origin === after.text;
    // What has been drawn since the last resize may be cut off by this one.
    const keepsBefore = !isDrawing || (isResized && !version?.isResized);

    if (keepsBefore) {
      if (isResized && (!isDrawing || isBackAtOrigin)) return {};
      this.#latest.push({ text: after.text, origin: before.text, isResized });
      return { adds: after };
    }
    this.#latest = this.#latest.filter((other) => other !== version);
    if (isBackAtOrigin) return { removes: before };
    this.#latest.push({ text: after.text, origin: version?.origin, isResized });
    return { adds: after, removes: before };
  }
}
