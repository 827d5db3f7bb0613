// Saving a puzzle's drawings as a file, and adding those of a file. A browser may erase what a site has stored.

import { complain, toast } from "../common/toast.js";
import { loadTools } from "../common/tools.js";
import { explain, say } from "../common/translate.js";
import { button, download, filePicker } from "../common/widgets.js";
import { saveDrawings, savedDrawings } from "./autosave.js";
import { StoredBoard, textOf } from "./stored-board.js";
import { words } from "./words.js";

/** @import { Workspace } from "./workspace.js" */

/** More characters than any browser stores for a site. */
const MOST_STORED = 6_000_000;

/** @param {Workspace} workspace */
async function saveAll({ puzzle }) {
  const boards = [...new Set(savedDrawings(puzzle))].map(textOf);
  download(new Blob([await (await loadTools()).judgeInput(boards)]), `${puzzle}-drawings.txt`);
}

/**
 * @param {Workspace} workspace
 * @param {File} file
 * @returns {Promise<string>} what came of it
 */
async function addDrawings(workspace, file) {
  const tools = await loadTools();
  const lines = await tools.listCases(await tools.readFile(file));
  const puzzle = /^[XO]/.test(lines) ? "flood" : "painter";
  const drawings = savedDrawings(puzzle);
  const own = new Set(drawings.map(textOf));
  const fresh = [...new Set(lines.trimEnd().split("\n"))].filter((text) => !own.has(text));
  let length = 0;
  for (const text of fresh) {
    const { stored } = new StoredBoard(text);
    length += stored?.length ?? Infinity;
    if (!stored || length > MOST_STORED) return say(words.noRoom);
    drawings.push(stored);
  }
  if (!saveDrawings(puzzle, drawings)) return say(words.noRoom);
  workspace.element.switchTo(puzzle);
  return say(fresh.length > 0 ? words.added : words.nothingNew, { count: fresh.length });
}

/** @param {Workspace} workspace */
export function fileButtons(workspace) {
  const refuse = (/** @type {unknown} */ thrown) => say(words.badFile, { reason: explain(thrown) });
  const picker = filePicker((file) => addDrawings(workspace, file).catch(refuse).then(toast));
  return [
    button(words.saveAll, () => saveAll(workspace).catch(complain)),
    button(words.openSaved, () => picker.click()),
  ];
}
