// The ways that text arrives: pasted, dropped, or picked as a file. It goes to the box that it was
// aimed at, and from anywhere else on the page to the input.

import { h } from "../../shared/dom.js";
import { pastedBlob } from "./text-box.js";

/**
 * @typedef {object} Recipient
 * @property {HTMLElement} node
 * @property {import("./text-box.js").TextBox} box
 * @property {(text: Promise<Blob>) => void} takeText
 * @property {(file: File) => void} takeFile
 */

const OTHER_FIELDS = "input:is([type=number], [type=text]), textarea, dialog *";

/**
 * @param {Recipient} input
 * @param {Recipient} output
 */
export function listenForText(input, output) {
  const recipientAt = (/** @type {EventTarget | null} */ target) =>
    target instanceof Node && output.node.contains(target) ? output : input;

  /** @type {(event: Event, recipient: Recipient, file?: File) => void} */
  const takeFile = (event, recipient, file) => {
    if (!file) return;
    event.preventDefault();
    recipient.takeFile(file);
  };

  /** @param {ClipboardEvent} event */
  function paste(event) {
    // Outside a field, a paste lands on the last text that was clicked, wherever the focus is.
    const target = /** @type {Element} */ (event.composedPath()[0]);
    const isAimedAtOutput = [target, document.activeElement].map(recipientAt).includes(output);
    // Folding a section leaves the focus on its heading, which is no wish to paste there.
    const recipient = isAimedAtOutput && output.node.matches("[open]") ? output : input;
    const pasted = event.clipboardData?.getData("text/plain");
    if (!pasted) return takeFile(event, recipient, event.clipboardData?.files[0]);
    if (target === recipient.box.area) return recipient.box.paste(event, pasted);
    if (target.matches?.(OTHER_FIELDS)) return;
    event.preventDefault();
    recipient.takeText(pastedBlob(pasted));
  }

  document.addEventListener("paste", paste);
  document.addEventListener("drop", (event) =>
    takeFile(event, recipientAt(event.target), event.dataTransfer?.files[0]),
  );
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

/**
 * The browser's file chooser.
 * @param {Recipient} usual gets the file, unless `pickFor` has named another
 */
export function filePicker(usual) {
  let recipient = usual;
  const node = h("input", { type: "file", hidden: true });
  node.onchange = () => {
    const file = node.files?.[0];
    if (file) recipient.takeFile(file);
    recipient = usual;
    // Or picking the same file again, once it is mended, would be no change.
    node.value = "";
  };
  /** @param {Recipient} wanted */
  function pickFor(wanted) {
    recipient = wanted;
    node.click();
  }
  return { node, pickFor };
}
