// The Share dialog, which asks three questions: what, in what shape, and as what.

import { h } from "../../shared/dom.js";
import { pause } from "../../shared/pacing.js";
import { reducedMotion } from "../../shared/preferences.js";
import { settings } from "../common/settings.js";
import { readSession, writeSession } from "../common/storage.js";
import { toastNode } from "../common/toast.js";
import { text } from "../common/translate.js";
import { closeButton, follow, segments } from "../common/widgets.js";
import { captionField, chapterButtons, isShown, switches } from "./choices.js";
import { Draft } from "./draft.js";
import { pictureFiles } from "./files.js";
import { liveFigure } from "./live.js";
import { words } from "./words.js";

/** @import { PaintGridElement } from "../../element/public.js" */

const OUTPUT_KEY = "paint-grid:share-as";

/** @param {PaintGridElement} element */
export function shareButton(element) {
  const figure = h("paint-grid");
  const stage = h("div", { class: "preview" });
  const draft = new Draft();
  const output = { shape: "wide", kind: reducedMotion.matches ? "step" : "animation", isSvg: false };
  Object.assign(output, readSession(OUTPUT_KEY));

  /** @param {Partial<typeof output>} choice */
  function choose(choice) {
    writeSession(OUTPUT_KEY, Object.assign(output, choice));
    show();
  }
  /** @type {(key: "shape" | "kind") => ReturnType<typeof segments>} */
  const options = (key) =>
    segments(
      Object.keys(words[key]),
      (value) => [text(Reflect.get(words[key], value))],
      (value) => choose({ [key]: value }),
    );
  const [shapes, kinds] = [options("shape"), options("kind")];
  const svg = h("input", { type: "checkbox", onchange: () => choose({ isSvg: svg.checked }) });
  const files = pictureFiles(h("label", { class: "row switch" }, svg, "SVG"));
  const live = liveFigure(figure, element);
  const questionNote = h("p", { class: "note" }, text(words.isQuestion));

  function show() {
    const { scene, status } = figure;
    const isLive = output.kind === "live";
    const isQuestion = !isShown(figure, "answer") && scene.controls === "none" && !scene.autoplay;
    const kind = /** @type {import("../../tools/pictures.js").Kind} */ (isQuestion ? "step" : output.kind);
    shapes.show(isLive ? null : output.shape);
    kinds.show(isLive ? "live" : kind);
    svg.checked = output.isSvg;
    shapes.node.inert = isLive;
    live.node.hidden = !isLive;
    files.node.hidden = isLive;
    questionNote.hidden = isLive || !isQuestion;
    if (isLive && dialog.open) live.show();
    // Only one kind of file changes as the figure steps.
    const pictured = { ...scene, theme: settings.theme, step: kind === "step" ? scene.step : 0 };
    const isWanted = dialog.open && !isLive && status.rows > 0;
    files.make(isWanted ? { ...output, kind, status, scene: pictured } : undefined);
  }
  follow(figure, show);
  figure.addEventListener("scene", () => draft.note(figure.scene));

  async function open() {
    element.pause();
    dialog.showModal();
    // A message must not be left behind the dialog.
    dialog.append(toastNode);
    // The press is answered first, since a second figure takes as long again to start.
    await new Promise(requestAnimationFrame).then(() => pause());
    if (!dialog.open) return;
    const mode = element.mode === "try" ? "try" : "watch";
    const theme = settings.chosen.theme ?? "auto";
    figure.scene = draft.applyTo({ ...element.scene, mode, lang: settings.language, theme });
    stage.append(figure);
    show();
  }

  function release() {
    if (dialog.open) return;
    document.body.append(toastNode);
    files.make();
    figure.pause();
    figure.remove();
  }

  const [what, whatShape, asWhat] = words.questions.map((phrase) => h("h3", {}, text(phrase)));
  const title = h("h2", { id: "share-title" }, text(words.title));
  const close = closeButton(() => dialog.close());
  const content = h(
    "div",
    { class: "stack" },
    what,
    chapterButtons(figure),
    stage,
    switches(figure),
    captionField(figure),
  );
  const form = h("div", { class: "stack" }, whatShape, shapes.node, asWhat, kinds.node, questionNote);
  form.append(files.node, live.node);
  // The dialog's content fills it, so a press on the dialog itself is on its backdrop.
  const closeIfOutside = (/** @type {Event} */ { target }) => target === dialog && dialog.close();
  const dialog = h(
    "dialog",
    { "aria-labelledby": "share-title", onclose: release, onpointerdown: closeIfOutside },
    h("div", { class: "share" }, h("div", { class: "row heading" }, title, close), content, form),
  );
  document.body.append(dialog);
  return h("button", { onclick: open }, text(words.title));
}
