// The Share dialog: a preview, and beside it a link, two snippets and files, which all give what it shows.

import { h } from "../../shared/dom.js";
import { toAttributes } from "../../shared/keys.js";
import { LONGEST_LINK, withBoardPacked, writeLink } from "../../shared/link.js";
import { latest } from "../../shared/pacing.js";
import { settings } from "../common/settings.js";
import { named, text } from "../common/translate.js";
import { button, closeButton, copyButton, download } from "../common/widgets.js";
import { common } from "../common/words.js";
import { pageAddress, pageAttributes } from "../keeping/address.js";
import { choices } from "./choices.js";
import { downloads } from "./downloads.js";
import { Draft } from "./draft.js";
import { elementSnippet, iframeSnippet, isPublic, scriptFile } from "./snippets.js";
import { words } from "./words.js";

/**
 * @import { PaintGridElement, Scene } from "../../element/public.js"
 * @import { Phrase } from "../../shared/language.js"
 */

/**
 * A text to copy, which is left out while there is none.
 * @param {Phrase} label
 * @param {number} rows
 */
function copyable(label, rows) {
  const area = named(h("textarea", { rows, readonly: true, spellcheck: "false", onfocus: () => area.select() }), label);
  const copy = copyButton(common.copy, () => area.value);
  const node = h("div", { class: "copyable" }, h("div", { class: "heading" }, h("h3", {}, text(label)), copy), area);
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
 * The page's scene, as a reader should first meet it.
 * @param {PaintGridElement} element
 * @returns {Scene}
 */
function openingScene({ scene, steps }) {
  return {
    ...scene,
    mode: scene.mode === "draw" ? "watch" : scene.mode,
    // A figure that opens on its last step is hardly what anyone means.
    step: scene.step === steps ? 0 : scene.step,
    lang: settings.language,
    theme: settings.theme,
  };
}

/** @param {PaintGridElement} element */
export function shareButton(element) {
  const isReachable = isPublic(new URL(location.href));
  const preview = h("paint-grid");
  const stage = h("div", { class: "preview" });
  const link = copyable(words.link, 1);
  const snippet = copyable(words.snippet, 4);
  const iframe = copyable(words.iframe, 2);
  const tooLarge = h("p", { class: "note" }, text(words.tooLarge, { limit: LONGEST_LINK }));
  const saveScript = button(words.saveScript, () => download(scriptFile(), "paint-grid.js"));
  const local = h("div", { class: "note stack" }, h("p", {}, text(words.local)), saveScript);
  /** One that plays by itself does so from the start, wherever the preview has got to. */
  const sharedScene = () => ({ ...preview.scene, ...(preview.autoplay && { step: 0 }) });
  const files = downloads(preview, sharedScene);
  const startShowing = latest();
  const draft = new Draft();

  async function show() {
    const signal = startShowing();
    const scene = sharedScene();
    const attributes = await withBoardPacked(toAttributes(scene));
    if (signal.aborted || !dialog.open) return;
    const beside = (/** @type {string} */ name) => new URL(name, pageAddress()).href;
    const { board: _board, ...view } = pageAttributes({ ...scene, mode: element.mode });
    const { controls: _controls, ...onPage } = { ...attributes, ...view };
    const address = attributes && writeLink(pageAddress(), onPage);
    const embed = attributes && writeLink(beside("embed.html"), attributes);
    link.show(isReachable && address);
    iframe.show(isReachable && embed && iframeSnippet(embed));
    snippet.show(
      attributes &&
        elementSnippet(
          isReachable ? beside("paint-grid.js") : "paint-grid.js",
          scene.board,
          attributes,
          isReachable && address,
        ),
    );
    local.hidden = isReachable || !attributes;
    tooLarge.hidden = !!address;
  }
  preview.addEventListener("scene", () => {
    draft.note(preview.scene);
    show();
  });

  function release() {
    if (dialog.open) return;
    files.reset();
    preview.pause();
    preview.remove();
  }

  /**
   * A press on the backdrop is a press on the dialog, outside its box.
   * @param {PointerEvent} event
   */
  function closeIfOutside({ target, clientX, clientY }) {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    if (target === dialog && (clientX < left || clientX > right || clientY < top || clientY > bottom)) dialog.close();
  }

  const ways = h("div", { class: "stack" }, files.node, tooLarge, link.node, local, snippet.node, iframe.node);
  const dialog = h(
    "dialog",
    { "aria-labelledby": "share-title", onclose: release, onpointerdown: closeIfOutside },
    h(
      "div",
      { class: "heading" },
      h("h2", { id: "share-title" }, text(words.title)),
      closeButton(() => dialog.close()),
    ),
    h("div", { class: "share" }, h("div", { class: "stack" }, stage, ...choices(preview)), ways),
  );
  document.body.append(dialog);

  function open() {
    element.pause();
    dialog.showModal();
    preview.scene = draft.applyTo(openingScene(element));
    stage.append(preview);
    show();
  }
  return h("button", { onclick: open }, text(words.title));
}
