// The part of an address after `#`. Its keys are the element's attributes.
// Links are users' stored data: whatever this reads once, it must always read.

import { pack } from "./compression.js";
import { KEYS } from "./keys.js";

/** @import { Attributes } from "./keys.js" */

/** Longer addresses are cut short by too many servers, mail programs and chat apps. */
export const LONGEST_LINK = 8000;
/** A shorter board is written out, so that people can read it and edit it. */
const LONGEST_PLAIN = 600;

/** @type {(keyof Attributes)[]} `step` is the last, since chat apps drop the dot that a Painter board may end with. */
const LINK_KEYS = ["z", ...KEYS];

/**
 * @param {string} hash
 * @returns {Attributes}
 */
export function readLink(hash) {
  const pairs = [...new URLSearchParams(hash.replace(/^#/, ""))];
  return Object.fromEntries(pairs.filter(([key]) => LINK_KEYS.some((own) => own === key)));
}

/**
 * @param {string} page an address with no hash
 * @param {Attributes} attributes
 * @returns {string | undefined} undefined if it would be too long
 */
export function writeLink(page, attributes) {
  const values = { ...attributes, step: String(Number.parseInt(attributes.step ?? "", 10) || 0) };
  const pairs = LINK_KEYS.filter((key) => key in values).map((key) => [key, values[key] ?? ""]);
  const readable = new URLSearchParams(pairs).toString().replace(/%2[FC]/g, decodeURIComponent);
  const link = `${page}#${readable.replaceAll("=&", "&")}`;
  return link.length <= LONGEST_LINK ? link : undefined;
}

/**
 * The same keys, with the board as `board` or as `z`, whichever suits its size.
 * @param {Attributes} attributes
 * @returns {Attributes | undefined} undefined if the board takes more than `limit` characters
 */
export function withBoardPacked(attributes, limit = LONGEST_LINK) {
  const { board = "", ...rest } = attributes;
  if (board.length <= LONGEST_PLAIN) return attributes;
  const z = pack(board, limit);
  return z === undefined ? undefined : { z, ...rest };
}
