// Long texts, taken a piece at a time. Even encoding one in a single go would hold up the page.

import { breaks } from "./pacing.js";

/** Small enough to bound what one compressed piece can expand to. */
const PIECE = 16384;

/**
 * @param {Uint8Array<ArrayBuffer> | string} whole
 * @returns {ReadableStream<any>}
 */
export function inPieces(whole) {
  const takeBreak = breaks();
  let given = 0;
  return new ReadableStream({
    async pull(controller) {
      await takeBreak();
      if (given >= whole.length) return controller.close();
      controller.enqueue(whole.slice(given, given + PIECE));
      given += PIECE;
    },
  });
}

/** @param {string} text */
export const inUtf8 = (text) => inPieces(text).pipeThrough(new TextEncoderStream());

/**
 * A blob costs the page nothing to hold, to slice or to send to a worker.
 * @param {string} text
 */
export const toBlob = (text) => new Response(inUtf8(text)).blob();

/** @param {Blob} blob */
export const bytesOf = async (blob) => new Uint8Array(await blob.arrayBuffer());
