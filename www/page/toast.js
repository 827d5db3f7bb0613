// A passing message, for news that belongs to no panel.

import { h } from "../shared/dom.js";

const SECONDS = 9;

export const toastNode = h("p", { class: "toast", role: "status", onclick: () => toast("") });
let timer = 0;

/** @param {string} message */
export function toast(message) {
  toastNode.textContent = message;
  clearTimeout(timer);
  if (message) timer = window.setTimeout(() => toast(""), SECONDS * 1000);
}
