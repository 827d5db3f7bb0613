// Shows what belongs at a place in the history: someone's link, or what the user left there.

import { KEYS } from "../../shared/keys.js";
import { settings } from "../common/settings.js";
import { complain, toast } from "../common/toast.js";
import { explain, say } from "../common/translate.js";
import { savedDrawings } from "./autosave.js";
import { TOO_LARGE } from "./place.js";
import { sourceOf } from "./stored-board.js";
import { words } from "./words.js";

/**
 * @import { PaintGridElement } from "../../element/public.js"
 * @import { Attributes } from "../../shared/keys.js"
 * @import { Workspace } from "./workspace.js"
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
export function dropFaultyKeys(element) {
  /** @type {string[]} */
  const reasons = [];
  element.addEventListener("error", ({ detail: { key, message } }) => {
    if (!key) return;
    reasons.push(message);
    setKey(element, key);
    if (element.status.state !== "invalid") toast(say(words.leftOut, { reason: reasons.splice(0).join(" ") }));
  });
}

/**
 * What a link or an offer asked for ends with its board. What the user chose by a control stays.
 * @param {PaintGridElement} element
 * @param {Place} place
 */
export function dropLinkedKeys(element, place) {
  const hidesAnswer = element.show?.includes("answer") === false && !place.state.hidesAnswer;
  place.state.hidesAnswer = false;
  if (!element.status.isLesson) {
    Object.assign(element, { show: hidesAnswer ? "board graph caption rulers" : null, chapters: null });
  }
  Object.assign(element, { caption: null, mark: null, autoplay: false, loop: false });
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
  const linked = link.z === undefined ? link.board : { z: link.z };
  const board = left ? sourceOf(left.board) : linked;
  settings.borrow(keys);
  try {
    if (board !== undefined && !isLost) await workspace.open(board, { isVisit: true });
    else if (place.isReturn || Object.keys(link).length === 0) await workspace.restore();
  } catch (thrown) {
    return toast(say(words.badLink, { reason: explain(thrown) }));
  }
  // In Draw, a lesson's picture in place of the drawing would look like lost work.
  if ((keys.mode ?? "draw") === "draw" && keys.step !== place.state.step) delete keys.step;
  element.pause();
  for (const key of LINKED_KEYS) setKey(element, key, keys[key]);
  if (isLost) toast(say(words.wasTooLarge));
  if (!place.isReturn && board !== undefined) offerOwnDrawing(workspace);
}

/** @param {Workspace} workspace */
function offerOwnDrawing(workspace) {
  const { element, latest: board, puzzle } = workspace;
  const [drawing] = savedDrawings(puzzle);
  if (!drawing || board.isStoredAs(drawing)) return;
  function onclick() {
    element.enter("draw");
    workspace.open(sourceOf(drawing)).catch(complain);
  }
  toast(say(words.drawingKept), { label: say(words.showDrawing), onclick });
}
