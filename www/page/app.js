// Puts the page together.

import { h } from "../element/dom.js";
import { loadEngine } from "../element/engine.js";
import { wordsFor } from "../element/language.js";
import { followAddress } from "./address.js";
import { boardTools } from "./board-tools.js";
import { codePanel } from "./code-panel.js";
import { Drawer } from "./drawer.js";
import { examplesPanel } from "./examples-panel.js";
import { header } from "./header.js";
import { JudgePanel } from "./judge-panel.js";
import { settings } from "./settings.js";
import { shareButton } from "./share-dialog.js";
import { toastNode } from "./toast.js";
import { live, phrases, text } from "./translate.js";
import { Workspace } from "./workspace.js";

export async function start() {
  try {
    await loadEngine();
  } catch {
    return document.body.append(h("p", { role: "alert" }, wordsFor(settings.language).noWasm));
  }
  const element = h("paint-grid", { mode: "draw" });
  const main = h("main", {}, element);
  document.body.append(main);
  const workspace = new Workspace(element);
  await workspace.restore();

  const judge = new JudgePanel(workspace, () => drawer.open("judge"));
  const drawer = new Drawer({
    examples: examplesPanel(workspace),
    judge: judge.node,
    code: codePanel(workspace),
  });
  const rules = h("p", { class: "rules" });
  const showRules = live((words) => {
    rules.textContent = words.rules[workspace.puzzle];
    main.dataset.puzzle = workspace.puzzle;
  });
  workspace.addEventListener("puzzle", showRules);
  const post = h("a", {}, text(phrases.post));
  live(() => post.setAttribute("href", settings.language === "zh" ? "post/zh.html" : "post/index.html"));

  element.append(...boardTools(workspace));
  main.append(drawer.node);
  main.before(header(workspace, rules));
  main.after(h("footer", {}, h("nav", {}, ...drawer.buttons, shareButton(workspace)), post), toastNode);
  live(() => element.setAttribute("theme", settings.theme));

  // The figure is all that this page is for, so it takes the keys and the wheel without a click.
  workspace.view.pointer.wheelZooms = true;
  document.addEventListener("keydown", (event) => {
    if (!document.querySelector("dialog[open]")) workspace.view.keyboard.handle(event);
  });
  document.addEventListener("click", (event) => {
    if (/** @type {Element} */ (event.target).closest("header, .examples, .drawings, .cases, .code"))
      workspace.view.takeKeysAfter(event);
  });
  await followAddress(workspace);
  document.body.classList.add("ready");
}
