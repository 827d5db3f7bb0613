// The example boards. strings/ has a title and a line for each, under the same name.

/**
 * @param {number} side
 * @param {(row: number, column: number) => string} letter
 */
const square = (side, letter) =>
  Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, column) => letter(row, column)).join(""),
  ).join("/");

export const EXAMPLES = {
  flood: {
    owl: "XXXXOOXXXX/OOOOXXOOOO/OXXOXXOXXO/OXXOXXOXXO/OOOOXXOOOO/XXXXOOXXXX/OOOXOOXOOO/OOOOXXOOOO/OXXOXXOXXO/OOXOXXOXOO",
    sample1: "OX/OX",
    sample2: "XOX/OXO/XOX",
    rings: square(21, (row, column) => "XO"[Math.floor(Math.hypot(row - 10, column - 10) / 1.8 + 0.1) % 2]),
    spiral:
      "XXXXXXXXXXX/OOOOOOOOOOX/XXXXXXXXXOX/XOOOOOOOXOX/XOXXXXXOXOX/XOXOOOXOXOX/XOXOXXXOXOX/XOXOOOOOXOX/XOXXXXXXXOX/XOOOOOOOOOX/XXXXXXXXXXX",
    basket: square(
      12,
      (row, column) => "XO"[(((Math.floor(row / 4) + Math.floor(column / 4)) % 2 ? row : column) % 4) >> 1],
    ),
    halfDiameter: "OX/XO",
    topLeft: "OXO",
    largest: "OXOO",
    fewer: "XOX/OXO",
  },
  painter: {
    crossings: "..R.B.R.B../...G...G.../R.B.R.B.R.B/.G...G...G./B.R.B.R.B../...G...G.../..B.R.B.R..",
    sample1: "RR.B/.RG./.BRR/B..R",
    sample2: "RRBB/RGGB/BGGR/BBRR",
    weave: square(13, (row, column) => ".RBG"[Number((row - column) % 4 === 0) + 2 * Number((row + column) % 4 === 0)]),
    notSquare: "RB",
    perDiagonal: "R../.../..R",
    green: "R.B/.G./B.R",
  },
};
