// Pictures of a scene, as files.

import { Export, sizeWarning } from "paint-grid:core";
import { complete, defineJob } from "../engine/jobs.js";
import { Model } from "../engine/model.js";
import { newContext } from "../shared/dom.js";

/**
 * @import { Scene } from "../element/public.js"
 * @typedef {ConstructorParameters<typeof Export>[1]} Format
 * @typedef {{ scene: Scene, format: Format, signal: AbortSignal }} Order
 */

const TYPES = { gif: "image/gif", svg: "image/svg+xml", filmstripSvg: "image/svg+xml" };

/**
 * A figure of its own for the scene, so that nothing else can end up in the file.
 * @param {Order} order
 */
async function solvedFigure({ scene, signal }) {
  const model = new Model(() => {});
  model.setScene({ ...scene, autoplay: false });
  while (model.status.job !== undefined && !signal.aborted) {
    await new Promise((resume) => {
      model.onChange = resume;
      signal.addEventListener("abort", resume);
    });
  }
  model.act("cancel");
  const problem = signal.reason ?? model.status.fault;
  if (!problem) return model.figure;
  model.figure.free();
  throw problem;
}

const drawJob = defineJob(async (/** @type {Order} */ order, report) => {
  const [context, scratch] = [true, false].map((willReadFrequently) => newContext({ willReadFrequently }));
  const bytes = await complete(new Export(await solvedFigure(order), order.format, context, scratch), report);
  /** @type {Blob | null} */
  const file = bytes
    ? new Blob([bytes], { type: Reflect.get(TYPES, order.format) })
    : await new Promise((resolve) => context.canvas.toBlob(resolve));
  if (!file) throw new RangeError();
  const isAnimation = order.format === "gif" || order.format === "svg";
  return { file, warning: isAnimation ? sizeWarning(file.size, order.scene.lang) : undefined };
});

/**
 * It needs a canvas, so it is drawn on the page, in slices.
 * @param {Order} order
 * @param {(share: number) => void} [onProgress]
 */
export const pictureFile = (order, onProgress) => drawJob(order, { isQuick: true, signal: order.signal, onProgress });
