// Reading and solving boards, off the page wherever that might take long.

import { Board, checkLength, maxCells, Parcel, Solving } from "paint-grid:core";
import { TooLong, unpack } from "./compression.js";
import { toBytes } from "./engine.js";
import { DAMAGED, packedTooLarge } from "./faults.js";
import { defineJob } from "./jobs.js";
import { breaks } from "./pacing.js";
import { bytesOf, toBlob } from "./pieces.js";

/**
 * @import { Channel, Options } from "./jobs.js"
 * @typedef {{ board: Board, text?: string }} Reading a long board comes with its rows joined by `/`, which
 *   would take the page too long to write
 * @typedef {string | { z: string }} Source a board's text, or the same compressed
 */

/** So much text is read in a few milliseconds, in any spelling. It covers any board that can be drawn on. */
export const QUICK_TO_READ = 300_000;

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
 * The parcel that a job sends, and its result.
 * @template Result
 * @param {(onPiece: (piece: Uint32Array) => void) => Promise<Result>} run
 */
async function collect(run) {
  const parcel = new Parcel();
  try {
    return { parcel, result: await run((piece) => parcel.receive(piece)) };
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
  const text = board.text();
  const parcel = board.pack();
  board.free();
  await pour(parcel, send);
  return text;
});

/**
 * The board, if it can be read without waiting.
 * @param {Source} source
 * @returns {Reading | undefined}
 */
export const readAtOnce = (source) =>
  typeof source === "string" && source.length <= QUICK_TO_READ ? { board: Board.read(toBytes(source)) } : undefined;

/**
 * A board that cannot be read at once. It rejects with a fault.
 * @param {Source} source
 * @param {AbortSignal} signal
 * @param {(work: () => Promise<Reading>) => Promise<Reading>} [schedule] decides when a worker may start
 * @returns {Promise<Reading>}
 */
export async function readSlowly(source, signal, schedule = (work) => work()) {
  if (typeof source === "string") checkLength(source.length);
  const short = typeof source === "string" ? undefined : await inflate(source.z, QUICK_TO_READ);
  if (short) return { board: Board.read(short) };
  return schedule(async () => {
    const input = typeof source === "string" ? await toBlob(source) : source;
    const { parcel, result } = await collect((onPiece) => readJob(input, { signal, onPiece }));
    return { board: Board.unpack(parcel), text: result };
  });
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
  const takeBreak = breaks();
  const parcel = board.pack();
  board.free();
  await pour(parcel, (piece) => {
    pieces.push(piece);
    return takeBreak();
  });
  const transfer = pieces.map((piece) => /** @type {ArrayBuffer} */ (piece.buffer));
  const solved = await collect((onPiece) => solveJob(pieces, { ...options, transfer, onPiece }));
  return solved.parcel;
}
