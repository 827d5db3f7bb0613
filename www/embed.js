// embed.html: the keys of its address become the attributes of one element.

import { readLink } from "./page/link.js";

function show() {
  const element = document.createElement("paint-grid");
  for (const [name, value] of Object.entries({ board: "", ...readLink(location.hash) }))
    element.setAttribute(name, value);
  document.documentElement.lang = element.lang || navigator.language;
  // Opened by itself, it takes a clicker at once. In an iframe, it must not steal the focus.
  element.autofocus = window === top;
  document.body.replaceChildren(element);
}

addEventListener("hashchange", show);
show();
