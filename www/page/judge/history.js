// What the two boxes held before each paste, drop or Clear, so that none of those is final.

/** @typedef {{ input: string, output: string }} Texts */

const MOST_STEPS = 20;

export class History {
  /** @type {Texts[]} */
  earlier = [];
  /** @type {Texts[]} */
  later = [];

  /** @param {Texts} texts what is about to be replaced */
  record(texts) {
    if (!texts.input && !texts.output) return;
    this.earlier = [...this.earlier, texts].slice(-MOST_STEPS);
    this.later = [];
  }

  /** @param {Texts} current */
  undo(current) {
    this.later.push(current);
    return this.earlier.pop() ?? current;
  }

  /** @param {Texts} current */
  redo(current) {
    this.earlier.push(current);
    return this.later.pop() ?? current;
  }
}
