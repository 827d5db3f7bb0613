// The judge solutions, with the lines of the current chapter marked.
//
// In those files, a comment that starts with chapters' names heads those chapters' lines, which run
// to the next blank line.

import floodCpp from "../../solutions/flood.cpp";
import floodPython from "../../solutions/flood.py";
import painterCpp from "../../solutions/painter.cpp";
import painterPython from "../../solutions/painter.py";
import { h } from "../shared/dom.js";
import { live, named, say, text } from "./common/translate.js";
import { button, copyButton, segments } from "./common/widgets.js";
import { common } from "./common/words.js";
import { starter } from "./starter.js";

/** @import { PaintGridElement, Trace } from "../element/public.js" */

const SOURCES = {
  flood: { "C++": floodCpp, Python: floodPython },
  painter: { "C++": painterCpp, Python: painterPython },
};
const VERSIONS = /** @type {const} */ (["solution", "starter"]);
const COMMENT = /(\/\/|#) (?:([\w ]+): )?(.+)/;
const KEYWORD =
  /\b(bool|break|char|const|continue|def|else|for|from|if|import|in|int|namespace|not|and|return|using|void|while)\b/;
/** A queue is cut short after this many regions. */
const MOST_LISTED = 8;

/** @param {string[]} regions */
const listed = (regions) => regions.slice(0, MOST_LISTED).join(" ") + (regions.length > MOST_LISTED ? " …" : "");

/**
 * The lines of the search, in either language, and what each has just done. A line that did not run gives nothing.
 * @type {[RegExp, (trace: Trace) => string | false][]}
 */
const RUNNING_LINES = [
  [/region = (waiting|queue)\./, ({ region }) => `region = ${region}`],
  [/waiting\.pop\(\)/, () => ""],
  [/for .*touching\[region\]|int next =/, () => ""],
  [/if .*layer/, ({ added }) => listed(added) || "–"],
  [/= layer\[region\] \+ 1/, ({ added, layer }) => added.length > 0 && `${layer} + 1 = ${layer + 1}`],
  [/\.push\(next|\.append\(neighbour/, ({ added }) => added.length > 0 && ""],
  [/while .*(waiting|queue)/, ({ queue }) => `[${listed(queue)}]`],
];

/** @type {(element: PaintGridElement, openCheck: () => void) => HTMLElement} */
export function codePanel(element, openCheck) {
  const chosen = { language: /** @type {"C++" | "Python"} */ ("C++"), version: "solution" };
  /** @param {keyof typeof chosen} key */
  const choose = (key) => (/** @type {string} */ value) => {
    Object.assign(chosen, { [key]: value });
    show();
  };
  const languages = segments(["C++", "Python"], (name) => [name], choose("language"));
  const versions = segments(VERSIONS, (name) => [text(common.versions[name])], choose("version"));
  const puzzle = () => element.status.puzzle ?? "flood";
  function source() {
    const { language, version } = chosen;
    const solution = SOURCES[puzzle()][language];
    const english = version === "starter" ? starter(solution, puzzle(), language) : solution;
    return common.inCode.reduce((code, phrase) => code.replaceAll(phrase.en, say(phrase)), english);
  }
  const listing = named(h("pre", { tabindex: 0, role: "group" }), common.panels.code);
  const bar = h("div", { class: "row" }, languages.node, versions.node, copyButton(common.copy, source));
  const node = h("div", { class: "panel code" }, bar, listing, button(common.check, openCheck));
  let shownPuzzle = "";
  /** @type {string | null} */
  let shownChapter = null;

  function mark() {
    const { chapter, trace } = element.status;
    const blocks = [...listing.querySelectorAll("div")];
    for (const block of blocks) {
      const isMarked = block.dataset.chapters?.split(" ").some((own) => own === chapter) ?? false;
      block.classList.toggle("marked", isMarked);
      for (const line of block.querySelectorAll("span")) showValue(line, isMarked ? trace : null);
    }
    const first = blocks.find((block) => block.classList.contains("marked"));
    if (first && chapter !== shownChapter) listing.scrollTop = first.offsetTop - listing.clientHeight / 5;
    shownChapter = chapter;
  }

  const show = live(() => {
    shownPuzzle = puzzle();
    shownChapter = null;
    languages.show(chosen.language);
    versions.show(chosen.version);
    const code = source().trimEnd();
    listing.replaceChildren(...code.split(/\n\n(?!\n)/).map(block));
    mark();
  });
  node.addEventListener("shown", show);
  // The type changes size, which would leave other lines in view.
  document.addEventListener("fullscreenchange", show);
  element.addEventListener("status", () => node.hidden || (puzzle() === shownPuzzle ? mark() : show()));
  return node;
}

/**
 * @param {HTMLElement} line
 * @param {Trace | null} trace
 */
function showValue(line, trace) {
  const describe = RUNNING_LINES.find(([pattern]) => pattern.test(line.textContent ?? ""))?.[1];
  const value = trace && describe ? describe(trace) : false;
  line.classList.toggle("running", value !== false);
  line.dataset.value = value || "";
}

/** @param {string} paragraph */
function block(paragraph) {
  const node = h("div");
  for (const line of paragraph.split("\n")) {
    const comment = line.match(COMMENT);
    if (comment) {
      const [, sign, chapters, sentence] = comment;
      if (chapters) node.dataset.chapters = chapters;
      node.append(line.slice(0, comment.index), h("i", {}, `${sign} ${sentence}`), "\n");
    } else {
      const pieces = line.split(KEYWORD).map((piece, index) => (index % 2 ? h("b", {}, piece) : piece));
      node.append(h("span", {}, ...pieces), "\n");
    }
  }
  return node;
}
