// Keeps the address and the page in step, in both directions.

import { KEYS, toAttributes } from "../shared/keys.js";
import { readLink, withBoardPacked, writeLink } from "../shared/link.js";
import { pause } from "../shared/pacing.js";
import { arrive, leaveOutMisfits } from "./keeping/arrival.js";
import { Place } from "./keeping/place.js";
import { settings } from "./settings.js";

/**
 * @import { PaintGridElement, Scene } from "../element/public.js"
 * @import { Attributes } from "../shared/keys.js"
 * @import { KeptBoard } from "./keeping/kept-board.js"
 * @import { Workspace } from "./workspace.js"
 */

/** Browsers stop a page that rewrites its address more than about three times a second. */
const PAUSE_MILLISECONDS = 350;

export const pageAddress = () => location.href.split("#")[0];

/**
 * A scene as a link to the page has it. The page draws unless it is told otherwise.
 * @param {Partial<Scene>} scene
 * @returns {Attributes}
 */
export function pageAttributes(scene) {
  const { mode: _mode, controls: _controls, ...attributes } = toAttributes(scene);
  return scene.mode === "draw" ? attributes : { ...attributes, mode: scene.mode };
}

/**
 * Every key but the board, which may be huge.
 * @param {PaintGridElement} element
 */
function keysOf(element) {
  const pairs = KEYS.filter((key) => key !== "board").map((key) => [key, element[key]]);
  return pageAttributes(Object.fromEntries(pairs));
}

/**
 * @param {KeptBoard} board
 * @returns {Promise<Attributes | undefined>} undefined if it is too large for any link
 */
async function boardKey(board) {
  if (!board.isLong) return withBoardPacked({ board: board.text });
  await board.packing;
  return board.z ? { z: board.z } : undefined;
}

class Address {
  /** @type {Place | undefined} none while the page is on its way to one */
  #place;
  #arrivals = 0;
  /** @type {Promise<Attributes | undefined> | undefined} the board as a link has it, worked out once */
  #boardKey;
  #isStale = false;
  #isWriting = false;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    workspace.addEventListener("board", () => this.#noteBoard());
    workspace.element.addEventListener("scene", () => this.#noteKeys());
    // Unlike `hashchange`, this also tells of a move between two bare addresses.
    addEventListener("popstate", () => this.read("move"));
  }

  /** @param {"load" | "reload" | "move"} cause */
  async read(cause) {
    const arrival = ++this.#arrivals;
    const link = readLink(location.hash);
    const place = new Place(link, cause === "reload");
    this.#place = undefined;
    // A page that was opened with no link is already as it should be, and may be in use.
    if (cause === "move" || place.isReturn || Object.keys(link).length > 0) await arrive(this.workspace, place, link);
    if (arrival !== this.#arrivals) return;
    place.settle();
    this.#place = place;
    this.#noteBoard();
    this.#noteKeys();
  }

  #noteBoard() {
    this.#place?.noteBoard(this.workspace.board);
    this.#boardKey = undefined;
    this.#write();
  }

  #noteKeys() {
    const { lang: _lang, theme: _theme, ...keys } = keysOf(this.workspace.element);
    // The user's own language and theme are the same at every place.
    this.#place?.noteKeys({ ...keys, ...settings.borrowed });
    this.#write();
  }

  async #write() {
    this.#isStale = true;
    if (this.#isWriting) return;
    this.#isWriting = true;
    while (this.#isStale && this.#place) {
      this.#isStale = false;
      const place = this.#place;
      this.#boardKey ??= boardKey(this.workspace.board);
      const board = await this.#boardKey;
      // A board too large for a link leaves the address bare, not showing some earlier board.
      const link = board && writeLink(pageAddress(), { ...board, ...keysOf(this.workspace.element) });
      if (place.isCurrent && !this.#isStale) history.replaceState(place.state, "", link ?? pageAddress());
      await pause(PAUSE_MILLISECONDS);
    }
    this.#isWriting = false;
  }
}

/** @param {Workspace} workspace with its saved boards restored */
export async function followAddress(workspace) {
  leaveOutMisfits(workspace.element);
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  await new Address(workspace).read(navigation?.type === "reload" ? "reload" : "load");
}
