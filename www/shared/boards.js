// Reading and solving boards, off the page wherever that might take long.

import { Board, checkLength, maxCells, Parcel, Solving } from "paint-grid:core";
import { TooLong, unpack } from "./compression.js";
import { toBytes } from "./engine.js";
import { DAMAGED, packedTooLarge } from "./faults.js";
import { defineJob } from "./jobs.js";
import { pause, sparingly } from "./pacing.js";
import { bytesOf, toBlob } from "./pieces.js";

/**
 * @import { Channel, Options } from "./jobs.js"
 * @typedef {string | { z: string }} Source a board's text, or the same compressed
 */

/** So much text is read in a few milliseconds, in any spelling. It covers any board that can be drawn on. */
const QUICK_TO_READ = 300_000;

/**
 * @param {Parcel} parcel it is used up
 * @param {(piece: Uint32Array) => unknown} take
 */
async function pour(parcel, take) {
  try {
    for (let piece = parcel.nextPiece(); piece; piece = parcel.nextPiece()) await take(piece);
  } finally {
    parcel.free();
  }
}

/**
 * The parcel that a job sends.
 * @param {(onPiece: (piece: Uint32Array) => void) => Promise<unknown>} run
 */
async function collect(run) {
  const parcel = new Parcel();
  try {
    await run((piece) => parcel.receive(piece));
    return parcel;
  } catch (thrown) {
    parcel.free();
    throw thrown;
  }
}

/**
 * @param {string} z
 * @param {number} limit
 * @returns {Promise<Uint8Array | undefined>} undefined if it is longer than that
 */
async function inflate(z, limit) {
  try {
    // The engine takes only sound UTF-8.
    return new TextEncoder().encode(new TextDecoder().decode(await unpack(z, limit)));
  } catch (thrown) {
    if (thrown instanceof TooLong) return undefined;
    throw DAMAGED;
  }
}

const readJob = defineJob(async (/** @type {Blob | { z: string }} */ source, { send }) => {
  // A board of one column has a slash for every cell.
  const bytes = "z" in source ? await inflate(source.z, 2 * maxCells()) : await bytesOf(source);
  if (!bytes) throw packedTooLarge(maxCells());
  const board = Board.read(bytes);
  const parcel = board.pack();
  board.free();
  await pour(parcel, send);
});

/**
 * The board, if it can be read without waiting.
 * @param {Source} source
 */
export const readAtOnce = (source) =>
  typeof source === "string" && source.length <= QUICK_TO_READ ? Board.read(toBytes(source)) : undefined;

/**
 * Any board. It rejects with a fault.
 * @param {Source} source
 * @param {AbortSignal} [signal]
 * @param {(work: () => Promise<Parcel>) => Promise<Parcel>} [schedule] decides when a worker may start
 */
export async function readBoard(source, signal, schedule = (work) => work()) {
  const short = typeof source === "string" ? undefined : await inflate(source.z, QUICK_TO_READ);
  const board = short ? Board.read(short) : readAtOnce(source);
  if (board) return board;
  if (typeof source === "string") checkLength(source.length);
  const parcel = await schedule(async () => {
    const input = typeof source === "string" ? await toBlob(source) : source;
    return collect((onPiece) => readJob(input, { signal, onPiece }));
  });
  return Board.unpack(parcel);
}

const solveJob = defineJob(async (/** @type {Uint32Array[]} */ pieces, /** @type {Channel} */ { report, send }) => {
  const parcel = new Parcel();
  for (const piece of pieces.splice(0)) parcel.receive(piece);
  const solving = new Solving(Board.unpack(parcel));
  for (let bounds = solving.advance(); bounds; bounds = solving.advance()) {
    try {
      await report(bounds);
    } catch (cancellation) {
      solving.free();
      throw cancellation;
    }
  }
  await pour(solving.finish(), send);
});

/**
 * What a figure needs delivered.
 * @param {Board} board it is used up
 * @param {Pick<Options, "signal" | "onProgress">} options
 */
export async function solveBoard(board, options) {
  /** @type {Uint32Array[]} */
  const pieces = [];
  const takeBreak = sparingly(12, pause, performance.now());
  const parcel = board.pack();
  board.free();
  await pour(parcel, (piece) => {
    pieces.push(piece);
    return takeBreak(0);
  });
  const transfer = pieces.map((piece) => /** @type {ArrayBuffer} */ (piece.buffer));
  return collect((onPiece) => solveJob(pieces, { ...options, transfer, onPiece }));
}
