// Shows what belongs at a place in the history: someone's link, or what the user left there.

import { KEYS, toAttributes } from "../../shared/keys.js";
import { savedDrawings } from "../autosave.js";
import { settings } from "../settings.js";
import { toast } from "../toast.js";
import { sourceOf } from "./kept-board.js";
import { TOO_LARGE } from "./place.js";
import { words } from "./strings/index.js";
import { openDrawing } from "./your-drawings.js";

/**
 * @import { PaintGridElement } from "../../element/public.js"
 * @import { Source } from "../../shared/boards.js"
 * @import { Attributes } from "../../shared/keys.js"
 * @import { Workspace } from "../workspace.js"
 * @import { Place } from "./place.js"
 */

/** The page always shows its controls, and has its own settings for language and theme. */
const LINKED_KEYS = KEYS.filter((key) => !["board", "controls", "lang", "theme"].includes(key));

/**
 * @param {PaintGridElement} element
 * @param {keyof Attributes} key
 * @param {string} [text] the page's default if it is missing
 */
const setKey = (element, key, text) => Reflect.set(element, key, text ?? (key === "mode" ? "draw" : null));

/**
 * A key that does not fit its board would leave the figure with a message and no controls. This
 * takes such keys out, and says why. Some come to light only once the board is solved.
 * @param {PaintGridElement} element
 */
export function leaveOutMisfits(element) {
  const isInvalid = () => element.status.state === "invalid";
  element.addEventListener("error", ({ detail }) => {
    if (!isInvalid()) return;
    const keys = { ...toAttributes(element.scene), mode: element.mode };
    for (const key of LINKED_KEYS) setKey(element, key);
    // The fault is not in a key, and the figure's own message stands.
    if (isInvalid()) return;
    for (const key of LINKED_KEYS) {
      setKey(element, key, keys[key]);
      if (isInvalid()) setKey(element, key);
    }
    toast(words().misfit(detail.message));
  });
}

/**
 * @param {Workspace} workspace
 * @param {Place} place
 * @param {Attributes} link what the address says
 */
export async function arrive(workspace, place, link) {
  const { element } = workspace;
  const left = place.recall();
  const isLost = left?.board === TOO_LARGE;
  const keys = isLost ? {} : { ...(left?.keys ?? link) };
  const board = left ? sourceOf(left.board) : boardOf(link);
  settings.borrow(keys);
  try {
    if (board !== undefined && !isLost) await workspace.visit(board);
    else if (place.isReturn || Object.keys(link).length === 0) await workspace.restore();
  } catch (thrown) {
    if (!(thrown instanceof DOMException)) toast(words().badLink(/** @type {Error} */ (thrown).message));
    return;
  }
  // In Draw, a lesson's picture in place of the drawing would look like lost work.
  if ((keys.mode ?? "draw") === "draw" && keys.step !== place.state.step) delete keys.step;
  element.pause();
  for (const key of LINKED_KEYS) setKey(element, key, keys[key]);
  if (isLost) toast(words().wasTooLarge);
  if (!place.isReturn && board !== undefined) offerOwnDrawing(workspace);
}

/**
 * @param {Attributes} link
 * @returns {Source | undefined}
 */
const boardOf = ({ z, board }) => (z === undefined ? board : { z });

/** @param {Workspace} workspace */
function offerOwnDrawing(workspace) {
  const { element, board, puzzle } = workspace;
  const [latest] = savedDrawings(puzzle);
  if (!latest || board.isStoredAs(latest)) return;
  function onclick() {
    element.mode = "draw";
    openDrawing(workspace, latest);
  }
  toast(words().drawingKept, { label: words().showDrawing, onclick });
}
