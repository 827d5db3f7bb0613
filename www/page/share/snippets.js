// HTML for others to paste. It is built as DOM and then serialised, so values stay text.

import { standIn } from "../../shared/board-picture.js";
import { h } from "../../shared/dom.js";

/** @import { Attributes } from "../../shared/keys.js" */

/** The element's default height, stated in the snippet so that text does not jump when the script loads. */
const HEIGHT = 520;
/** A board by itself takes its height from its width. */
const BOARD_WIDTH = 320;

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

/** @param {Element} element in Markdown, a blank line in one of its values would end the tag */
const html = (element) =>
  element.outerHTML
    .replace(/ (autofocus|autoplay|loop|defer|data-pjax|allowfullscreen)=""/g, " $1")
    .replace(/\r\n?|\n/g, "&#10;");

/**
 * @param {Record<string, string>} attributes
 * @param {string} [content] as HTML
 */
function tag(attributes, content = "") {
  // In a document with no window, the tag is not upgraded and solves nothing.
  const element = document.implementation.createHTMLDocument().createElement("paint-grid");
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return html(element).replace(/<\/paint-grid>$/, (end) => content + end);
}

/**
 * @param {string} src the script's address
 * @param {string} board
 * @param {Attributes} attributes
 * @param {string | false | undefined} address the same scene on the page, if readers can reach that
 */
export function elementSnippet(src, board, { theme: _leftToHost, ...attributes }, address) {
  const isOnlyBoard = attributes.controls === "none" && /^board( rulers)?$/.test(attributes.show ?? "");
  const style = `display:block;${isOnlyBoard ? `max-width:${BOARD_WIDTH}px` : `height:${HEIGHT}px`}`;
  // A theme that swaps pages without loading them runs only the scripts that are marked for it.
  const script = h("script", { src, defer: true, "data-pjax": true });
  const label = address ? html(h("a", { href: address }, "Paint Grid")) : undefined;
  return `${html(script)}\n${tag({ ...attributes, style }, standIn(board, THEME_COLORS.light, label))}`;
}

/** @param {string} src it is not loaded lazily, or it would print blank until the reader had scrolled to it */
export function iframeSnippet(src) {
  const size = { width: "100%", height: HEIGHT, style: "border:0" };
  return html(h("iframe", { src, title: "Paint Grid", ...size, allowfullscreen: true }));
}

export const scriptFile = () => new Blob([PaintGrid.script()], { type: "text/javascript" });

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
${tag({ ...attributes, autofocus: "", style: "display:block;height:100dvh" })}
<script>${PaintGrid.script()}</script>
`;
  return new Blob([page], { type: "text/html" });
}
