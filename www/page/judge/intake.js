// Text that is pasted or dropped goes to the box that it was aimed at, and otherwise to the input.

/**
 * @typedef {object} Recipient
 * @property {HTMLElement} node
 * @property {import("./text-box.js").TextBox} box
 * @property {(source: string | File) => void} take
 */

const OTHER_FIELDS = "input:is([type=number], [type=text]), textarea, dialog *";

/** @type {(input: Recipient, output: Recipient) => void} */
export function listenForText(input, output) {
  const isOnOutput = (/** @type {EventTarget | null} */ target) =>
    target instanceof Node && output.node.contains(target);

  /** @type {(event: Event, recipient: Recipient, source?: string | File) => void} */
  function hand(event, recipient, source) {
    if (!source) return;
    event.preventDefault();
    recipient.take(source);
  }

  document.addEventListener("paste", (event) => {
    // Outside a field, a paste lands on the last text that was clicked, wherever the focus is.
    const target = /** @type {Element} */ (event.composedPath()[0]);
    // Folding a section leaves the focus on its heading, which is no wish to paste there.
    const isForOutput = [target, document.activeElement].some(isOnOutput) && output.node.matches("[open]");
    const recipient = isForOutput ? output : input;
    // A byte-order mark goes, as the reader does not count it when it gives a place.
    const pasted = event.clipboardData?.getData("text/plain").replace(/^\ufeff/, "");
    if (!pasted) hand(event, recipient, event.clipboardData?.files[0]);
    else if (target === recipient.box.area) recipient.box.paste(event, pasted);
    else if (!target.matches?.(OTHER_FIELDS)) hand(event, recipient, pasted);
  });
  document.addEventListener("drop", (event) =>
    hand(event, isOnOutput(event.target) ? output : input, event.dataTransfer?.files[0]),
  );
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}
