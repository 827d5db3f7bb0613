// The Share dialog's download buttons, and the progress of the one that was pressed.

import { h } from "../element/dom.js";
import { toError } from "../element/engine.js";
import { animationFile, stillFile } from "./exports.js";
import { settings } from "./settings.js";
import { named, phrases, text } from "./translate.js";
import { button, download } from "./widgets.js";

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {() => Promise<Blob>} standalone makes the single HTML file
 */
export function downloads(workspace, standalone) {
  let job = new AbortController();
  const progress = named(h("progress"), phrases.share.exporting);
  const cancel = () => job.abort();
  const working = h("div", { class: "row", hidden: true }, progress, button(phrases.cancel, cancel));
  const problem = h("p", { class: "problem", role: "alert" });

  /** @param {"gif" | "svg" | "png" | "html"} format */
  async function start(format) {
    cancel();
    job = new AbortController();
    const { signal } = job;
    const onProgress = (/** @type {number} */ share) => progress.setAttribute("value", String(share));
    progress.removeAttribute("value");
    [problem.textContent, working.hidden] = ["", false];
    try {
      const make =
        format === "html"
          ? standalone
          : () => (format === "png" ? stillFile(workspace) : animationFile(workspace, format, signal, onProgress));
      const file = await make();
      signal.throwIfAborted();
      download(file, `paint-grid-${workspace.puzzle}.${format}`);
    } catch (thrown) {
      if (!signal.aborted) problem.textContent = toError(thrown, settings.language).message;
    }
    if (signal === job.signal) working.hidden = true;
  }

  const buttons = /** @type {const} */ (["gif", "svg", "png", "html"]).map((format) => {
    const label = [h("strong", {}, format.toUpperCase()), h("small", {}, text(phrases.share.formats[format]))];
    return h("button", { class: "outlined", onclick: () => start(format) }, ...label);
  });
  const node = h("div", { class: "stack" }, h("div", { class: "downloads" }, ...buttons), working, problem);
  return {
    node,
    reset() {
      cancel();
      problem.textContent = "";
    },
  };
}
