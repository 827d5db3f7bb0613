// The ways that text arrives: pasted anywhere, dropped anywhere, or picked as a file.

import { checkLength } from "paint-grid:core";
import { h } from "../shared/dom.js";
import { JudgeText } from "./judge-text.js";

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
async function readFile(file) {
  checkLength(file.size);
  // Unlike `file.text()`, a FileReader heeds a UTF-16 byte-order mark.
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * The whole text after a paste, or undefined if the paste is the browser's to handle.
 * @param {Element} target
 * @param {string} pasted
 * @param {HTMLTextAreaElement} area
 */
function textAfterPaste(target, pasted, area) {
  if (target !== area) return target.matches?.("input[type=number], textarea, dialog *") ? undefined : pasted;
  const { value, selectionStart, selectionEnd, readOnly } = area;
  if (readOnly || selectionEnd - selectionStart === value.length) return pasted;
  return JudgeText.isLong(pasted) ? value.slice(0, selectionStart) + pasted + value.slice(selectionEnd) : undefined;
}

/**
 * @param {HTMLTextAreaElement} area where the text is edited
 * @param {(obtain: () => Promise<string>) => void} take
 * @returns {HTMLInputElement} the file picker, which is hidden
 */
export function listenForText(area, take) {
  /** @type {(event: Event, file?: File) => void} */
  const takeFile = (event, file) => {
    if (!file) return;
    event.preventDefault();
    take(() => readFile(file));
  };
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  document.addEventListener("drop", (event) => takeFile(event, event.dataTransfer?.files[0]));
  document.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted) return takeFile(event, event.clipboardData?.files[0]);
    const text = textAfterPaste(/** @type {Element} */ (event.composedPath()[0]), pasted, area);
    if (text === undefined) return;
    event.preventDefault();
    take(async () => text);
  });
  const picker = h("input", { type: "file", hidden: true });
  picker.onchange = (event) => {
    takeFile(event, picker.files?.[0]);
    // Or picking the same file again, once it is mended, would be no change.
    picker.value = "";
  };
  return picker;
}
