// HTML for others to paste. It is built as DOM and then serialised, so values stay text.

import script from "paint-grid:script";
import { h } from "../element/dom.js";

/** @import { Attributes } from "./link.js" */

/** The element's default height, stated in the snippet so that text does not jump when the script loads. */
const HEIGHT = 520;

/**
 * Whether people elsewhere could open an address: not a file, this machine, or a private network.
 * @param {URL} address
 */
export function isPublic({ protocol, hostname }) {
  const privateName = /^[^.]*$|\.(localhost|local|lan|internal|home\.arpa)\.?$/;
  const privateNumber = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;
  const isPublicIpv6 = /^\[[23]\w{3}:/.test(hostname);
  return protocol.startsWith("http") && (isPublicIpv6 || !(privateName.test(hostname) || privateNumber.test(hostname)));
}

/** @param {Element} element */
const html = (element) => element.outerHTML.replace(/ (autofocus|autoplay|loop|defer|allowfullscreen)=""/g, " $1");

/**
 * @param {Attributes} attributes
 * @param {string} height
 */
function tag(attributes, height) {
  // In a document with no window, the tag is not upgraded and solves nothing.
  const element = document.implementation.createHTMLDocument().createElement("paint-grid");
  for (const [name, value] of Object.entries({ ...attributes, style: `display:block;height:${height}` }))
    element.setAttribute(name, value);
  return html(element);
}

/**
 * @param {string} src the script's address
 * @param {Attributes} attributes
 */
export const elementSnippet = (src, attributes) =>
  `${html(h("script", { src, defer: true }))}\n${tag(attributes, `${HEIGHT}px`)}`;

/** @param {string} src */
export const iframeSnippet = (src) =>
  html(
    h("iframe", {
      src,
      title: "Paint Grid",
      width: "100%",
      height: HEIGHT,
      style: "border:0",
      loading: "lazy",
      allowfullscreen: true,
    }),
  );

export const scriptFile = () => new Blob([script], { type: "text/javascript" });

/**
 * A page with everything inside it.
 * @param {Attributes} attributes
 */
export function standaloneFile(attributes) {
  const page = `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Paint Grid</title>
<link rel="icon" href="data:,">
<body style="margin:0">
${tag({ ...attributes, autofocus: "" }, "100dvh")}
<script>${script}</script>
`;
  return new Blob([page], { type: "text/html" });
}
