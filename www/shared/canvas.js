import { h } from "./dom.js";

/** @param {CanvasRenderingContext2DSettings} [settings] */
export const newContext = (settings) =>
  /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d", settings));

/** One canvas for every picture's cells to pass through. */
export const scratch = newContext();
