// Deflate-raw in base64url: how large boards are written in links.

import { breaks } from "./pacing.js";

/** Small enough to bound what one compressed piece can expand to. */
const PIECE = 16384;

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {CompressionStream | DecompressionStream} transform
 * @param {number} limit
 * @returns {Promise<Blob | undefined>} undefined as soon as it has given more than `limit` bytes
 */
async function passThrough(bytes, transform, limit) {
  const takeBreak = breaks();
  let given = 0;
  const source = new ReadableStream({
    async pull(controller) {
      await takeBreak();
      if (given >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(given, given + PIECE));
      given += PIECE;
    },
  });
  const reader = source.pipeThrough(transform).getReader();
  const pieces = [];
  let length = 0;
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    length += piece.value.length;
    if (length > limit) return void (await reader.cancel());
    pieces.push(piece.value);
  }
  return new Blob(pieces);
}

/** @param {string} text in either alphabet */
export function fromBase64(text) {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * Rejects if it is damaged.
 * @param {string} packed
 * @param {number} limit it gives undefined for a text of more bytes than this
 */
export const unpack = async (packed, limit) =>
  (await passThrough(fromBase64(packed), new DecompressionStream("deflate-raw"), limit))?.text();

/**
 * @param {string} text in ASCII
 * @param {number} limit the most characters that are of any use
 * @returns {Promise<string | undefined>} undefined if it would take more, or cannot be trusted
 */
export async function pack(text, limit) {
  const file = await passThrough(new TextEncoder().encode(text), new CompressionStream("deflate-raw"), limit * 0.75);
  if (!file) return undefined;
  const binary = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  const packed = btoa(binary.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // Some browsers cut the end off (WebKit bug 254021), and this may become the only copy.
  const readBack = await unpack(packed, text.length).catch(() => undefined);
  return readBack === text ? packed : undefined;
}
