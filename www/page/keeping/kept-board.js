// A board as it is stored: its text, or `z:` and the form that links use.
//
// Packing takes a while, and a reload may come at any moment. So a long board is first stored as
// its text, which can be done at once, and swapped for its packed form when that is ready.

import { Board } from "paint-grid:core";
import { pack, unpack } from "../../shared/compression.js";
import { toBytes } from "../../shared/engine.js";
import { pause } from "../../shared/pacing.js";

/** @import { Source } from "../../shared/boards.js" */

/** A shorter board is never packed. */
const LONGEST_SHORT = 20_000;
/** The text of any board that can be drawn on: 512×512 cells, each of which may have a slash. */
export const LONGEST_PLAIN = 2 * 512 * 512;
/** Enough for the noisiest of those. A larger board is kept if it packs as small. */
const LONGEST_PACKED = 150_000;

/**
 * @param {string} stored
 * @returns {Source}
 */
export const sourceOf = (stored) => (stored.startsWith("z:") ? { z: stored.slice(2) } : stored);

/**
 * @param {string} stored
 * @returns {Promise<Board | undefined>} undefined if it is damaged
 */
export async function readDrawing(stored) {
  const source = sourceOf(stored);
  try {
    const text = typeof source === "string" ? source : new TextDecoder().decode(await unpack(source.z, LONGEST_PLAIN));
    return Board.read(toBytes(text));
  } catch {
    return undefined;
  }
}

export class KeptBoard {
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
    // The task that brought the board has done enough.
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
