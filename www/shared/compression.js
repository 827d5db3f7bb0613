// Deflate-raw in base64url: how large boards are written in links.

import { pause, sparingly } from "./pacing.js";

/** Thrown once a stream has given more than it was allowed to. */
export class TooLong extends Error {}

/**
 * @param {Uint8Array<ArrayBuffer> | string} input
 * @param {ReadableWritablePair<Uint8Array, any>} transform
 * @param {number} limit the most bytes to take
 */
async function pump(input, transform, limit) {
  // Small pieces keep the page responsive, and bound what one piece can expand to.
  const PIECE = 16384;
  const takeBreak = sparingly(12, pause, performance.now());
  let fed = 0;
  let taken = 0;
  /** @type {UnderlyingDefaultSource<BufferSource | string>} */
  const source = {
    async pull(controller) {
      await takeBreak(0);
      if (fed >= input.length) return controller.close();
      controller.enqueue(input.slice(fed, fed + PIECE));
      fed += PIECE;
    },
  };
  const reader = new ReadableStream(source).pipeThrough(transform).getReader();
  const pieces = [];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    taken += piece.value.length;
    if (taken > limit) {
      await reader.cancel();
      throw new TooLong();
    }
    pieces.push(piece.value);
  }
  const bytes = new Uint8Array(taken);
  for (const piece of pieces.reverse()) {
    taken -= piece.length;
    bytes.set(piece, taken);
  }
  return bytes;
}

/** @param {string} text in either alphabet */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * @param {string} packed
 * @param {number} limit the most bytes that it may unpack to
 */
export const unpack = (packed, limit) => pump(fromBase64(packed), new DecompressionStream("deflate-raw"), limit);

/**
 * @param {string} text
 * @param {number} limit the most characters that are of any use
 * @returns {Promise<string | undefined>} undefined if it would take more
 */
export async function pack(text, limit) {
  try {
    // Even encoding a huge text in one go would hold up the page.
    const { writable, readable } = new TextEncoderStream();
    const deflated = readable.pipeThrough(new CompressionStream("deflate-raw"));
    const bytes = await pump(text, { writable, readable: deflated }, limit * 0.75);
    let binary = "";
    for (let start = 0; start < bytes.length; start += 8192)
      binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
    return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  } catch (error) {
    if (error instanceof TooLong) return undefined;
    throw error;
  }
}
