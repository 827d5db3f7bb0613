// What can go wrong outside Rust, in the form that Rust's own faults have.

/** @import { Fault, Language } from "paint-grid:core" */

/** @type {(en: string, zh: string) => Fault} */
const fault = (en, zh) => ({ message: { en, zh } });

export const faults = {
  noWasm: fault(
    "This figure needs WebAssembly, which is not allowed to run here.",
    "这张图需要 WebAssembly，但这里不允许运行它。",
  ),
  tooOld: fault(
    "This browser is too old for this figure. Try a newer one.",
    "浏览器版本太旧，无法显示这张图。请换用较新的浏览器。",
  ),
  damaged: fault("The compressed board is damaged. Was the link cut short?", "压缩的棋盘已损坏。链接是不是被截断了？"),
  outOfMemory: fault(
    "There is not enough memory for this. The board is unchanged.",
    "内存不足，无法完成。棋盘保持不变。",
  ),
  panic: fault(
    "Paint Grid has hit a bug of its own, and the browser’s console has the details. The board is unchanged.",
    "Paint Grid 自身出了错，详情见浏览器控制台。棋盘保持不变。",
  ),
  offline: fault(
    "This part of the page could not be loaded. Check the connection, and try again.",
    "页面的这一部分没能加载。请检查网络后再试一次。",
  ),
  packedTooLarge: (/** @type {number} */ limit) =>
    fault(
      `The compressed board is too large. The limit is ${limit} cells (4096×4096).`,
      `压缩的棋盘太大了，上限是 ${limit} 格（4096×4096）。`,
    ),
};

/**
 * @param {Fault} fault
 * @param {Language} language
 */
export const toError = ({ message, place, key }, language) =>
  Object.assign(new Error(message[language]), place && { line: place[0], column: place[1] }, key && { key });

/**
 * @template Result
 * @param {() => Result} action it gives undefined if this throws
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
