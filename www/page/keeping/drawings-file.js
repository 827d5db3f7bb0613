// Saving a puzzle's drawings as a file, and adding those of a file. A browser may erase what a site has stored.

import { h } from "../../shared/dom.js";
import { toError } from "../../shared/faults.js";
import { saveDrawings, savedDrawings } from "../autosave.js";
import { inputFileJob, listJob } from "../judge/jobs.js";
import { settings } from "../settings.js";
import { toast } from "../toast.js";
import { button, download } from "../widgets.js";
import { drawingsToFile, linesToDrawings } from "./file-jobs.js";
import { phrases, words } from "./strings/index.js";

/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace */
export const saveAllButton = (workspace) =>
  button(phrases.saveAll, async () => {
    const { puzzle } = workspace;
    const drawings = [...new Set(savedDrawings(puzzle))];
    download(await drawingsToFile({ puzzle, drawings }), `${puzzle}-drawings.txt`);
  });

/** @param {Workspace} workspace */
export function openSavedButton(workspace) {
  const picker = h("input", { type: "file" });
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const explain = (/** @type {unknown} */ thrown) => words().badFile(toError(thrown, settings.language).message);
    toast(await addDrawings(workspace, file).catch(explain));
    // Or picking the same file again would be no change.
    picker.value = "";
  };
  return button(phrases.openSaved, () => picker.click());
}

/**
 * @param {Workspace} workspace
 * @param {File} file
 * @returns {Promise<string>} what came of it
 */
async function addDrawings(workspace, file) {
  const { lines } = await listJob(await inputFileJob(file));
  const found = await linesToDrawings(lines);
  if (!found) return words().noRoom;
  const own = new Set(savedDrawings(found.puzzle));
  const all = new Set([...own, ...found.drawings]);
  if (!saveDrawings(found.puzzle, [...all])) return words().noRoom;
  workspace.element.switchTo(found.puzzle);
  return all.size > own.size ? words().added(all.size - own.size) : words().nothingNew;
}
