// The figure itself, for readers to play: a link, two snippets and a file.

import { h } from "../../shared/dom.js";
import { toAttributes } from "../../shared/keys.js";
import { LONGEST_LINK, withBoardPacked, writeLink } from "../../shared/link.js";
import { named, text } from "../common/translate.js";
import { button, copyButton, download } from "../common/widgets.js";
import { common } from "../common/words.js";
import { pageAddress, pageAttributes } from "../keeping/address.js";
import { toggle } from "./choices.js";
import { elementSnippet, iframeSnippet, isPublic, scriptFile, standaloneFile } from "./snippets.js";
import { words } from "./words.js";

/** @import { PaintGridElement } from "../../element/public.js" */

/**
 * A text to copy, which is left out while there is none.
 * @param {import("../../shared/language.js").Phrase} label
 * @param {number} rows
 */
function copyable(label, rows) {
  const area = named(h("textarea", { rows, readonly: true, spellcheck: "false", onfocus: () => area.select() }), label);
  const copy = copyButton(common.copy, () => area.value);
  const node = h(
    "div",
    { class: "copyable" },
    h("div", { class: "row heading" }, h("span", {}, text(label)), copy),
    area,
  );
  return {
    node,
    /** @param {string | false | undefined} value */
    show(value) {
      area.value = value || "";
      node.hidden = !value;
    },
  };
}

/**
 * It starts from the beginning if it plays by itself, or if its reader would find nothing left to play.
 * @param {PaintGridElement} figure
 */
function openingScene({ scene, steps }) {
  const isPlayedOut = scene.step === steps && scene.controls !== "none";
  return { ...scene, step: scene.autoplay || isPlayedOut ? 0 : scene.step };
}

/**
 * @param {PaintGridElement} figure
 * @param {PaintGridElement} element the page's own
 */
export function liveFigure(figure, element) {
  const isReachable = isPublic(new URL(location.href));
  const beside = (/** @type {string} */ name) => new URL(name, pageAddress()).href;
  const link = copyable(words.link, 1);
  const snippet = copyable(words.snippet, 4);
  const iframe = copyable(words.iframe, 2);
  const tooLarge = h("p", { class: "note" }, text(words.tooLarge, { limit: LONGEST_LINK }));
  const saveScript = button(words.saveScript, () => download(scriptFile(), "paint-grid.js"));
  const local = h("div", { class: "note stack" }, h("p", {}, text(words.local)), saveScript);

  function show() {
    const scene = openingScene(figure);
    const attributes = withBoardPacked(toAttributes(scene));
    const mode = element.mode === "draw" && scene.mode === "watch" ? "draw" : scene.mode;
    const { board: _board, ...view } = pageAttributes({ ...scene, mode });
    const { controls: _controls, ...onPage } = { ...attributes, ...view };
    const address = attributes && writeLink(pageAddress(), onPage);
    const embed = attributes && writeLink(beside("embed.html"), attributes);
    const script = isReachable ? beside("paint-grid.js") : "paint-grid.js";
    link.show(isReachable && address);
    iframe.show(isReachable && embed && iframeSnippet(embed));
    snippet.show(attributes && elementSnippet(script, scene.board, attributes, isReachable && address));
    local.hidden = isReachable || !attributes;
    tooLarge.hidden = !!address;
  }

  function saveHtml() {
    const attributes = withBoardPacked(toAttributes(openingScene(figure)), Infinity);
    download(standaloneFile({ ...attributes }), `paint-grid-${figure.status.puzzle}.html`);
  }

  const canPlay = () => figure.mode !== "try";
  /** @param {"autoplay" | "loop"} key */
  function playSwitch(key) {
    const keys = (/** @type {boolean} */ isOn) => ({ [key]: isOn });
    return toggle(figure, key, () => figure[key], keys, canPlay);
  }
  const playing = [playSwitch("autoplay"), playSwitch("loop")];
  playing[0].addEventListener("change", () => figure.autoplay || figure.pause());
  const ways = [tooLarge, link.node, local, snippet.node, iframe.node, button(words.saveHtml, saveHtml)];
  return { node: h("div", { class: "stack" }, h("div", { class: "row" }, ...playing), ...ways), show };
}
