// Puts the page together.

import { h } from "../shared/dom.js";
import { faults } from "../shared/faults.js";
import { readLink } from "../shared/link.js";
import { boardTools } from "./board-tools.js";
import { codePanel } from "./code-panel.js";
import { settings } from "./common/settings.js";
import { complain, toastNode } from "./common/toast.js";
import { prefetchTools } from "./common/tools.js";
import { live } from "./common/translate.js";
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

/** It is deferred, so it has run or failed by the time that the document has loaded. */
const engineScript = new Promise((resolve, reject) => {
  addEventListener("DOMContentLoaded", () => (customElements.get("paint-grid") ? resolve(0) : reject(faults.offline)));
});

/** What needs no engine shows at once, and the rest once that has come. */
async function start() {
  const [main] = document.getElementsByTagName("main");
  const [element] = document.getElementsByTagName("paint-grid");
  const workspace = new Workspace(element);
  const firstView = element.children[0];
  firstView.classList.toggle("is-right", workspace.opensOnFirstExample);
  const restored = engineScript.then(() => workspace.restore());
  settings.borrow(readLink(location.hash));
  main.before(header(workspace, restored));
  document.body.append(toastNode);
  await restored;
  firstView.remove();

  const judge = new JudgePanel(workspace, () => drawer.open("judge"));
  const drawer = new Drawer({
    examples: examplesPanel(workspace),
    judge: judge.node,
    code: codePanel(element, () => judge.openCheck()),
  });
  element.append(
    ...boardTools(element),
    levelLabel(element),
    winOffers(element, () => judge.openCheck()),
  );
  main.append(drawer.node);
  main.after(h("nav", { class: "row" }, ...drawer.buttons, shareButton(element)));
  live(() => Object.assign(element, { lang: settings.chosen.lang, theme: settings.chosen.theme }));

  // After a click on one of these, Space should play, not press it again.
  document.addEventListener("click", ({ target, detail }) => {
    const isForFigure = /** @type {Element} */ (target).closest(
      ":is(header, .examples, .offers, .drawings, .code) button",
    );
    if (isForFigure && detail > 0) element.focus();
  });
  prefetchTools();
  if (workspace.isFirstVisit) {
    document.body.classList.add("ready");
    // The address is not followed until this is over, so it never holds a step that the visitor did not take.
    await greet(element);
  }
  await followAddress(workspace);
  document.body.classList.add("ready");
}

start().catch(complain);
