// Keeps the address and the page in step, in both directions.

import { KEYS_BUT_BOARD, toAttributes } from "../../shared/keys.js";
import { readLink, withBoardPacked, writeLink } from "../../shared/link.js";
import { oneAtATime, pause } from "../../shared/pacing.js";
import { settings } from "../common/settings.js";
import { arrive, dropFaultyKeys, dropLinkedKeys } from "./arrival.js";
import { Place, TOO_LARGE } from "./place.js";

/**
 * @import { Scene } from "../../element/public.js"
 * @import { Attributes } from "../../shared/keys.js"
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

/** @param {import("./workspace.js").Workspace} workspace with its saved boards restored */
export async function followAddress(workspace) {
  const { element } = workspace;
  /** @type {Place | undefined} none while the page is on its way to one */
  let place;
  const keys = () => pageAttributes(Object.fromEntries(KEYS_BUT_BOARD.map((key) => [key, element[key]])));

  const write = oneAtATime(async () => {
    // Keys that are set together are written together.
    await pause();
    const { z, text, stored } = workspace.latest;
    const key = z ? { z } : stored && withBoardPacked({ board: text });
    // A board too large for a link leaves the address bare, not showing some earlier board.
    const link = key && writeLink(pageAddress(), { ...key, ...keys() });
    if (place?.isCurrent) history.replaceState(place.state, "", link || pageAddress());
    await pause(PAUSE_MILLISECONDS);
  });

  function noteKeys() {
    const { lang: _lang, theme: _theme, ...rest } = keys();
    // The user's own language and theme are the same at every place.
    place?.note("keys", { ...rest, ...settings.borrowed });
    if (place) write();
  }

  function noteBoard() {
    place?.note("board", workspace.latest.stored ?? TOO_LARGE);
    noteKeys();
  }

  /** @param {"load" | "reload" | "move"} cause */
  async function read(cause) {
    const link = readLink(location.hash);
    const next = new Place(link, cause === "reload");
    place = undefined;
    // A page that was opened with no link is already as it should be, and may be in use.
    if (cause === "move" || next.isReturn || Object.keys(link).length > 0) await arrive(workspace, next, link);
    next.settle();
    place = next;
    noteBoard();
  }

  workspace.addEventListener("board", () => {
    if (place) dropLinkedKeys(element, place);
    noteBoard();
  });
  element.addEventListener("scene", noteKeys);
  // Unlike `hashchange`, this also tells of a move between two bare addresses.
  addEventListener("popstate", () => read("move"));
  dropFaultyKeys(element);
  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  await read(navigation?.type === "reload" ? "reload" : "load");
}
