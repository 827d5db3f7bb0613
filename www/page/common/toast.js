// A passing message, for news that belongs to no panel.

import { h } from "../../shared/dom.js";
import { explain } from "./translate.js";

const SECONDS = 9;

export const toastNode = h("p", { class: "toast", role: "status" });
// It clears before its button acts, which may bring news of its own.
toastNode.addEventListener("click", () => toast(""), { capture: true });
let timer = 0;
/** @type {unknown} */
let offered;

/** @param {() => unknown} onclick whether the message on show has a button that does this */
export const isOffering = (onclick) => offered === onclick;

/**
 * @param {string} message
 * @param {{ label: string, onclick: () => unknown }} [offer] a button beside it
 */
export function toast(message, offer) {
  toastNode.textContent = message;
  offered = offer?.onclick;
  if (offer) toastNode.append(h("button", { onclick: offer.onclick }, offer.label));
  clearTimeout(timer);
  if (message) timer = window.setTimeout(() => toast(""), SECONDS * 1000);
}

/** @param {unknown} thrown */
export const complain = (thrown) => toast(explain(thrown));
