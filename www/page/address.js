// Keeps the address and the page in step, in both directions.

import { setAttribute } from "../element/dom.js";
import { toError, unpackBoard } from "../element/engine.js";
import { pause } from "../element/pacing.js";
import { reducedMotion } from "../element/player.js";
import { savedDrawings } from "./autosave.js";
import { boardAttribute, readLink, writeLink } from "./link.js";
import { settings } from "./settings.js";
import { toast } from "./toast.js";
import { currentWords } from "./translate.js";

/**
 * @import { Attributes } from "./link.js"
 * @import { Workspace } from "./workspace.js"
 */

const VIEW_ATTRIBUTES = ["mode", "chapters", "speed", "loop"];
/** Browsers stop a page that rewrites its address more than about three times a second. */
const PAUSE_MILLISECONDS = 350;

export const pageAddress = () => location.href.split("#")[0];

/**
 * All that a link says besides the board. The page draws by default, so that mode goes unsaid.
 * @param {Workspace} workspace
 * @returns {Attributes}
 */
export function viewAttributes({ element }) {
  const set = VIEW_ATTRIBUTES.map((name) => [name, element.getAttribute(name)]).filter(([, value]) => value !== null);
  const view = { ...Object.fromEntries(set), ...settings.chosen, step: String(element.step) };
  if (view.mode === "draw") delete view.mode;
  return view;
}

/** @param {Workspace} workspace */
async function openLink(workspace) {
  const [{ element }, hash] = [workspace, location.hash];
  const link = readLink(hash);
  if (Object.keys(link).length === 0) return;
  settings.adopt(link);
  try {
    const board = link.z === undefined ? link.board : await unpackBoard(link.z, settings.language);
    if (location.hash !== hash) return;
    if (board !== undefined) workspace.open(board, { isVisitor: true });
  } catch (thrown) {
    return toast(currentWords().badLink(toError(thrown, settings.language).message));
  }
  for (const name of VIEW_ATTRIBUTES) {
    setAttribute(element, name, link[name] ?? (name === "mode" ? "draw" : null));
  }
  element.seek(Number(link.step));
  if ("autoplay" in link && !reducedMotion.matches) element.play();

  const [latestDrawing] = await savedDrawings(workspace.puzzle);
  if (latestDrawing && workspace.session.history.past.at(-1)?.board === latestDrawing)
    toast(currentWords().drawingKept);
}

/** @param {Workspace} workspace */
export async function followAddress(workspace) {
  /** @type {{ board?: string, attribute?: Promise<Attributes | undefined> }} */
  let packed = {};
  let [isStale, isBusy, linksOpening] = [false, false, 0];

  async function write() {
    isStale = true;
    if (isBusy) return;
    isBusy = true;
    while (isStale && linksOpening === 0) {
      isStale = false;
      const [{ board }, before] = [workspace, location.hash];
      if (packed.board !== board) packed = { board, attribute: boardAttribute(board) };
      const attribute = await packed.attribute;
      // A board too large for a link leaves the address bare, not showing some earlier board.
      const link = attribute && writeLink(pageAddress(), { ...attribute, ...viewAttributes(workspace) });
      if (board === workspace.board && location.hash === before) history.replaceState(null, "", link ?? pageAddress());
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
  workspace.addEventListener("board", write);
  workspace.element.addEventListener("step", write);
  settings.addEventListener("change", write);
  new MutationObserver(write).observe(workspace.element, { attributeFilter: VIEW_ATTRIBUTES });
}
