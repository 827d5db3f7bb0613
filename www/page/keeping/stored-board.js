// A board as it is stored: its text, or `z:` and the form that links use.
//
// Packing takes a while, and a reload may come at any moment. So a long board is first stored as
// its text, which can be done at once, and swapped for its packed form when that is ready.

import { pack, unpack } from "../../shared/compression.js";
import { pause } from "../../shared/pacing.js";

/** @import { Source } from "../../shared/keys.js" */

/** A shorter board is never packed. */
const LONGEST_SHORT = 20_000;
/** A longer one is never stored as its text. This is more than any board that can be drawn on takes. */
export const LONGEST_PLAIN = 530_000;
/** Enough for the noisiest of those. A larger board is kept if it packs as small. */
const LONGEST_PACKED = 150_000;

/**
 * @param {string} stored
 * @returns {Source}
 */
export const sourceOf = (stored) => (stored.startsWith("z:") ? { z: stored.slice(2) } : stored);

/**
 * @param {string} stored
 * @returns {Promise<string>} its text, which is empty if it cannot be unpacked
 */
export async function textOf(stored) {
  const source = sourceOf(stored);
  return typeof source === "string" ? source : ((await unpack(source.z, Infinity).catch(() => "")) ?? "");
}

export class StoredBoard {
  /** @type {string | undefined} the packed form of a long board, once it is known to fit */
  z;

  /** @param {string} text */
  constructor(text) {
    this.text = text;
    this.isLong = text.length > LONGEST_SHORT;
    /** Resolves when `stored` will change no more. */
    this.packing = this.#pack();
  }

  async #pack() {
    if (!this.isLong) return;
    // The task that brought the board has done enough, and `cameFrom` may yet save the work.
    await pause();
    this.z ??= await pack(this.text, LONGEST_PACKED);
  }

  /** @param {Source} source a board that came packed need not be packed again */
  cameFrom(source) {
    if (this.isLong && typeof source !== "string" && source.z.length <= LONGEST_PACKED) this.z = source.z;
  }

  /** What can be stored at this moment, if anything. */
  get stored() {
    if (this.z) return `z:${this.z}`;
    return this.text.length <= LONGEST_PLAIN ? this.text : undefined;
  }

  /** @param {unknown} stored */
  isStoredAs(stored) {
    return stored === this.text || (stored !== undefined && stored === this.stored);
  }
}
