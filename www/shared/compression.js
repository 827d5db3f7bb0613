// Deflate-raw in base64url: how large boards are written in links.

import { Deflate, Inflate, strFromU8, strToU8 } from "fflate";

/** Small enough to bound what one compressed piece can expand to. */
const PIECE = 16384;
/** On the largest drawing, the highest level saves a tenth but takes twenty times as long. */
const LEVEL = 4;

/**
 * @param {Uint8Array} bytes
 * @param {Deflate | Inflate} stream
 * @param {(piece: Uint8Array) => string} decode
 * @param {number} limit
 * @returns {string | undefined} undefined as soon as it has given more than `limit` characters
 */
function passThrough(bytes, stream, decode, limit) {
  let text = "";
  stream.ondata = (piece) => {
    text += decode(piece);
  };
  for (let start = 0; start < bytes.length && text.length <= limit; start += PIECE) {
    stream.push(bytes.subarray(start, start + PIECE), start + PIECE >= bytes.length);
  }
  return text.length <= limit ? text : undefined;
}

/** @param {string} text in either alphabet */
export const fromBase64 = (text) => strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);

/**
 * Throws if it is damaged.
 * @param {string} packed
 * @param {number} limit it gives undefined for a longer text than this
 */
export function unpack(packed, limit) {
  if (packed === "") throw new RangeError("Nothing is packed.");
  const decoder = new TextDecoder();
  return passThrough(fromBase64(packed), new Inflate(), (piece) => decoder.decode(piece, { stream: true }), limit);
}

/**
 * @param {string} text
 * @param {number} limit it gives undefined if it would take more characters than this
 */
export function pack(text, limit) {
  const binary = passThrough(strToU8(text), new Deflate({ level: LEVEL }), (it) => strFromU8(it, true), limit * 0.75);
  return binary && btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}
