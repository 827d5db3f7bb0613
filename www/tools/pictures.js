// Pictures of a scene, as files.

import { checkExport, Export, sizeWarning } from "paint-grid:core";
import { zipSync } from "fflate";
import { complete, defineJob } from "../engine/jobs.js";
import { Model } from "../engine/model.js";
import { newContext } from "../shared/dom.js";

/**
 * @import { Scene, Status } from "../element/public.js"
 * @typedef {"animation" | "step" | "steps" | "filmstrip"} Kind
 * @typedef {{ scene: Scene, status: Status, kind: Kind, shape: string, isSvg: boolean, signal: AbortSignal }} Order
 * @typedef {{ file: File, pictures: File[], warning?: string }} Result the file, and the pictures that it holds
 */

const PIXEL_FORMATS = { animation: "gif", step: "png", steps: "png", filmstrip: "filmstripPng" };
const TYPES = { gif: "image/gif", png: "image/png", svg: "image/svg+xml", zip: "application/zip" };

/**
 * A figure of its own for the scene, so that nothing else can end up in the file.
 * @param {Scene} scene
 * @param {AbortSignal} signal
 */
async function solvedFigure(scene, signal) {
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

/** @type {(order: Order, content: BlobPart, ending: string, extension: keyof typeof TYPES) => File} */
function toFile({ status, shape }, content, ending, extension) {
  return new File([content], `paint-grid-${status.puzzle}-${shape}-${ending}.${extension}`, { type: TYPES[extension] });
}

/** @type {(order: Order, report: import("../engine/jobs.js").Report) => Promise<Result>} */
async function draw(order, report) {
  const { scene, status, kind, shape, isSvg, signal } = order;
  checkExport(isSvg ? "svg" : PIXEL_FORMATS[kind], shape, status.rows, status.columns);
  const contexts = isSvg ? [] : [true, false].map((willReadFrequently) => newContext({ willReadFrequently }));
  const source = new Export(await solvedFigure(scene, signal), shape, contexts);
  if (kind === "animation") {
    const bytes = /** @type {Uint8Array<ArrayBuffer>} */ (await complete(source.animate(), report));
    const file = toFile(order, bytes, kind, isSvg ? "svg" : "gif");
    return { file, pictures: [file], warning: sizeWarning(file.size, shape, scene.lang) };
  }

  const steps = { step: [source.step()], steps: [...source.toldSteps()], filmstrip: [undefined] }[kind];
  const pictures = [];
  try {
    for (const step of steps) {
      const content = source.still(step) ?? (await encodePng(contexts[0].canvas));
      // With zeros in front, any program sorts them into order.
      const number = String(step).padStart(String(steps.at(-1)).length, "0");
      pictures.push(toFile(order, content, step === undefined ? kind : `step-${number}`, isSvg ? "svg" : "png"));
      if (!(await report(pictures.length / steps.length))) throw signal.reason;
    }
  } finally {
    source.free();
  }
  return { file: kind === "steps" ? toFile(order, await zip(pictures), kind, "zip") : pictures[0], pictures };
}

/** @type {(canvas: HTMLCanvasElement) => Promise<Blob>} */
const encodePng = (canvas) =>
  new Promise((resolve, reject) => canvas.toBlob((file) => (file ? resolve(file) : reject(new RangeError()))));

/** @param {File[]} files a PNG is compressed already, so they are only stored */
async function zip(files) {
  const entries = files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]);
  return zipSync(Object.fromEntries(await Promise.all(entries)), { level: 0 });
}

const drawJob = defineJob(draw);

/**
 * It needs a canvas, so it is drawn on the page, in slices.
 * @param {Order} order
 * @param {(share: number) => void} [onProgress]
 */
export const pictureFile = (order, onProgress) => drawJob(order, { isQuick: true, signal: order.signal, onProgress });
