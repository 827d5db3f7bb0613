// The judge solutions, with the lines of the current chapter marked.
//
// In those files, a comment that starts with a chapter's name heads that chapter's lines, which run
// to the next blank line.

import floodCpp from "../../solutions/flood.cpp";
import floodPython from "../../solutions/flood.py";
import painterCpp from "../../solutions/painter.cpp";
import painterPython from "../../solutions/painter.py";
import { h } from "../element/dom.js";
import { currentWords, live, named, phrases } from "./translate.js";
import { copyButton, segments } from "./widgets.js";

const SOURCES = {
  flood: { "C++": floodCpp, Python: floodPython },
  painter: { "C++": painterCpp, Python: painterPython },
};
const CHAPTER_COMMENT = /(\/\/|#) (\w+): (.+)/;
const KEYWORD = /\b(bool|break|char|def|else|for|if|import|in|int|namespace|not|and|return|using|void|while)\b/;

/** @param {import("./workspace.js").Workspace} workspace */
export function codePanel(workspace) {
  /** @type {"C++" | "Python"} */
  let language = "C++";
  const languages = segments(
    /** @type {const} */ (["C++", "Python"]),
    (name) => [name],
    (name) => {
      language = name;
      show();
    },
  );
  const source = () => SOURCES[workspace.puzzle][language];
  const listing = named(h("pre", { tabindex: 0, role: "group" }), phrases.panels.code);
  const bar = h("div", { class: "row" }, languages.node, copyButton(phrases.copy, source));
  const node = h("div", { class: "panel code" }, bar, listing);

  /** @type {string | undefined} */
  let marked;
  function mark() {
    const chapter = workspace.session.chapters[workspace.session.chapterIndex]?.[0];
    if (chapter === marked || node.hidden) return;
    marked = chapter;
    const blocks = [...listing.querySelectorAll("div")];
    for (const block of blocks) block.classList.toggle("marked", !!chapter && block.dataset.chapter === chapter);
    const first = blocks.find((block) => block.classList.contains("marked"));
    if (first) listing.scrollTop = first.offsetTop - listing.clientHeight / 4;
  }

  const show = live(() => {
    languages.show(language);
    listing.replaceChildren(
      ...source()
        .trimEnd()
        .split(/\n\n(?!\n)/)
        .flatMap(block),
    );
    marked = undefined;
    mark();
  });
  node.addEventListener("shown", show);
  workspace.addEventListener("puzzle", show);
  // The chapter changes as a step begins, which no event marks, but the narration always does.
  new MutationObserver(mark).observe(workspace.view.narration, { childList: true });
  return node;
}

/** @param {string} paragraph */
function block(paragraph) {
  const node = h("div");
  for (const line of paragraph.split("\n")) {
    const comment = line.match(CHAPTER_COMMENT);
    if (comment) {
      const [, sign, chapter, english] = comment;
      node.dataset.chapter = chapter;
      node.append(line.slice(0, comment.index), h("i", {}, `${sign} ${currentWords().codeComment(english)}`), "\n");
    } else {
      node.append(...line.split(KEYWORD).map((piece, index) => (index % 2 ? h("b", {}, piece) : piece)), "\n");
    }
  }
  return [node, "\n"];
}
