// A solution with its search left to write, and a self-test in front of its `main`.

import cpp from "../../solutions/starter/self-test.cpp";
import python from "../../solutions/starter/self-test.py";

const LANGUAGES = {
  "C++": { selfTest: cpp, gap: "// Write this part.", test: '    {"$1", $2},' },
  Python: { selfTest: python, gap: "pass  # Write this part.", test: '    ["$1", $2],' },
};
/** Each known mistake's smallest board, then a larger one, then a small one that leftovers would spoil. */
const TESTS = {
  flood: "O=0 OX=1 O/X=1 OXO=1 OXOO=1 OX/XO=2 XOX/OXO=2 OXOXO/XXOOX/OXXOO/XOXXO=3 X=0",
  painter: ".=0 G=2 RB=2 R/B=2 .R/R.=2 R./.R=1 .B/B.=1 R../.../..R=2 RRBB/RGGB/BGGR/BBRR=6 R=1",
};
/** The comment of a chapter that searches, and the lines under it. */
const SEARCH = /^(( +)(?:\/\/|#) (?:bfs|search|strokes|scan): .*\n)(?:\2.*\n)+/gm;

/** @type {(solution: string, puzzle: keyof typeof TESTS, language: keyof typeof LANGUAGES) => string} */
export function starter(solution, puzzle, language) {
  const { selfTest, gap, test } = LANGUAGES[language];
  const tests = TESTS[puzzle].split(" ").map((pair) => pair.replace(/(.+)=(.+)/, test));
  const unfinished = solution.replace(SEARCH, `$1$2${gap}\n`);
  return unfinished.replace(/^(int|def) main\(.*\n/m, selfTest.replace(/ +BOARDS/, tests.join("\n")));
}
