// The boards that come with the page. tests/levels.rs proves what levels.json says of each.

import levels from "./levels.json" with { type: "json" };

/** @typedef {(typeof LEVELS)[number]} Level it defeats one instinct, which its `start` or `mark` draws */

/** In the order of play. Each puzzle counts its own from 1. */
export const LEVELS = levels.map((level) => ({
  ...level,
  puzzle: /** @type {import("../element/public.js").Puzzle} */ (level.puzzle),
  number: levels.filter(({ puzzle }) => puzzle === level.puzzle).indexOf(level) + 1,
}));

/** @param {string} puzzle */
export const levelsOf = (puzzle) => LEVELS.filter((level) => level.puzzle === puzzle);

/**
 * A level is known by its board alone, so it is the same level by way of a link, a reload or Undo.
 * @param {string} board
 */
export const levelWith = (board) => LEVELS.find((level) => level.board === board);

/** The cases in the judges' statements. */
export const SAMPLES = {
  flood: ["OX/OX", "XOX/OXO/XOX"],
  painter: ["RR.B/.RG./.BRR/B..R", "RRBB/RGGB/BGGR/BBRR"],
};

/** What a first visit opens with. */
export const OPENING_BOARDS = { flood: levelsOf("flood")[0].board, painter: levelsOf("painter")[0].board };
