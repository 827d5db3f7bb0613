import { h, icon } from "../shared/dom.js";
import { settings } from "./settings.js";
import { live, named, phrases, text } from "./translate.js";
import { segments } from "./widgets.js";
import { PUZZLES } from "./workspace.js";

const JUDGES = { flood: "ZOJ 3781", painter: "HDU 5319" };

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {HTMLElement} rules
 */
export function header(workspace, rules) {
  const puzzles = segments(
    PUZZLES,
    (puzzle) => [text(phrases.puzzles[puzzle]), h("small", {}, JUDGES[puzzle])],
    (puzzle) => workspace.element.switchTo(puzzle),
  );
  workspace.addEventListener("puzzle", () => puzzles.show(workspace.puzzle));
  puzzles.show(workspace.puzzle);

  const otherLanguage = () => (settings.language === "zh" ? "en" : "zh");
  const language = h(
    "button",
    { onclick: () => settings.choose({ lang: otherLanguage() }) },
    text(phrases.otherLanguage),
  );
  live(() => language.setAttribute("lang", otherLanguage()));
  const toggleTheme = () => settings.choose({ theme: settings.theme === "dark" ? "light" : "dark" });
  const halfMoon = icon("M12 4a8 8 0 0 0 0 16 8 8 0 0 0 0-16v16M14 5v14M16 6v12M18 8v8");
  const theme = named(h("button", { class: "icon", onclick: toggleTheme }, halfMoon), phrases.theme);

  const title = h("h1", {}, h("img", { src: "icon.svg", alt: "" }), "Paint Grid");
  return h("header", {}, title, puzzles.node, h("div", { class: "settings" }, language, theme), rules);
}
