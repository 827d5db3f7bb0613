// Long work, done in a worker that runs this same script, or in slices here if the host forbids one.

import * as core from "paint-grid:core";
import { loadEngine } from "./engine.js";
import { pause, sparingly } from "./pacing.js";

/**
 * @typedef {(bounds: Uint32Array) => unknown} Progress
 * @typedef {{ name: keyof Tasks, args: unknown[] }} Job
 * @typedef {typeof tasks & Pick<typeof core, "answers" | "generate">} Tasks
 */

/** Less text than this cannot hold up the page, even if it is the hardest of boards. */
const QUICK_BYTES = 10_000;
/** A hard board reports thousands of times, and each report redraws the figure. */
const REPORT_MILLISECONDS = 40;

export const isWorker = "WorkerGlobalScope" in globalThis;

/** The tasks that the element needs. The page adds its own. */
const tasks = {
  solve: core.solve,
  /**
   * @param {Uint8Array} text
   * @param {Progress} [report] awaited between searches
   */
  async solveFlood(text, report) {
    const solver = new core.FloodSolver(text);
    try {
      for (let bounds = solver.advance(); bounds; bounds = solver.advance()) await report?.(bounds);
    } catch (error) {
      if (error instanceof DOMException) solver.free();
      throw error;
    }
    return solver.finish();
  },
};

/** @param {Partial<Tasks>} more */
export function addTasks(more) {
  Object.assign(tasks, more);
}

/** @type {(job: Job, report: Progress) => Promise<any>} */
const perform = async ({ name, args }, report) => Reflect.get(tasks, name)(...args, report);

export function serveJobs() {
  self.onmessage = async ({ data: { module, job } }) => {
    try {
      await loadEngine(module);
      const result = await perform(
        job,
        sparingly(REPORT_MILLISECONDS, (bounds) => postMessage({ bounds })),
      );
      postMessage({ result }, { transfer: result.buffer ? [result.buffer] : [] });
    } catch (error) {
      // Not every kind of error survives the trip, and what kind it is matters.
      postMessage({ error: error instanceof WebAssembly.RuntimeError ? { name: error.name } : error });
    }
  };
}

/**
 * @template {keyof Tasks} Name
 * @param {Name} name
 * @param {Parameters<Tasks[Name]>} args
 * @param {{ size: number, signal?: AbortSignal, onProgress?: Progress }} options `size` is in bytes of text
 * @returns {Promise<Awaited<ReturnType<Tasks[Name]>>>}
 */
export async function runJob(name, args, { size, signal, onProgress }) {
  const job = { name, args };
  if (size > QUICK_BYTES) {
    const outcome = await inWorker(await loadEngine(), job, signal, onProgress);
    if (outcome) return outcome.result;
  }
  const takeBreak = sparingly(REPORT_MILLISECONDS, async (/** @type {Uint32Array} */ bounds) => {
    onProgress?.(bounds);
    await pause();
    signal?.throwIfAborted();
  });
  return perform(job, takeBreak);
}

/**
 * @param {WebAssembly.Module} module
 * @param {Job} job
 * @param {AbortSignal} [signal]
 * @param {Progress} [onProgress]
 * @returns {Promise<{ result: any } | undefined>} undefined if no worker could start
 */
async function inWorker(module, job, signal, onProgress) {
  signal?.throwIfAborted();
  const address = URL.createObjectURL(new Blob([`(${paintGridScript})()`], { type: "text/javascript" }));
  /** @type {Worker | undefined} */
  let worker;
  try {
    return await new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      try {
        worker = new Worker(address);
        worker.onerror = worker.onmessageerror = () => resolve(undefined);
        worker.onmessage = ({ data }) => {
          if (data.bounds) onProgress?.(data.bounds);
          else if (data.error) reject(data.error);
          else resolve(data);
        };
        worker.postMessage({ module, job });
      } catch {
        resolve(undefined);
      }
    });
  } finally {
    // WebAssembly memory never shrinks, so ending the worker is how it is given back.
    worker?.terminate();
    URL.revokeObjectURL(address);
  }
}
