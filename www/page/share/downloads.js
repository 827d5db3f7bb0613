// The Share dialog's buttons for files, and the progress of the one that was pressed.

import { sizeWarning } from "paint-grid:core";
import { h } from "../../shared/dom.js";
import { toError } from "../../shared/faults.js";
import { toAttributes } from "../../shared/keys.js";
import { withBoardPacked } from "../../shared/link.js";
import { settings } from "../settings.js";
import { live, named, phrases as pagePhrases, text } from "../translate.js";
import { button, download, showDone } from "../widgets.js";
import { FORMATS, pictureFile } from "./exports.js";
import { standaloneFile } from "./snippets.js";
import { phrases, words } from "./strings/index.js";

/**
 * @import { PaintGridElement } from "../../element/public.js"
 * @import { Format } from "./exports.js"
 */

/**
 * @param {PaintGridElement} preview every file is of its scene
 * @param {() => import("../../element/public.js").Scene} sharedScene
 */
export function downloads(preview, sharedScene) {
  let job = new AbortController();
  const progress = named(h("progress"), phrases.exporting);
  const cancel = () => job.abort();
  const working = h("div", { class: "row", hidden: true }, progress, button(pagePhrases.cancel, cancel));
  const problem = h("p", { class: "problem", role: "alert" });
  const onProgress = (/** @type {number} */ share) => progress.setAttribute("value", String(share));

  /** @param {(signal: AbortSignal) => Promise<void>} work */
  async function run(work) {
    cancel();
    job = new AbortController();
    const { signal } = job;
    progress.removeAttribute("value");
    problem.textContent = "";
    working.hidden = false;
    try {
      await work(signal);
    } catch (thrown) {
      if (!signal.aborted) problem.textContent = toError(thrown, settings.language).message;
    }
    if (signal === job.signal) working.hidden = true;
  }

  /** @type {(file: Blob, extension: string) => void} */
  const save = (file, extension) => download(file, `paint-grid-${preview.status.puzzle}.${extension}`);

  /** @type {(format: Format, signal: AbortSignal) => Promise<void>} */
  async function savePicture(format, signal) {
    const file = await pictureFile(preview.scene, format, signal, onProgress);
    signal.throwIfAborted();
    save(file, FORMATS[format].extension);
    if (format === "gif" || format === "svg") problem.textContent = sizeWarning(file.size, settings.language) ?? "";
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
    const file = pictureFile(preview.scene, "png", signal);
    try {
      await navigator.clipboard.write([new ClipboardItem({ "image/png": file })]);
      showDone(copy);
    } catch {
      // A page on plain http has no clipboard, and a browser may refuse it anywhere.
      save(await file, "png");
      problem.textContent = words().notCopied;
    }
  }

  /** @type {(name: keyof ReturnType<typeof words>["files"], work: (signal: AbortSignal) => Promise<void>) => HTMLElement} */
  const tile = (name, work) => {
    const title = text(() => words().files[name][0]);
    const use = text(() => words().files[name][1]);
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
