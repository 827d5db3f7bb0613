// The Share dialog's buttons for files, and the progress of the one that was pressed.

import { h } from "../../shared/dom.js";
import { toAttributes } from "../../shared/keys.js";
import { withBoardPacked } from "../../shared/link.js";
import { latest } from "../../shared/pacing.js";
import { loadTools } from "../common/tools.js";
import { explain, live, named, say, text } from "../common/translate.js";
import { button, download, showDone } from "../common/widgets.js";
import { common } from "../common/words.js";
import { standaloneFile } from "./snippets.js";
import { words } from "./words.js";

/**
 * @import { PaintGridElement } from "../../element/public.js"
 * @import { Format } from "../../tools/pictures.js"
 */

/**
 * @param {PaintGridElement} preview every file is of its scene
 * @param {() => import("../../element/public.js").Scene} sharedScene
 */
export function downloads(preview, sharedScene) {
  const start = latest();
  const progress = named(h("progress"), words.exporting);
  function cancel() {
    start();
    working.hidden = true;
  }
  const working = h("div", { class: "row", hidden: true }, progress, button(common.cancel, cancel));
  const problem = h("p", { class: "problem", role: "alert" });
  const onProgress = (/** @type {number} */ share) => progress.setAttribute("value", String(share));

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async function run(work) {
    const signal = start();
    progress.removeAttribute("value");
    problem.textContent = "";
    working.hidden = false;
    try {
      await work(signal);
    } catch (thrown) {
      if (!signal.aborted) problem.textContent = explain(thrown);
    }
    if (!signal.aborted) working.hidden = true;
  }

  /** @type {(file: Blob, extension: string) => void} */
  const save = (file, extension) => download(file, `paint-grid-${preview.status.puzzle}.${extension}`);

  /** @type {(format: Format, signal: AbortSignal) => Promise<{ file: Blob, warning?: string }>} */
  async function draw(format, signal) {
    const { scene } = preview;
    return (await loadTools()).pictureFile({ scene, format, signal }, onProgress);
  }

  /** @type {(format: Format, signal: AbortSignal) => Promise<void>} */
  async function savePicture(format, signal) {
    const { file, warning = "" } = await draw(format, signal);
    signal.throwIfAborted();
    save(file, format.slice(-3).toLowerCase());
    problem.textContent = warning;
  }

  /** @param {AbortSignal} signal */
  async function saveHtml(signal) {
    const attributes = await withBoardPacked(toAttributes(sharedScene()), Infinity);
    signal.throwIfAborted();
    save(standaloneFile({ ...attributes }), "html");
  }

  /** @param {AbortSignal} signal */
  async function copyImage(signal) {
    // Safari only takes a picture that is promised during the click itself.
    const file = draw("png", signal).then(({ file }) => file);
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": file })]);
      showDone(copy);
    } catch {
      // A page on plain http has no clipboard, and a browser may refuse it anywhere.
      save(await file, "png");
      problem.textContent = say(words.notCopied);
    }
  }

  /** @type {(name: keyof typeof words.files, work: (signal: AbortSignal) => Promise<void>) => HTMLElement} */
  const tile = (name, work) => {
    const [title, use] = words.files[name].map((phrase) => text(phrase));
    return h(
      "button",
      { class: "outlined", onclick: () => run(work) },
      h("strong", {}, title),
      " ",
      h("small", {}, use),
    );
  };
  const picture = (/** @type {Format} */ format) => tile(format, (signal) => savePicture(format, signal));
  const copy = tile("copy", copyImage);
  const tiles = [picture("gif"), picture("svg"), picture("png"), tile("html", saveHtml)];
  tiles.push(picture("filmstripPng"), picture("filmstripSvg"), copy);

  const reset = live(() => {
    cancel();
    problem.textContent = "";
  });
  return { node: h("div", { class: "stack" }, h("div", { class: "downloads" }, ...tiles), working, problem), reset };
}
