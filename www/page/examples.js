// The boards that come with the page. levels/strings/ has the words for each, under the same name, and
// tests/levels.rs proves what those say.

/** @import { Puzzle } from "../element/public.js" */

/**
 * A board that defeats one instinct. `start` or `mark` draws that instinct, as it would in a tag.
 * @typedef {{ board: string, start?: string, mark?: string }} Level
 */

/** In the order of play. @type {Record<Puzzle, Record<string, Level>>} */
export const LEVELS = {
  flood: {
    owl: {
      board:
        "XXXXOOXXXX/OOOOXXOOOO/OXXOXXOXXO/OXXOXXOXXO/OOOOXXOOOO/XXXXOOXXXX/OOOXOOXOOO/OOOOXXOOOO/OXXOXXOXXO/OOXOXXOXOO",
      start: "2,1",
    },
    buttons: {
      board:
        "OOOOOOOOOOOOO/OXXXOXXXOXXXO/OXOXOXOXOXOXO/OXXXOXXXOXXXO/OOOOOOOOOOOOO/OXXXOXXXOXXXO/OXOXOXOXOXOXO/OXXXOXXXOXXXO/OOOOOOOOOOOOO",
      mark: "2,2 2,6 2,10 6,2 6,6 6,10",
    },
    moth: {
      board:
        "OOXOOOOOOO/OOXOOOXXXX/XXXOOXOOOO/OOOOOXOXXO/OOOOOXOXXO/OOXXXXOOOO/OXOOOOXXXX/OXOXXOXOOO/OXOXXOXOOO/OXOOOOXOOO",
      start: "1,1",
    },
    target: {
      board:
        "XXXXXXXXXXXXX/XOOOOOOOOOOOX/XOXXXXXXXXXOX/XOXOOOOOOOXOX/XOXOXXXXXOXOX/XOXOXOOOXOXOX/XOXOXOXOXOXOX/XOXOXOOOXOXOX/XOXOXXXXXOXOX/XOXOOOOOOOXOX/XOXXXXXXXXXOX/XOOOOOOOOOOOX/XXXXXXXXXXXXX",
      start: "7,7",
    },
    hourglass: {
      board:
        "OOOXXXXXOOO/OOOXXXXXOOO/XXXOOOOOXXX/XXXXOOOXXXX/OOXXOOOXXOO/OOOOXXXOOOO/OOXXOOOXXOO/XXXXOOOXXXX/XXXOOOOOXXX/OOOXXXXXOOO/OOOXXXXXOOO",
      mark: "2,4 3,3",
    },
    castle: {
      board:
        "XOXXOOXXOX/XOXXOOXXOX/OOXOXXOXOO/XXXOXXOXXX/OOOXXXXOOO/OXXOOOOXXO/OOXOOOOXOO/XOXXXXXXOX/XXXXXXXXXX/XXXXXXXXXX",
      start: "3,5",
    },
    streets: {
      board:
        "OOOXOXOXXO/OOOXOXOXXO/OOOXOXOXXO/XXXXOXOOOO/OOOOOXXXXX/XXXXXOOOOO/OOOOXOXXXX/XXXOXOXXOO/XXXOXOXOXX/OOOOXOXOXO",
      mark: "1,1-10,10",
    },
    pinwheel: {
      board: "OOOOXXOO/OOXXOXOO/OXXXOOXX/OXXXOOOX/XOOOXXXO/XXOOXXXO/OOXOXXOO/OOXXOOOO",
      mark: "1,7-7,1",
    },
  },
  painter: {
    crossings: {
      board: "..R.B.R.B../...G...G.../R.B.R.B.R.B/.G...G...G./B.R.B.R.B../...G...G.../..B.R.B.R..",
      mark: "2,4 2,8 4,2 4,6 4,10 6,4 6,8",
    },
    fir: { board: "...G.../..B.R../.B.G.R./B.B.R.R/.B.G.R./B.B.R.R/.B...R.", mark: "1,4 3,4 5,4" },
    knot: { board: "..R.B../...R.../R.B.R.B/.B...B./B.R.B.R/...R.../..B.R..", mark: "1,3-5,7" },
    kite: { board: "..G../.R.B./G.G.G/.B.R./..G..", mark: "1,3-3,1" },
  },
};

/** The cases in the judges' statements. */
export const SAMPLES = {
  flood: ["OX/OX", "XOX/OXO/XOX"],
  painter: ["RR.B/.RG./.BRR/B..R", "RRBB/RGGB/BGGR/BBRR"],
};

/** What a first visit opens with. */
export const OPENING_BOARDS = { flood: LEVELS.flood.owl.board, painter: LEVELS.painter.crossings.board };
