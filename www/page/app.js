// Puts the page together.

import { h } from "../shared/dom.js";
import { loadEngine } from "../shared/engine.js";
import { NO_WASM } from "../shared/faults.js";
import { followAddress } from "./address.js";
import { boardTools } from "./board-tools.js";
import { codePanel } from "./code-panel.js";
import { Drawer } from "./drawer.js";
import { examplesPanel } from "./examples-panel.js";
import { header } from "./header.js";
import { JudgePanel } from "./judge/panel.js";
import { greet } from "./levels/first-visit.js";
import { levelLabel } from "./levels/label.js";
import { winOffers } from "./levels/win-offers.js";
import { settings } from "./settings.js";
import { shareButton } from "./share/dialog.js";
import { toastNode } from "./toast.js";
import { live, phrases, text } from "./translate.js";
import { Workspace } from "./workspace.js";

export async function start() {
  try {
    await loadEngine();
  } catch {
    return document.body.append(h("p", { role: "alert" }, NO_WASM.message[settings.language]));
  }
  const element = h("paint-grid", { mode: "draw", standalone: true });
  const main = h("main", {}, element);
  document.body.append(main);
  const workspace = new Workspace(element);
  await workspace.restore();

  const judge = new JudgePanel(workspace, () => drawer.open("judge"));
  const drawer = new Drawer({
    examples: examplesPanel(workspace),
    judge: judge.node,
    code: codePanel(element),
  });
  const rules = h("p", { class: "rules" });
  const showRules = live((words) => {
    rules.textContent = words.rules[workspace.puzzle];
    main.dataset.puzzle = workspace.puzzle;
  });
  workspace.addEventListener("puzzle", showRules);
  const post = h("a", {}, text(phrases.post));
  live(() => post.setAttribute("href", settings.language === "zh" ? "post/zh.html" : "post/index.html"));

  element.append(...boardTools(element), levelLabel(element), winOffers(element));
  main.append(drawer.node);
  main.before(header(workspace, rules));
  main.after(h("footer", {}, h("nav", {}, ...drawer.buttons, shareButton(element)), post), toastNode);
  live(() => Object.assign(element, { lang: settings.chosen.lang, theme: settings.chosen.theme }));

  // After a click on one of these, Space should play, not press it again.
  document.addEventListener("click", ({ target, detail }) => {
    const isForFigure = /** @type {Element} */ (target).closest(
      ":is(header, .examples, .offers, .drawings, .code) button",
    );
    if (isForFigure && detail > 0) element.focus();
  });
  if (workspace.isFirstVisit) {
    document.body.classList.add("ready");
    // The address is not followed until this is over, so it never holds a step that the visitor did not take.
    await greet(element);
  }
  await followAddress(workspace);
  document.body.classList.add("ready");
}
