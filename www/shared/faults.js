// What can go wrong, as plain data in both languages, which can leave a worker whole.

import { takePanic } from "paint-grid:core";

/** @import { Fault, LanguageCode } from "./figure.js" */

/** @type {(en: string, zh: string) => Fault} */
const fault = (en, zh) => ({ message: { en, zh } });

export const NO_WASM = fault(
  "This figure needs WebAssembly, which is not allowed to run here.",
  "这张图需要 WebAssembly，但这里不允许运行它。",
);
export const DAMAGED = fault(
  "The compressed board is damaged. Was the link cut short?",
  "压缩的棋盘已损坏。链接是不是被截断了？",
);
export const packedTooLarge = (/** @type {number} */ limit) =>
  fault(
    `The compressed board is too large. The limit is ${limit} cells (4096×4096).`,
    `压缩的棋盘太大了，上限是 ${limit} 格（4096×4096）。`,
  );
const OUT_OF_MEMORY = fault(
  "There is not enough memory for this. The board is unchanged.",
  "内存不足，无法完成。棋盘保持不变。",
);
const PANIC = fault(
  "Paint Grid has hit a bug of its own, and the browser’s console has the details. The board is unchanged.",
  "Paint Grid 自身出了错，详情见浏览器控制台。棋盘保持不变。",
);

/**
 * Whatever was thrown. It must be called in the thread that threw.
 * @param {any} thrown
 * @returns {Fault}
 */
export function toFault(thrown) {
  if (typeof thrown.message === "object") return thrown;
  // Rust stops in the same way when it panics and when it cannot allocate.
  if (thrown instanceof WebAssembly.RuntimeError) return takePanic() ? PANIC : OUT_OF_MEMORY;
  return thrown instanceof RangeError ? OUT_OF_MEMORY : fault(thrown.message, thrown.message);
}

/**
 * @param {unknown} thrown
 * @param {LanguageCode} language
 * @returns {import("../element/public.js").PaintGridError & { offset?: number }}
 */
export function toError(thrown, language) {
  const { message, place } = toFault(thrown);
  const error = new Error(message[language]);
  return place ? Object.assign(error, { line: place[0], column: place[1], offset: place[2] }) : error;
}
