// The levels as one course, which runs from the first of Flood to the last of Painter.

import { LEVELS } from "../examples.js";

/**
 * @import { Puzzle } from "../../element/public.js"
 * @import { Level } from "../examples.js"
 * @typedef {Level & { name: string, puzzle: Puzzle, number: number }} ListedLevel each puzzle counts from 1
 */

/**
 * @param {Puzzle} puzzle
 * @returns {ListedLevel[]}
 */
export const levelsOf = (puzzle) =>
  Object.entries(LEVELS[puzzle]).map(([name, level], index) => ({ ...level, name, puzzle, number: index + 1 }));

const COURSE = [...levelsOf("flood"), ...levelsOf("painter")];

/**
 * A level is known by its board alone, so it is the same level by way of a link, a reload or Undo.
 * @param {string} board
 */
export const levelWith = (board) => COURSE.find((level) => level.board === board);

/** @param {string} board */
export function levelAfter(board) {
  const level = levelWith(board);
  return level && COURSE.at(COURSE.indexOf(level) + 1);
}
