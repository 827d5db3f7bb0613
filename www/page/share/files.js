// A picture file. It is made as soon as it is chosen, so that what is on show is the very file that is saved.

import { h } from "../../shared/dom.js";
import { faults } from "../../shared/faults.js";
import { latest, pause } from "../../shared/pacing.js";
import { loadTools } from "../common/tools.js";
import { explain, named, say } from "../common/translate.js";
import { button, copyButton, download } from "../common/widgets.js";
import { words } from "./words.js";

/** @import { Order, Result } from "../../tools/pictures.js" */

/** Nothing is drawn while the author is still typing. */
const SETTLING_MILLISECONDS = 200;

/** @param {HTMLElement} svgSwitch */
export function pictureFiles(svgSwitch) {
  const start = latest();
  /** @type {Result | undefined} */
  let result;
  let ordered = "";
  const pictures = h("div", { class: "pictures", tabindex: 0, role: "group" });
  const progress = named(h("progress"), words.exporting);
  const problem = h("p", { class: "problem", role: "alert" });
  const save = h("button", { class: "primary", onclick: () => result && download(result.file, result.file.name) });
  const copy = copyButton(words.copyImage, () => result?.file ?? "");

  /** @type {(made?: Result, message?: string) => void} with neither, one is on its way */
  function show(made, message = "") {
    result = made;
    const extension = made?.file.name.slice(-3).toUpperCase() ?? "";
    save.textContent = made ? say(words.save, { extension, size: Math.ceil(made.file.size / 1000) }) : say(words.wait);
    save.disabled = !made;
    copy.hidden = made?.file.type !== "image/png";
    problem.textContent = message;
    progress.hidden = !!made || !!message;
    progress.removeAttribute("value");
    // The last pictures stay, faded, until there are new ones.
    if (!progress.hidden) return;
    for (const image of pictures.querySelectorAll("img")) URL.revokeObjectURL(image.src);
    const images = made?.pictures.map((file) => h("img", { src: URL.createObjectURL(file), alt: file.name }));
    pictures.replaceChildren(...(images ?? []));
  }

  /** @param {Omit<Order, "signal">} [order] with none, it only stops */
  async function make(order) {
    // The board does not change while Share is open, and may be huge.
    const wanted = JSON.stringify({ ...order, status: null, scene: { ...order?.scene, board: "" } });
    if (wanted === ordered) return;
    ordered = wanted;
    const signal = start();
    show();
    if (!order) return pictures.replaceChildren();
    try {
      const [tools] = await Promise.all([loadTools(), pause(SETTLING_MILLISECONDS)]);
      signal.throwIfAborted();
      const made = await tools.pictureFile({ ...order, signal }, (share) => progress.setAttribute("value", `${share}`));
      if (!signal.aborted) show(made, made.warning);
    } catch (thrown) {
      if (signal.aborted) return;
      show(undefined, explain(thrown));
      if (thrown !== faults.offline) return;
      ordered = "";
      const retry = button(words.again, () => make(order));
      problem.append(" ", retry);
    }
  }

  const actions = h("div", { class: "row actions" }, save, copy, progress, svgSwitch);
  return { node: h("div", { class: "stack files" }, named(pictures, words.file), problem, actions), make };
}
