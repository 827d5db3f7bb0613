// Solutions, as users get them.

import { solve } from "paint-grid:core";
import { textJob } from "./jobs.js";
import { toBytes } from "./load.js";

/** @import { PainterSolution } from "../element/public.js" */

export const solveText = textJob(solve);

/** @param {import("./model.js").Model} model */
export function solutionOf({ figure, status, keys }) {
  const answer = figure.answer();
  if (status.puzzle !== "painter" || answer === undefined) return figure.solution() ?? null;
  // There may be very many strokes, so they are only listed if someone asks for them.
  let whole;
  return /** @type {PainterSolution} */ ({
    puzzle: "painter",
    answer,
    get strokes() {
      whole ??= /** @type {PainterSolution} */ (solve(toBytes(keys.board ?? ""))[0]);
      return whole.strokes;
    },
  });
}
