// embed.html: the keys of its address become the attributes of one element.

import { readLink } from "./shared/link.js";

function show() {
  const element = document.createElement("paint-grid");
  const attributes = { board: "", ...readLink(location.hash) };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  document.documentElement.lang = attributes.lang || navigator.language;
  // Opened by itself, it takes a clicker at once. In an iframe, it must not steal the focus.
  element.autofocus = window === top;
  document.body.replaceChildren(element);
}

addEventListener("hashchange", show);
show();
