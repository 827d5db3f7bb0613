// Undo and redo, as whole boards.

/**
 * @typedef {object} Entry
 * @property {string} board
 * @property {boolean} drawn whether brushwork, and not a new board, separates it from its neighbour
 */

/** The oldest boards are forgotten past this many characters in all. */
const MOST_CHARACTERS = 40_000_000;

export class History {
  /** @type {Entry[]} */
  past = [];
  /** @type {Entry[]} */
  future = [];

  /** @param {Entry} before */
  record(before) {
    this.future = [];
    this.past.push(before);
    let characters = this.past.reduce((sum, { board }) => sum + board.length, 0);
    while (characters > MOST_CHARACTERS && this.past.length > 1) characters -= this.past.shift()?.board.length ?? 0;
  }

  /**
   * @param {"undo" | "redo"} direction
   * @param {string} board the one that is being left
   */
  travel(direction, board) {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const entry = from.pop();
    if (entry) to.push({ board, drawn: entry.drawn });
    return entry;
  }
}
