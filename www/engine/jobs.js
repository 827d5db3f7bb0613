// Long work, done in a worker that runs this same script, or in slices here if the host forbids one.

import { attempt } from "../shared/faults.js";
import { pause } from "../shared/pacing.js";
import { loadEngine, toBytes, toFault } from "./load.js";

/**
 * @typedef {(progress: any) => Promise<boolean>} Report most calls are dropped. It gives whether to go on
 * @typedef {object} Options
 * @property {boolean} [isQuick] whether it is sure not to hold up the page, so needs no worker
 * @property {AbortSignal} [signal]
 * @property {(progress: any) => void} [onProgress]
 */

/** Less text than this cannot hold up the page, even if it is the hardest of boards. */
const QUICK_LENGTH = 10_000;
const SLICE_MILLISECONDS = 50;

export const isWorker = "WorkerGlobalScope" in globalThis;

/** @type {((input: any, report: Report) => unknown)[]} A worker has the same tasks, in the same order. */
const tasks = [];

/**
 * Call it as the script starts, in a module that a worker loads too. The job rejects with a fault.
 * @template Input, Result
 * @param {(input: Input, report: Report) => Result} task
 * @returns {(input: Input, options?: Options) => Promise<Awaited<Result>>}
 */
export function defineJob(task) {
  const number = tasks.push(task) - 1;
  return async (input, options = {}) => {
    try {
      const reply = options.isQuick ? undefined : await inWorker(number, input, options);
      return reply ? reply.result : await task(input, reporter(options));
    } catch (thrown) {
      throw toFault(thrown);
    }
  };
}

/**
 * A job on a text, which needs no worker if that is short.
 * @template Result
 * @param {(text: Uint8Array, report: Report) => Result} task
 */
export function textJob(task) {
  const job = defineJob(task);
  return async (/** @type {string} */ text, /** @type {Options} */ options = {}) =>
    job(toBytes(text), { ...options, isQuick: text.length <= QUICK_LENGTH });
}

/**
 * Work that awaits its reports takes a break at each. In a worker, that lets Chromium end it at once.
 * @param {Options} options
 * @returns {Report}
 */
function reporter({ signal, onProgress }) {
  let sliceEnd = 0;
  return async (progress) => {
    if (performance.now() < sliceEnd) return true;
    sliceEnd = performance.now() + SLICE_MILLISECONDS;
    onProgress?.(progress);
    await pause();
    // In a hidden tab, the break itself may have lasted longer than a slice.
    sliceEnd = performance.now() + SLICE_MILLISECONDS;
    return !signal?.aborted;
  };
}

/**
 * Takes one of the engine's long tasks to its end. Finishing frees it.
 * @template Result
 * @param {{ advance: () => unknown, finish: () => Result, free: () => void }} work
 * @param {Report} report
 */
export async function complete(work, report) {
  for (let progress = work.advance(); progress !== undefined; progress = work.advance()) {
    if (await report(progress)) continue;
    work.free();
    throw new Error("It was cancelled.");
  }
  return work.finish();
}

export function serveJobs() {
  self.onmessage = async ({ data: { module, number, input } }) => {
    try {
      await loadEngine(module);
      const result = await tasks[number](input, reporter({ onProgress: (progress) => postMessage({ progress }) }));
      postMessage({ result }, { transfer: ArrayBuffer.isView(result) ? [result.buffer] : [] });
    } catch (thrown) {
      postMessage({ fault: toFault(thrown) });
    }
  };
}

let scriptAddress = "";

/**
 * @param {number} number
 * @param {unknown} input
 * @param {Options} options
 * @returns {Promise<{ result: any } | undefined>} undefined if there can be no worker
 */
async function inWorker(number, input, { signal, onProgress }) {
  const module = await loadEngine();
  signal?.throwIfAborted();
  scriptAddress ||= URL.createObjectURL(new Blob([`(${paintGridScript})()`], { type: "text/javascript" }));
  const worker = attempt(() => new Worker(scriptAddress));
  if (!worker) return undefined;
  const reply = new Promise((resolve, reject) => {
    signal?.addEventListener("abort", () => reject(signal.reason));
    worker.onerror = worker.onmessageerror = () => resolve(undefined);
    worker.onmessage = ({ data }) => {
      if (data.progress) onProgress?.(data.progress);
      else if (data.fault) reject(data.fault);
      else resolve(data);
    };
    worker.postMessage({ module, number, input });
  });
  // WebAssembly memory never shrinks, so ending the worker is how it is given back.
  return reply.finally(() => worker.terminate());
}
