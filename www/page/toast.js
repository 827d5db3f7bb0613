// A passing message, for news that belongs to no panel.

import { h } from "../shared/dom.js";

const SECONDS = 9;

export const toastNode = h("p", { class: "toast", role: "status" });
// It clears before its button acts, which may bring news of its own.
toastNode.addEventListener("click", () => toast(""), { capture: true });
let timer = 0;

/**
 * @param {string} message
 * @param {{ label: string, onclick: () => unknown }} [offer] a button beside it
 */
export function toast(message, offer) {
  toastNode.textContent = message;
  if (offer) toastNode.append(h("button", { onclick: offer.onclick }, offer.label));
  clearTimeout(timer);
  if (message) timer = window.setTimeout(() => toast(""), SECONDS * 1000);
}
