// What the author has chosen in Share. It can be typed nowhere else, so it lasts as long as the tab.

import { readSession, writeSession } from "../common/storage.js";

/** @import { Scene } from "../../element/public.js" */

const KEY = "paint-grid:share";
/** These fit only the board that they were chosen on, which is remembered if it is no longer than this. */
const BOARD_KEYS = /** @type {const} */ (["mode", "start", "moves"]);
const LONGEST_BOARD = 20_000;
const CHOSEN_KEYS = /** @type {const} */ ([
  "chapters",
  "caption",
  "show",
  "controls",
  "autoplay",
  "loop",
  ...BOARD_KEYS,
]);

export class Draft {
  /** @type {Record<string, [page: unknown, chosen: unknown]>} for each key, what the page had and what was made of it */
  #choices = readSession(KEY) ?? {};

  /**
   * A choice gives way only where the page has since been given a value of its own, as by a link.
   * @param {Scene} scene the page's
   */
  applyTo(scene) {
    if (this.#choices.board?.[0] !== scene.board) for (const key of BOARD_KEYS) delete this.#choices[key];
    this.#choices.board = [scene.board.slice(0, LONGEST_BOARD), null];
    for (const key of CHOSEN_KEYS) {
      const [before, chosen] = this.#choices[key] ?? [];
      const isKept = before !== chosen && (scene[key] === before || !scene[key]);
      this.#choices[key] = [scene[key], isKept ? chosen : scene[key]];
    }
    return { ...scene, ...Object.fromEntries(CHOSEN_KEYS.map((key) => [key, this.#choices[key][1]])) };
  }

  /** @param {Scene} scene the preview's */
  note(scene) {
    for (const key of CHOSEN_KEYS) this.#choices[key][1] = scene[key];
    writeSession(KEY, this.#choices);
  }
}
