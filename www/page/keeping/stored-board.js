// A board as it is stored: its text, or `z:` and the form that links use.

import { pack, unpack } from "../../shared/compression.js";
import { attempt } from "../../shared/faults.js";

/** @import { Source } from "../../shared/keys.js" */

/** A shorter board is never packed. */
const LONGEST_PLAIN = 20_000;
/** Enough for the noisiest board that can be drawn on. A larger one is kept if it packs as small. */
const LONGEST_PACKED = 150_000;

/**
 * @param {string} stored
 * @returns {Source}
 */
export const sourceOf = (stored) => (stored.startsWith("z:") ? { z: stored.slice(2) } : stored);

/** @param {string} stored its text, which is empty if it cannot be unpacked */
export function textOf(stored) {
  const source = sourceOf(stored);
  return typeof source === "string" ? source : (attempt(() => unpack(source.z, Infinity)) ?? "");
}

export class StoredBoard {
  /**
   * @param {string} text
   * @param {Source} [source] a board that came packed stays as it came, so a link that fitted still does
   */
  constructor(text, source) {
    const isLong = text.length > LONGEST_PLAIN;
    const given = typeof source === "object" && source.z.length <= LONGEST_PACKED ? source.z : undefined;
    this.text = text;
    this.z = isLong ? (given ?? pack(text, LONGEST_PACKED)) : undefined;
    /** Undefined if it is too large. */
    this.stored = isLong ? this.z && `z:${this.z}` : text;
  }

  /** @param {string} stored one board has many packed forms, so those are compared by their text */
  isStoredAs(stored) {
    return stored === this.stored || (this.z !== undefined && textOf(stored) === this.text);
  }
}
