// The panel's long work. A worker loads this too.
//
// Texts travel as blobs of UTF-8.

import { Answering, Board, Cases, checkLength, checkOutputFile, generate, Review } from "paint-grid:core";
import { defineJob } from "../../shared/jobs.js";
import { bytesOf } from "../../shared/pieces.js";

/**
 * @import { Channel } from "../../shared/jobs.js"
 * @typedef {{ lines: Blob, table: Uint32Array }} Listing `Cases` in src/check/cases.rs
 * @typedef {Awaited<ReturnType<typeof reviewJob>>} Findings
 */

/**
 * The browser takes a while to store a large blob, and would make the page wait for that as soon as
 * it touched any other. Reading the last byte does the waiting here.
 * @param {BlobPart} content
 */
async function stored(content) {
  const blob = new Blob([content]);
  await blob.slice(-1).arrayBuffer();
  return blob;
}

/**
 * @param {File} file
 * @returns {Promise<Blob>}
 */
function decode(file) {
  checkLength(file.size);
  // Unlike `file.text()`, a FileReader heeds a UTF-16 byte-order mark.
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(stored(reader.result ?? ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

export const inputFileJob = defineJob(decode);

export const outputFileJob = defineJob(async (/** @type {File} */ file) => {
  const text = await decode(file);
  checkOutputFile(await bytesOf(text));
  return text;
});

export const testDataJob = defineJob((/** @type {object} */ order) => stored(generate(order)));

/** @param {Uint8Array} letters one board */
export function asJudgeInput(letters) {
  const board = Board.read(letters);
  const input = `1\n${board.judgeCase()}`;
  board.free();
  return input;
}

export const judgeInputJob = defineJob(async (/** @type {Blob} */ board) => stored(asJudgeInput(await bytesOf(board))));

export const listJob = defineJob(async (/** @type {Blob} */ text) => {
  const cases = Cases.read(await bytesOf(text));
  const table = cases.takeTable();
  return { table, lines: await stored(cases.intoLines()) };
});

export const answersJob = defineJob(async (/** @type {Blob} */ lines, /** @type {Channel} */ { report }) => {
  const answering = new Answering(await bytesOf(lines));
  try {
    for (let progress = answering.advance(); progress; progress = answering.advance()) await report(progress);
    return answering.takeAnswers();
  } finally {
    answering.free();
  }
});

export const reviewJob = defineJob(
  async (/** @type {{ lines: Blob, answers: Uint32Array, output: Blob }} */ { lines, answers, output }) => {
    const review = new Review(await bytesOf(lines), answers, await bytesOf(output));
    const findings = {
      given: review.given(),
      wrong: review.wrong(),
      smallest: review.smallest(),
      flaw: review.flaw(),
      diagnosis: review.diagnosis(),
    };
    review.free();
    return findings;
  },
);
