// Keeps the address and the page in step, in both directions.

import { KEYS, toAttributes } from "../shared/keys.js";
import { readLink, withBoardPacked, writeLink } from "../shared/link.js";
import { pause } from "../shared/pacing.js";
import { savedDrawings } from "./autosave.js";
import { settings } from "./settings.js";
import { toast } from "./toast.js";
import { currentWords } from "./translate.js";

/**
 * @import { Scene } from "../element/public.js"
 * @import { Attributes } from "../shared/keys.js"
 * @import { Workspace } from "./workspace.js"
 */

/** The page always shows its controls, and has its own settings for the rest. */
const PAGE_KEYS = ["board", "controls", "lang", "theme"];
/** Browsers stop a page that rewrites its address more than about three times a second. */
const PAUSE_MILLISECONDS = 350;

export const pageAddress = () => location.href.split("#")[0];

/**
 * A scene as a link to the page has it. The page draws unless it is told otherwise.
 * @param {Scene} scene
 * @returns {Attributes}
 */
export function pageAttributes(scene) {
  const { mode: _mode, controls: _controls, ...attributes } = toAttributes(scene);
  return scene.mode === "draw" ? attributes : { ...attributes, mode: scene.mode };
}

/** @param {Workspace} workspace */
async function openLink(workspace) {
  const { element } = workspace;
  const link = readLink(location.hash);
  if (Object.keys(link).length === 0) return;
  settings.adopt(link);
  const board = link.z === undefined ? link.board : { z: link.z };
  try {
    if (board !== undefined) await workspace.visit(board);
  } catch (thrown) {
    if (!(thrown instanceof DOMException)) toast(currentWords().badLink(/** @type {Error} */ (thrown).message));
    return;
  }
  for (const key of KEYS.filter((key) => !PAGE_KEYS.includes(key))) {
    Reflect.set(element, key, link[key] ?? (key === "mode" ? "draw" : null));
  }
  const [latestDrawing] = await savedDrawings(workspace.puzzle);
  if (latestDrawing && latestDrawing !== element.board && element.status.canUndo) toast(currentWords().drawingKept);
}

/** @param {Workspace} workspace */
export async function followAddress(workspace) {
  const { element } = workspace;
  let isStale = false;
  let isBusy = false;
  let linksOpening = 0;

  async function write() {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale && linksOpening === 0) {
      isStale = false;
      const before = location.hash;
      const attributes = await withBoardPacked(pageAttributes(element.scene));
      // A board too large for a link leaves the address bare, not showing some earlier board.
      const link = attributes && writeLink(pageAddress(), attributes);
      if (location.hash === before) history.replaceState(null, "", link ?? pageAddress());
      await pause(PAUSE_MILLISECONDS);
    }
    isBusy = false;
  }

  async function read() {
    linksOpening++;
    await openLink(workspace);
    linksOpening--;
    write();
  }

  addEventListener("hashchange", read);
  await read();
  element.addEventListener("scene", write);
}
