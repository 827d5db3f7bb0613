// Decides what a change of board does to the list of drawings.
//
// A drawing is replaced by its own next version, and by nothing else. It is *open* from its first
// stroke until the user moves on to another board. After that it is finished, and Undo leaves it alone.

/**
 * @import { Status } from "../../element/public.js"
 * @import { Edit } from "./autosave.js"
 * @import { StoredBoard } from "./stored-board.js"
 * @typedef {object} OpenDrawing
 * @property {StoredBoard} origin the board that it began as
 * @property {boolean} replacesOrigin whether that was a drawing, whose place on the list it took
 * @property {StoredBoard} furthest its latest version, before any Undo
 * @property {boolean} isResized whether a resize made that version
 */

export class Versions {
  /** @type {OpenDrawing | undefined} */
  #open;

  /**
   * @param {StoredBoard} before
   * @param {StoredBoard} after
   * @param {Status["cause"]} cause
   * @param {() => boolean} isListed whether `before` is on the list
   * @returns {Edit}
   */
  follow(before, after, cause, isListed) {
    const open = this.#open;
    const isAtOrigin = open?.origin.text === before.text;
    if (cause === "swap" || (cause === "undo" && isAtOrigin)) {
      this.#open = undefined;
      // Undo has run through the whole drawing and on into the one before, as a held key does.
      return cause === "undo" ? { adds: open?.furthest } : {};
    }
    if (cause === "undo" || cause === "redo") return open ? step(open, before, after) : {};

    const isResized = cause === "resize";
    // What has been drawn since the last resize may be cut off by this one, so that version stays.
    const goesOn = open && !isAtOrigin && (!isResized || open.isResized);
    if (goesOn) this.#open = { ...open, furthest: after, isResized };
    else if (isResized && (!open || isAtOrigin) && !isListed()) this.#open = undefined;
    else this.#open = { origin: before, replacesOrigin: !isResized && isListed(), furthest: after, isResized };
    return this.#open ? step(this.#open, before, after) : {};
  }
}

/** @type {(open: OpenDrawing, before: StoredBoard, after: StoredBoard) => Edit} */
function step({ origin, replacesOrigin }, before, after) {
  const ifListed = (/** @type {StoredBoard} */ board) =>
    replacesOrigin || board.text !== origin.text ? board : undefined;
  return { removes: ifListed(before), adds: ifListed(after) };
}
