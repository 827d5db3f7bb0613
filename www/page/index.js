// Puts the page together.

import { h } from "../shared/dom.js";
import { boardTools } from "./board-tools.js";
import { codePanel } from "./code-panel.js";
import { settings } from "./common/settings.js";
import { toastNode } from "./common/toast.js";
import { live, say, text } from "./common/translate.js";
import { common } from "./common/words.js";
import { Drawer } from "./drawer.js";
import { header } from "./header.js";
import { JudgePanel } from "./judge/panel.js";
import { followAddress } from "./keeping/address.js";
import { Workspace } from "./keeping/workspace.js";
import { examplesPanel } from "./levels/examples-panel.js";
import { greet } from "./levels/first-visit.js";
import { levelLabel } from "./levels/label.js";
import { winOffers } from "./levels/win-offers.js";
import { shareButton } from "./share/dialog.js";

async function start() {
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
  const showRules = live(() => {
    rules.textContent = say(common.rules[workspace.puzzle]);
    main.dataset.puzzle = workspace.puzzle;
  });
  workspace.addEventListener("puzzle", showRules);
  const post = h("a", {}, text(common.post));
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

start();
