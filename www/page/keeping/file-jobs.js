// Stored drawings to a judge's file, and back. A worker loads this too.

import { Board } from "paint-grid:core";
import { toBytes } from "../../shared/engine.js";
import { defineJob } from "../../shared/jobs.js";
import { KeptBoard, LONGEST_PLAIN, readDrawing } from "./kept-board.js";

/** @import { Puzzle } from "../../element/public.js" */

/** More characters than any browser stores for a site. */
const MOST_STORED = 6_000_000;

/** A drawing that is damaged is left out, so that it cannot cost the user the rest. */
export const drawingsToFile = defineJob(async (/** @type {{ puzzle: Puzzle, drawings: string[] }} */ list) => {
  const cases = [];
  for (const stored of list.drawings) {
    const board = await readDrawing(stored);
    if (board?.puzzle() === list.puzzle) cases.push(board.judgeCase());
    board?.free();
  }
  return new Blob([`${cases.length}\n`, ...cases], { type: "text/plain" });
});

/** Takes a board to a line, and gives nothing if they could not all be stored. */
export const linesToDrawings = defineJob(async (/** @type {Blob} */ lines) => {
  const texts = (await lines.text()).trimEnd().split("\n");
  const drawings = [];
  let length = 0;
  for (const text of texts) {
    if (text.length > LONGEST_PLAIN || length > MOST_STORED) return undefined;
    const board = new KeptBoard(text);
    await board.packing;
    const stored = board.stored ?? text;
    drawings.push(stored);
    length += stored.length;
  }
  return { puzzle: Board.read(toBytes(texts[0])).puzzle(), drawings };
});
