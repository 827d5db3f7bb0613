// A small picture of a board.

import { Board } from "paint-grid:core";
import { newContext, scratch } from "../shared/canvas.js";
import { toBytes } from "../shared/engine.js";
import { settings } from "./settings.js";

const SIDE = 72;

/** @param {string} board */
export function thumbnail(board) {
  const context = newContext();
  const scale = Math.ceil(devicePixelRatio);
  context.canvas.width = context.canvas.height = SIDE * scale;
  const cells = Board.read(toBytes(board));
  cells.drawThumbnail(context, scratch, scale, settings.theme === "dark");
  cells.free();
  return context.canvas;
}
