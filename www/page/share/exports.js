// Pictures of a scene, as files.

import { Export } from "paint-grid:core";
import { newContext, scratch } from "../../shared/canvas.js";
import { Model } from "../../shared/model.js";
import { pause, sparingly } from "../../shared/pacing.js";

/**
 * @import { Scene } from "../../element/public.js"
 * @typedef {ConstructorParameters<typeof Export>[1]} Format
 */

/** @type {Record<Format, { extension: string, type: string }>} */
export const FORMATS = {
  gif: { extension: "gif", type: "image/gif" },
  svg: { extension: "svg", type: "image/svg+xml" },
  png: { extension: "png", type: "image/png" },
  filmstripPng: { extension: "png", type: "image/png" },
  filmstripSvg: { extension: "svg", type: "image/svg+xml" },
};

/**
 * A figure of its own for the scene, so that nothing else can end up in the file.
 * @param {Scene} scene
 * @param {AbortSignal} signal
 */
async function solvedFigure(scene, signal) {
  let onChange = () => {};
  const model = new Model(() => onChange());
  try {
    await new Promise((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      model.scene = { ...scene, autoplay: false };
      onChange = () => {
        const { fault, state, offer, isPreparing } = model.status;
        if (fault) reject(fault);
        else if (state === "solved" && offer !== "cancel" && !isPreparing) resolve(undefined);
      };
      onChange();
    });
    return model.figure;
  } catch (thrown) {
    model.figure.free();
    throw thrown;
  } finally {
    model.close();
  }
}

/**
 * @param {Scene} scene
 * @param {Format} format
 * @param {AbortSignal} signal
 * @param {(share: number) => void} [onProgress]
 * @returns {Promise<Blob>}
 */
export async function pictureFile(scene, format, signal, onProgress) {
  const context = newContext({ willReadFrequently: true });
  const work = new Export(await solvedFigure(scene, signal), format, context, scratch);
  const takeBreak = sparingly(30, async (/** @type {number} */ share) => {
    onProgress?.(share);
    await pause();
    if (signal.aborted) work.free();
    signal.throwIfAborted();
  });
  for (let share = work.advance(); share !== undefined; share = work.advance()) await takeBreak(share);
  const bytes = work.finish();
  if (bytes) return new Blob([bytes], { type: FORMATS[format].type });
  return new Promise((resolve, reject) =>
    context.canvas.toBlob((file) => (file ? resolve(file) : reject(new RangeError()))),
  );
}
