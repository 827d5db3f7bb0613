// What `PaintGrid.solve` does: the solution of every case of a text.

import { checkLength, solve } from "paint-grid:core";
import { toBytes } from "./engine.js";
import { defineJob, QUICK_BYTES } from "./jobs.js";
import { bytesOf, toBlob } from "./pieces.js";

/**
 * @import { PainterSolution, Solution } from "../element/public.js"
 * @import { Channel } from "./jobs.js"
 * @typedef {Solution | PainterSolution["strokes"][number]} Item a solution, or a stroke of the one before it
 */

/** The page would freeze while it took millions of objects from a worker in one message. */
const ITEMS_IN_PIECE = 10_000;

/**
 * @param {Solution} solution
 * @returns {Item[]}
 */
const itemsOf = (solution) =>
  solution.puzzle === "flood" ? [solution] : [{ ...solution, strokes: [] }, ...solution.strokes];

const solveJob = defineJob(async (/** @type {Blob} */ text, /** @type {Channel} */ { send }) => {
  const items = solve(await bytesOf(text)).flatMap(itemsOf);
  for (let start = 0; start < items.length; start += ITEMS_IN_PIECE) {
    await send(items.slice(start, start + ITEMS_IN_PIECE));
  }
});

/** @param {string} text */
export async function solveText(text) {
  if (text.length <= QUICK_BYTES) return solve(toBytes(text));
  checkLength(text.length);
  /** @type {Solution[]} */
  const solutions = [];
  /** @param {Item[]} items */
  function onPiece(items) {
    for (const item of items) {
      const latest = solutions.at(-1);
      if ("puzzle" in item) solutions.push(item);
      else if (latest?.puzzle === "painter") latest.strokes.push(item);
    }
  }
  await solveJob(await toBlob(text), { onPiece });
  return solutions;
}
