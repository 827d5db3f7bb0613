// Long work, done in a worker that runs this same script, or in slices here if the host forbids one.

import { loadEngine } from "./engine.js";
import { toFault } from "./faults.js";
import { breaks, pause, sparingly } from "./pacing.js";

/**
 * @typedef {object} Channel how a task speaks before it has its result; it awaits each call
 * @property {(bounds: Uint32Array) => unknown} report most calls are dropped
 * @property {(piece: any) => unknown} send
 * @typedef {(input: any, channel: Channel) => unknown} Task
 * @typedef {object} Options
 * @property {boolean} [isQuick] whether it is sure not to hold up the page, so needs no worker
 * @property {AbortSignal} [signal]
 * @property {Transferable[]} [transfer] parts of the input to hand over, not copy
 * @property {(bounds: Uint32Array) => void} [onProgress]
 * @property {(piece: any) => void} [onPiece]
 */

/** Less text than this cannot hold up the page, even if it is the hardest of boards. */
export const QUICK_BYTES = 10_000;
/** A hard board reports thousands of times, and each report is shown. */
const REPORT_MILLISECONDS = 40;
/** Giving back a gigabyte stalls every thread, so it waits until the page has shown the result. */
const LINGER_MILLISECONDS = 200;
/** Chromium lets a worker that never pauses run on for seconds after it is told to end. */
const WORKER_STINT_MILLISECONDS = 80;

export const isWorker = "WorkerGlobalScope" in globalThis;

/** @type {Task[]} A worker runs the same script, so the same number means the same task there. */
const tasks = [];

/**
 * Call it as the script starts, in a module that a worker loads too.
 * @template Input, Result
 * @param {(input: Input, channel: Channel) => Result} task
 * @returns {(input: Input, options?: Options) => Promise<Awaited<Result>>} runs it
 */
export function defineJob(task) {
  const number = tasks.push(task) - 1;
  return async (input, options = {}) => {
    const outcome = options.isQuick ? undefined : await inWorker(number, input, options);
    return outcome ? outcome.result : await task(input, channelOnPage(options));
  };
}

/**
 * @param {Options} options
 * @returns {Channel}
 */
function channelOnPage({ signal, onProgress, onPiece }) {
  async function takeBreak() {
    await pause();
    signal?.throwIfAborted();
  }
  return {
    report: sparingly(REPORT_MILLISECONDS, (/** @type {Uint32Array} */ bounds) => {
      onProgress?.(bounds);
      return takeBreak();
    }),
    send(piece) {
      onPiece?.(piece);
      return takeBreak();
    },
  };
}

/**
 * A typed array is handed over, not copied.
 * @param {any} value
 */
const handingOver = (value) => ({ transfer: value?.buffer ? [value.buffer] : [] });

export function serveJobs() {
  const sendBounds = sparingly(REPORT_MILLISECONDS, (bounds) => postMessage({ bounds }));
  const takeBreak = breaks(WORKER_STINT_MILLISECONDS);
  /** @type {Channel} */
  const channel = {
    async report(bounds) {
      await sendBounds(bounds);
      await takeBreak();
    },
    send: (piece) => postMessage({ piece }, handingOver(piece)),
  };
  self.onmessage = async ({ data: { module, number, input } }) => {
    try {
      await loadEngine(module);
      const result = await tasks[number](input, channel);
      postMessage({ result }, handingOver(result));
    } catch (thrown) {
      // In Safari, a worker of a page on file:// can read no blob, though the page can.
      const isUnable = thrown instanceof DOMException && thrown.name === "NotReadableError";
      postMessage(isUnable ? { isUnable } : { fault: toFault(thrown) });
    }
  };
  postMessage({ isReady: true });
}

/**
 * @param {number} number
 * @param {unknown} input
 * @param {Options} options
 * @returns {Promise<{ result: any } | undefined>} undefined if no worker could do it
 */
async function inWorker(number, input, { signal, transfer = [], onProgress, onPiece }) {
  const module = await loadEngine();
  signal?.throwIfAborted();
  const worker = startWorker();
  try {
    return await new Promise((resolve, reject) => {
      if (!worker) return resolve(undefined);
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = worker.onmessageerror = () => resolve(undefined);
      worker.onmessage = ({ data }) => {
        try {
          // What is handed over is gone, so it waits until the worker is known to run.
          if (data.isReady) worker.postMessage({ module, number, input }, transfer);
          else if (data.bounds) onProgress?.(data.bounds);
          else if (data.piece) onPiece?.(data.piece);
          else if (data.fault) reject(data.fault);
          else resolve(data.isUnable ? undefined : data);
        } catch (thrown) {
          reject(thrown);
        }
      };
    });
  } finally {
    // WebAssembly memory never shrinks, so ending the worker is how it is given back.
    setTimeout(() => worker?.terminate(), signal?.aborted ? 0 : LINGER_MILLISECONDS);
  }
}

/** @type {string | undefined} */
let scriptAddress;

function startWorker() {
  scriptAddress ??= URL.createObjectURL(new Blob([`(${paintGridScript})()`], { type: "text/javascript" }));
  try {
    return new Worker(scriptAddress);
  } catch {
    return undefined;
  }
}
