// The one WebAssembly instance, which every element shares.

import { checkLength, initSync } from "paint-grid:core";
import { fromBase64 } from "./compression.js";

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

export const isEngineLoaded = () => loaded;

/**
 * Text as the engine takes it. Throws if it is past the limit, before making a copy.
 * @param {string} text
 */
export function toBytes(text) {
  checkLength(text.length);
  return new TextEncoder().encode(text);
}
