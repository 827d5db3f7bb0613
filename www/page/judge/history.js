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

  /** @type {(way: "undo" | "redo", current: Texts) => Texts} */
  travel(way, current) {
    const [from, to] = way === "undo" ? [this.earlier, this.later] : [this.later, this.earlier];
    to.push(current);
    return from.pop() ?? current;
  }
}
