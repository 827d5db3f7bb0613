// Pictures of a lesson, as files.

import { Shoot } from "paint-grid:core";
import { pause, sparingly } from "../element/pacing.js";
import { newContext, scratch } from "../element/stage.js";
import { currentWords } from "./translate.js";

/** @import { Workspace } from "./workspace.js" */

/** Twice the pixels, to stay sharp on a dense screen. */
const PNG_SCALE = 2;
const TYPES = { gif: "image/gif", svg: "image/svg+xml" };

/**
 * @param {Workspace} workspace
 * @param {string} format
 */
function shoot({ element, session }, format) {
  if (!session.isSolved) throw new Error(currentWords().share.notSolved);
  return new Shoot(session.figure, format, element.getAttribute("chapters") ?? "", session.player.speed);
}

/**
 * @param {Workspace} workspace
 * @returns {Promise<Blob>}
 */
export function stillFile(workspace) {
  const [still, context] = [shoot(workspace, "png"), newContext()];
  still.still(context, scratch, workspace.element.step, PNG_SCALE);
  still.free();
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((file) => (file ? resolve(file) : reject(new RangeError()))),
  );
}

/**
 * @param {Workspace} workspace
 * @param {"gif" | "svg"} format
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 */
export async function animationFile(workspace, format, signal, onProgress) {
  const take = shoot(workspace, format).record(newContext({ willReadFrequently: true }), scratch);
  const takeBreak = sparingly(30, async (/** @type {number} */ share) => {
    onProgress(share);
    await pause();
    if (signal.aborted) take.free();
    signal.throwIfAborted();
  });
  for (let share = take.advance(); share !== undefined; share = take.advance()) await takeBreak(share);
  return new Blob([take.finish()], { type: TYPES[format] });
}
