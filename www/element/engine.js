// The one WebAssembly instance, which every element shares.

import { Decoder } from "lzma1:lib/decoder.js";
import { InputBuffer, OutputBuffer } from "lzma1:lib/streams.js";
import { checkLength, initSync, maxCells } from "paint-grid:core";
import { fromBase64, TooLong, unpack } from "./compression.js";
import { wordsFor } from "./language.js";

/** @import { LanguageCode } from "./language.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let loading;
let loaded = false;

function unpackWasm() {
  const output = new OutputBuffer(packedWasm.length * 3);
  new Decoder().decompress(new InputBuffer(fromBase64(packedWasm)), output);
  return /** @type {Uint8Array<ArrayBuffer>} */ (output.toArray());
}

/** @param {WebAssembly.Module} [compiled] saves a worker from compiling it again */
export function loadEngine(compiled) {
  loading ??= (async () => {
    const module = compiled ?? (await WebAssembly.compile(unpackWasm()));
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
 * @param {LanguageCode} [language]
 */
export function toBytes(text, language = "en") {
  checkLength(text.length, language);
  return new TextEncoder().encode(text);
}

/**
 * The text of a board that was given as `z`.
 * @param {string} packed
 * @param {LanguageCode} language
 */
export async function unpackBoard(packed, language) {
  try {
    // A board of one column has a slash for every cell.
    return new TextDecoder().decode(await unpack(packed, 2 * maxCells()));
  } catch (error) {
    const words = wordsFor(language);
    throw new Error(error instanceof TooLong ? words.linkTooLarge(maxCells()) : words.linkDamaged);
  }
}

/**
 * Whatever the engine threw, as an error that can be shown.
 * @param {unknown} thrown
 * @param {LanguageCode} language
 * @returns {import("./public.js").PaintGridError & { offset?: number }}
 */
export function toError(thrown, language) {
  // Rust aborts when it cannot allocate, and JavaScript throws a RangeError.
  const isOutOfMemory = thrown instanceof RangeError || /** @type {Error} */ (thrown).name === "RuntimeError";
  if (isOutOfMemory) return new Error(wordsFor(language).outOfMemory);
  return thrown instanceof Error ? thrown : Object.assign(new Error(), thrown);
}
