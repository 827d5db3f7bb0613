// Compares a program's output with the right answers.

/**
 * @typedef {{ answer: number, rows: number, columns: number }} Case
 * @typedef {{ count: number, at(index: number): Case }} Cases
 * @typedef {{ answers: string[], wrong: number[], smallest: number | undefined }} Comparison
 */

/**
 * @param {string} output
 * @param {Cases} cases
 * @returns {Comparison | { line: number, word: string }} the second if a word is not a number
 */
export function compare(output, cases) {
  /** @type {string[]} */
  const answers = [];
  for (const [index, line] of output.split(/\r\n?|\n/).entries()) {
    for (const [word] of line.matchAll(/\S+/g)) {
      if (!/^-?\d+$/.test(word)) return { line: index + 1, word: word.slice(0, 24) };
      answers.push(word);
    }
  }
  const wrong = Array.from({ length: cases.count }, (_, index) => index).filter(
    (index) => answers[index] !== String(cases.at(index).answer),
  );
  const cells = (/** @type {number} */ index) => cases.at(index).rows * cases.at(index).columns;
  const smallest = wrong.reduce((best, index) => (cells(index) < cells(best) ? index : best), wrong[0]);
  return { answers, wrong, smallest };
}
