// The worksheet and its key, written out at build time as plain HTML that a teacher can edit.

import { levelsOf } from "../page/levels/list.js";
import levelsEn from "../page/levels/strings/en.js";
import levelsZh from "../page/levels/strings/zh.js";
import { worksheetFile } from "./files.js";
import en from "./strings/en.js";
import zh from "./strings/zh.js";

/**
 * @import { Puzzle } from "../element/public.js"
 * @import { ListedLevel } from "../page/levels/list.js"
 * @import { LanguageCode } from "../shared/figure.js"
 * @import { Sheet } from "./files.js"
 * @typedef {typeof en & Pick<typeof levelsEn, "levels">} Words
 */

const WORDS = { en: { ...en, levels: levelsEn.levels }, zh: { ...zh, levels: levelsZh.levels } };
/** The chapters whose last picture shows a whole solution. */
const SOLUTIONS = { flood: "layers", painter: "strokes" };
/** A figure takes a step past its last for the last. */
const LAST_STEP = "99";

/** @param {Record<string, string>} keys */
function tag(keys) {
  const attributes = Object.entries(keys).map(([key, value]) => `${key}="${value}"`);
  return `<paint-grid ${attributes.join(" ")} controls="none"></paint-grid>`;
}

/** @type {(level: ListedLevel, words: Words) => string} */
function question({ name, number, puzzle, board }, words) {
  const { title, instinct } = words.levels[name];
  return `<article>
  <h3>${number}. ${title}</h3>
  <p>${instinct}</p>
  ${tag({ board, show: "board rulers" })}
  ${words.puzzles[puzzle].blanks.map((label) => `<p class="blank">${label}</p>`).join("")}
</article>`;
}

/** @type {(level: ListedLevel, words: Words) => string} */
function answer({ name, number, puzzle, board, start, mark = "" }, words) {
  const { title, instinct, caption } = words.levels[name];
  const plain = { board, show: "board" };
  const solved = { ...plain, chapters: SOLUTIONS[puzzle], step: LAST_STEP };
  return `<article>
  <h3>${number}. ${title}</h3>
  <p><em>${instinct}</em> ${caption}</p>
  <figure>${tag(start ? { ...solved, start } : { ...plain, mark })}<figcaption>${words.instinct}</figcaption></figure>
  <figure>${tag(solved)}<figcaption>${words.best}</figcaption></figure>
</article>`;
}

/** @type {(sheet: Sheet, puzzle: Puzzle, words: Words) => string} */
function section(sheet, puzzle, words) {
  const article = sheet === "key" ? answer : question;
  const articles = levelsOf(puzzle).map((level) => article(level, words));
  return `<section class="${puzzle}">
<header><h2>${words.titles[sheet]} · ${words.puzzles[puzzle].name}</h2>${sheet === "key" ? "" : `<p class="blank">${words.name}</p>`}</header>
<p>${words.puzzles[puzzle][sheet]}</p>
${articles.join("\n")}
</section>`;
}

/** @type {(sheet: Sheet, language: LanguageCode) => string} */
function page(sheet, language) {
  const words = WORDS[language];
  const otherSheet = sheet === "key" ? "questions" : "key";
  const otherLanguage = language === "zh" ? "en" : "zh";
  return `<!doctype html>
<html lang="${words.tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Paint Grid · ${words.titles[sheet]}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="worksheet.css">
<script src="../paint-grid.js" defer></script>
<nav>
  <h1><a href="../index.html">Paint Grid</a></h1>
  <a href="${worksheetFile(otherSheet, language)}">${words.titles[otherSheet]}</a>
  <a href="${worksheetFile(sheet, otherLanguage)}" lang="${WORDS[otherLanguage].tag}">${WORDS[otherLanguage].language}</a>
  <button onclick="print()">${words.print}</button>
</nav>
<main class="${sheet}">
${section(sheet, "flood", words)}
${section(sheet, "painter", words)}
</main>
`;
}

export const worksheetPages = () =>
  /** @type {const} */ (["questions", "key"]).flatMap((sheet) =>
    /** @type {const} */ (["en", "zh"]).map((language) => ({
      file: worksheetFile(sheet, language),
      html: page(sheet, language),
    })),
  );
