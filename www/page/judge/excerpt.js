// Which part of a text a box shows. A text area crawls on a long text, and most of all on many lines.

import { bytesOf } from "../../shared/pieces.js";

const MOST_BYTES = 64_000;
const MOST_LINES = 2500;
/** How far an excerpt goes on each side of its place. */
const REACH = 2000;
const LINE_FEED = 10;

/** @typedef {{ start: number, end: number, text: string }} Excerpt `start` and `end` count bytes */

/** In UTF-8, the later bytes of a character all begin with the bits 10. */
const beginsCharacter = (/** @type {number} */ byte) => byte >> 6 !== 0b10;

/**
 * Just after a line end if there is one close by, and otherwise between two characters.
 * @param {Blob} whole
 * @param {number} near
 */
async function cutNear(whole, near) {
  if (near <= 0) return 0;
  if (near >= whole.size) return whole.size;
  const bytes = await bytesOf(whole.slice(near, near + REACH / 2));
  if (bytes.includes(LINE_FEED)) return near + bytes.indexOf(LINE_FEED) + 1;
  const character = bytes.findIndex(beginsCharacter);
  return character < 0 ? whole.size : near + character;
}

/** @param {string} text */
export const fitsBox = (text) => text.length <= MOST_BYTES && text.split("\n").length <= MOST_LINES;

/**
 * All of a short text, or the part of a long one around a place.
 * @param {Blob} whole
 * @param {number} offset in bytes
 * @returns {Promise<Excerpt>}
 */
export async function excerptAt(whole, offset) {
  const all = whole.size <= MOST_BYTES ? await whole.text() : undefined;
  if (all !== undefined && fitsBox(all)) return { start: 0, end: whole.size, text: all };
  const start = await cutNear(whole, offset - REACH);
  const end = await cutNear(whole, offset + REACH);
  return { start, end, text: await whole.slice(start, end).text() };
}
