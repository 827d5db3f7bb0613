// The part of an address after `#`. Its keys are the element's attributes.
// Links are users' stored data: whatever this reads once, it must always read.

import { pack } from "../element/compression.js";

/** @typedef {Record<string, string>} Attributes */

/** Longer addresses are cut short by too many servers, mail programs and chat apps. */
export const LONGEST_LINK = 8000;
/** A shorter board is written out, so that people can read it and edit it. */
const LONGEST_PLAIN = 600;

const KEYS = ["board", "z", "mode", "chapters", "speed", "autoplay", "loop", "controls", "lang", "theme", "step"];
const SWITCHES = ["autoplay", "loop"];

/**
 * @param {string} hash
 * @returns {Attributes}
 */
export function readLink(hash) {
  const pairs = [...new URLSearchParams(hash.replace(/^#/, ""))];
  const isOff = (/** @type {string[]} */ [key, value]) => SWITCHES.includes(key) && ["0", "false"].includes(value);
  return Object.fromEntries(pairs.filter((pair) => KEYS.includes(pair[0]) && !isOff(pair)));
}

/**
 * @param {string} page an address with no hash
 * @param {Attributes} attributes
 * @returns {string | undefined} undefined if it would be too long
 */
export function writeLink(page, attributes) {
  // `step` always comes last, since chat apps drop the dot that a Painter board may end with.
  const values = { ...attributes, step: String(Number.parseInt(attributes.step, 10) || 0) };
  const pairs = KEYS.filter((key) => key in values).map((key) => [key, Reflect.get(values, key)]);
  const link = `${page}#${new URLSearchParams(pairs).toString().replaceAll("%2F", "/").replaceAll("=&", "&")}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/**
 * The board as `board` or as `z`, whichever suits its size.
 * @param {string} board
 * @returns {Promise<Attributes | undefined>} undefined if it takes more than `limit` characters
 */
export async function boardAttribute(board, limit = LONGEST_LINK) {
  if (board.length <= LONGEST_PLAIN) return { board };
  const z = await pack(board, limit);
  return z === undefined ? undefined : { z };
}
