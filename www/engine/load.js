// The script's one WebAssembly instance.

import { checkLength, initSync, takePanic } from "paint-grid:core";
import { fromBase64 } from "../shared/compression.js";
import { attempt, faults } from "../shared/faults.js";

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
let loaded = false;

async function compile() {
  const inflated = new Response(fromBase64(packedWasm)).body?.pipeThrough(new DecompressionStream("deflate-raw"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

/** @param {WebAssembly.Module} [compiled] saves a worker from compiling it again */
export function loadEngine(compiled) {
  loading ??= (async () => {
    const module = compiled ?? (await compile());
    initSync({ module });
    loaded = true;
    return module;
  })();
  return loading;
}

/** Why it could not be loaded. Every browser that is new enough in other ways has this format. */
export const loadingFault = () =>
  attempt(() => new DecompressionStream("deflate-raw")) ? faults.noWasm : faults.tooOld;

export const isEngineLoaded = () => loaded;

/**
 * Text as the engine takes it. Throws if it is past the limit, before making a copy.
 * @param {string} text
 */
export function toBytes(text) {
  checkLength(text.length);
  return new TextEncoder().encode(text);
}

/**
 * Whatever was thrown, as plain data that can leave a worker. Call it in the thread that threw.
 * @param {any} thrown
 * @returns {import("paint-grid:core").Fault}
 */
export function toFault(thrown) {
  if (typeof thrown.message === "object") return thrown;
  // Rust stops in the same way when it panics and when it cannot allocate.
  if (thrown instanceof WebAssembly.RuntimeError) return takePanic() ? faults.panic : faults.outOfMemory;
  return thrown instanceof RangeError ? faults.outOfMemory : { message: { en: thrown.message, zh: thrown.message } };
}
