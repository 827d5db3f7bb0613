// What the page shows at one place in this tab's history, for a reload or Back to return to.
//
// The address cannot do this alone: it may be rewritten only a few times a second, and a large board
// does not fit it. sessionStorage can be written at once, and belongs to the tab.

import { readSession, writeSession } from "../common/storage.js";

/**
 * @import { Attributes } from "../../shared/keys.js"
 * @typedef {object} State what the history holds, so that the page knows a place again
 * @property {string} place
 * @property {string} [step] that of the link that first led there
 * @property {boolean} [hidesAnswer] whether that link hid the answer, and its board is still showing
 */

const PREFIX = "paint-grid:place:";
/** Chromium loses the history's state if the address is rewritten while a reload is under way. */
const LATEST = "paint-grid:latest-place";
/** Stands for a board that is too large to store. */
export const TOO_LARGE = "!";

export class Place {
  /**
   * The place that the tab has just come to.
   * @param {Attributes} link what its address says
   * @param {boolean} isReload
   */
  constructor(link, isReload) {
    const known = history.state ?? (isReload ? readSession(LATEST) : undefined);
    /** Whether the page has been here before, so that the address is its own and not someone's link. */
    this.isReturn = typeof known?.place === "string";
    const hidesAnswer = !!link.show && !/answer/i.test(link.show);
    /** @type {State} */
    this.state = this.isReturn ? known : { place: Math.random().toString(36).slice(2), step: link.step, hidesAnswer };
    this.prefix = `${PREFIX}${this.state.place}:`;
    writeSession(LATEST, this.state);
  }

  /** The tab may move on a moment before the page hears of it. */
  get isCurrent() {
    return history.state?.place === this.state.place;
  }

  /** Once the page shows what belongs here. */
  settle() {
    if (!this.isCurrent) history.replaceState(this.state, "");
  }

  /** @returns {{ board: string, keys: Attributes } | undefined} the board is as it is stored */
  recall() {
    const board = readSession(`${this.prefix}board`);
    const keys = readSession(`${this.prefix}keys`);
    return typeof board === "string" && keys ? { board, keys } : undefined;
  }

  /**
   * @param {"board" | "keys"} name `keys` is all but the board
   * @param {unknown} value
   */
  note(name, value) {
    const key = this.prefix + name;
    // Storage that holds nothing is blocked, and cannot be made room in.
    if (writeSession(key, value) || !readSession(LATEST)) return;
    // Other places fall back on their addresses. So does this one, if there is still no room.
    const others = Object.keys(sessionStorage).filter((it) => it.startsWith(PREFIX) && !it.startsWith(this.prefix));
    for (const stale of [...others, key]) sessionStorage.removeItem(stale);
    writeSession(key, value);
  }
}
