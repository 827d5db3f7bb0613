import { h, iconButton } from "../shared/dom.js";
import { settings } from "./common/settings.js";
import { live, named, say, text } from "./common/translate.js";
import { segments } from "./common/widgets.js";
import { common } from "./common/words.js";
import { PUZZLES } from "./keeping/workspace.js";

const JUDGES = { flood: "ZOJ 3781", painter: "HDU 5319" };

/**
 * @param {import("./keeping/workspace.js").Workspace} workspace
 * @param {Promise<unknown>} ready a press that comes sooner waits for it
 */
export function header(workspace, ready) {
  const puzzles = segments(
    PUZZLES,
    (puzzle) => [text(common.puzzles[puzzle]), h("small", {}, JUDGES[puzzle])],
    (puzzle) => ready.then(() => workspace.element.switchTo(puzzle)),
  );
  workspace.addEventListener("puzzle", () => puzzles.show(workspace.puzzle));
  puzzles.show(workspace.puzzle);

  const otherLanguage = () => (settings.language === "zh" ? "en" : "zh");
  const language = h(
    "button",
    { onclick: () => settings.choose({ lang: otherLanguage() }) },
    text(common.otherLanguage),
  );
  live(() => language.setAttribute("lang", otherLanguage()));
  const toggleTheme = () => settings.choose({ theme: settings.theme === "dark" ? "light" : "dark" });
  const halfMoon = "M12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 8v8";
  const theme = named(iconButton(halfMoon, toggleTheme), common.theme);

  const title = h("h1", { class: "row" }, h("img", { src: "icon.svg", alt: "", width: 25, height: 25 }), "Paint Grid");
  return h("header", {}, title, puzzles.node, h("div", { class: "row settings" }, language, theme), rules(workspace));
}

/** @param {import("./keeping/workspace.js").Workspace} workspace */
function rules(workspace) {
  const post = h("a", {}, text(common.post));
  const node = h("p", { class: "rules" });
  const show = live(() => {
    node.replaceChildren(say(common.rules[workspace.puzzle]), " ", post);
    post.href = settings.language === "zh" ? "post/zh.html" : "post/index.html";
  });
  workspace.addEventListener("puzzle", show);
  return node;
}
