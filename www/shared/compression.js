// Deflate-raw in base64url: how large boards are written in links.

import { breaks } from "./pacing.js";
import { inPieces, inUtf8 } from "./pieces.js";

/** Three bytes make four characters, so pieces of this length can be encoded apart. */
const BASE64_PIECE = 3 * 4096;

/** Thrown once a stream has given more than it was allowed to. */
export class TooLong extends Error {}

/**
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} limit the most bytes to take
 */
async function drain(stream, limit) {
  const reader = stream.getReader();
  const pieces = [];
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    length += piece.value.length;
    if (length > limit) {
      await reader.cancel();
      throw new TooLong();
    }
    pieces.push(piece.value);
  }
  const bytes = new Uint8Array(length);
  let filled = 0;
  for (const piece of pieces) {
    bytes.set(piece, filled);
    filled += piece.length;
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

/** @param {Uint8Array} bytes */
async function toBase64Url(bytes) {
  const takeBreak = breaks();
  let text = "";
  for (let start = 0; start < bytes.length; start += BASE64_PIECE) {
    const binary = String.fromCharCode(...bytes.subarray(start, start + BASE64_PIECE));
    text += btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    await takeBreak();
  }
  return text;
}

/**
 * @param {string} packed
 * @param {number} limit the most bytes that it may unpack to
 */
export const unpack = (packed, limit) =>
  drain(inPieces(fromBase64(packed)).pipeThrough(new DecompressionStream("deflate-raw")), limit);

/**
 * @param {string} text
 * @param {number} limit the most characters that are of any use
 * @returns {Promise<string | undefined>} undefined if it would take more
 */
export async function pack(text, limit) {
  try {
    const bytes = await drain(inUtf8(text).pipeThrough(new CompressionStream("deflate-raw")), limit * 0.75);
    return await toBase64Url(bytes);
  } catch (error) {
    if (error instanceof TooLong) return undefined;
    throw error;
  }
}
