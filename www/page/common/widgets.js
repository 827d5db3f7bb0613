// Small parts that several panels use.

import { boardPicture } from "../../shared/board-picture.js";
import { h, iconButton } from "../../shared/dom.js";
import { settings } from "./settings.js";
import { complain, toast } from "./toast.js";
import { named, say, text } from "./translate.js";
import { common } from "./words.js";

/** @import { Phrase } from "../../shared/language.js" */

/**
 * @param {Phrase} label
 * @param {() => unknown} onclick
 */
export const button = (label, onclick) => h("button", { type: "button", class: "outlined", onclick }, text(label));

/**
 * @param {Phrase} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { class: "field" }, h("small", {}, text(label)), control);

/** @param {() => void} onclick */
export const closeButton = (onclick) => named(iconButton("M6 6l12 12M18 6 6 18", onclick), common.close);

/**
 * Buttons of which one is pressed.
 * @template {string} Value
 * @param {readonly Value[]} values
 * @param {(value: Value) => (Node | string)[]} content
 * @param {(value: Value) => void} onPick
 */
export function segments(values, content, onPick) {
  const buttons = values.map((value) => h("button", { value, onclick: () => onPick(value) }, ...content(value)));
  return {
    node: h("div", { class: "segments", role: "group" }, ...buttons),
    /** @param {string | null} pressed */
    show(pressed) {
      for (const button of buttons) button.ariaPressed = String(button.value === pressed);
    },
  };
}

/** @param {string} board */
export function thumbnail(board) {
  const node = h("span", { class: "thumbnail" });
  node.innerHTML = boardPicture(board, THEME_COLORS[settings.theme]);
  return node;
}

/** @type {WeakMap<HTMLElement, number>} */
const doneTimers = new WeakMap();

/**
 * Copies a text or a picture, and says so on its button. If the browser refuses, it is saved as a file.
 * @param {string | File | Promise<string>} content Safari only takes a promise that is made during the click
 * @param {HTMLElement} button
 */
export async function copy(content, button) {
  const { type, name } = content instanceof File ? content : { type: "text/plain", name: "paint-grid.txt" };
  const file = Promise.resolve(content).then((part) => new Blob([part], { type }));
  try {
    // Firefox has `ClipboardItem` only from version 127.
    if (typeof content === "string") await navigator.clipboard.writeText(content);
    else await navigator.clipboard.write([new ClipboardItem({ [type]: file })]);
    button.dataset.done = say(common.copied);
    clearTimeout(doneTimers.get(button));
    const timer = window.setTimeout(() => delete button.dataset.done, 1500);
    doneTimers.set(button, timer);
  } catch {
    // A page on plain http has no clipboard, and a browser may refuse it anywhere.
    download(await file, name);
    toast(say(common.notCopied));
  }
}

/** @type {(label: Phrase, content: () => string | File | Promise<string>) => HTMLButtonElement} */
export function copyButton(label, content) {
  const node = button(label, () => copy(content(), node).catch(complain));
  return node;
}

/**
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * A click on it opens the browser's file chooser.
 * @param {(file: File) => unknown} onPick
 */
export function filePicker(onPick) {
  const node = h("input", { type: "file", hidden: true });
  node.onchange = () => {
    if (node.files?.[0]) onPick(node.files[0]);
    // Or picking the same file again, once it is mended, would be no change.
    node.value = "";
  };
  return node;
}

/** @type {(figure: import("../../element/public.js").PaintGridElement, show: () => void) => void} */
export function follow(figure, show) {
  for (const type of ["scene", "status"]) figure.addEventListener(type, show);
}
