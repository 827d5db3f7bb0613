// Keeps each puzzle's current board, and a list of the user's own drawings.
//
// A drawing is only ever replaced by its own next version. So opening a link or an example, or
// drawing in a second tab, adds to the list and loses nothing.

import { readBoard } from "../shared/boards.js";
import { pack } from "../shared/compression.js";
import { readRecord, updateRecord } from "./storage.js";

/** @import { Puzzle } from "../element/public.js" */

const MOST_DRAWINGS = 24;
/** Shorter boards are stored as they are, which also makes saving them instant. */
const LONGEST_PLAIN = 20_000;
/** Enough for any board that can be drawn on. */
const LONGEST_PACKED = 150_000;

/** @param {string} board */
async function encode(board) {
  if (board.length <= LONGEST_PLAIN) return board;
  const packed = await pack(board, LONGEST_PACKED);
  return packed && `z:${packed}`;
}

/**
 * @param {unknown} stored
 * @param {Puzzle} puzzle
 * @returns {Promise<string | undefined>} undefined if it is damaged
 */
async function decode(stored, puzzle) {
  try {
    const text = /** @type {string} */ (stored);
    const board = await readBoard(text.startsWith("z:") ? { z: text.slice(2) } : text);
    const letters = board.puzzle() === puzzle ? board.text() : undefined;
    board.free();
    return letters;
  } catch {
    return undefined;
  }
}

/** @param {Puzzle} puzzle */
function storedDrawings(puzzle) {
  const { drawings } = readRecord(puzzle);
  return Array.isArray(drawings) ? drawings : [];
}

/** @param {Puzzle} puzzle */
export const savedBoard = (puzzle) => decode(readRecord(puzzle).current, puzzle);

/**
 * Newest first.
 * @param {Puzzle} puzzle
 */
export async function savedDrawings(puzzle) {
  const boards = await Promise.all(storedDrawings(puzzle).map((stored) => decode(stored, puzzle)));
  return boards.filter((board) => board !== undefined);
}

/** Saves go one at a time, or a slow one could land on top of a newer one. */
let latestSave = Promise.resolve(true);

/**
 * @param {Puzzle} puzzle
 * @param {string} board
 * @param {string} [drawnFrom] if the board was made by brush, what it was before
 * @returns {Promise<boolean>} whether it was stored
 */
export function save(puzzle, board, drawnFrom) {
  latestSave = latestSave.then(async () => {
    const [current, earlier] = [await encode(board), drawnFrom && (await encode(drawnFrom))];
    if (!current) return false;
    if (!drawnFrom) return updateRecord(puzzle, { current });
    const others = storedDrawings(puzzle).filter((stored) => stored !== earlier && stored !== current);
    return updateRecord(puzzle, { current, drawings: [current, ...others].slice(0, MOST_DRAWINGS) });
  });
  return latestSave;
}
