// The worksheet and its key, written out at build time as plain HTML that a teacher can edit.

import { levelsOf } from "../shared/levels.js";
import { worksheetFile } from "../shared/worksheet-files.js";
import { words } from "./words.js";

/**
 * @import { Language, Puzzle } from "paint-grid:core"
 * @import { Level } from "../shared/levels.js"
 * @import { Sheet } from "../shared/worksheet-files.js"
 */

/** The chapters whose last picture shows a whole solution. */
const SOLUTIONS = { flood: "layers", painter: "strokes" };
/** A figure takes a step past its last for the last. */
const LAST_STEP = "99";

/** @param {Record<string, string>} keys */
function tag(keys) {
  const attributes = Object.entries(keys).map(([key, value]) => `${key}="${value}"`);
  return `<paint-grid ${attributes.join(" ")} controls="none"></paint-grid>`;
}

/** @type {(level: Level, language: Language) => string} */
function question({ number, puzzle, board, title, instinct }, language) {
  return `<article>
  <h3>${number}. ${title[language]}</h3>
  <p>${instinct[language]}</p>
  ${tag({ board, show: "board rulers" })}
  ${words.puzzles[puzzle].blanks.map((label) => `<p class="blank">${label[language]}</p>`).join("")}
</article>`;
}

/** @type {(level: Level, language: Language) => string} */
function answer({ number, puzzle, board, start, mark = "", title, instinct, caption }, language) {
  const plain = { board, show: "board" };
  const solved = { ...plain, chapters: SOLUTIONS[puzzle], step: LAST_STEP };
  return `<article>
  <h3>${number}. ${title[language]}</h3>
  <p><em>${instinct[language]}</em> ${caption[language]}</p>
  <figure>${tag(start ? { ...solved, start } : { ...plain, mark })}<figcaption>${words.instinct[language]}</figcaption></figure>
  <figure>${tag(solved)}<figcaption>${words.best[language]}</figcaption></figure>
</article>`;
}

/** @type {(sheet: Sheet, puzzle: Puzzle, language: Language) => string} */
function section(sheet, puzzle, language) {
  const article = sheet === "key" ? answer : question;
  const articles = levelsOf(puzzle).map((level) => article(level, language));
  return `<section class="${puzzle}">
<header><h2>${words.titles[sheet][language]} · ${words.puzzles[puzzle].name[language]}</h2>${sheet === "key" ? "" : `<p class="blank">${words.name[language]}</p>`}</header>
<p>${words.puzzles[puzzle][sheet][language]}</p>
${articles.join("\n")}
</section>`;
}

/** @type {(sheet: Sheet, language: Language) => string} */
function page(sheet, language) {
  const otherSheet = sheet === "key" ? "questions" : "key";
  const otherLanguage = language === "zh" ? "en" : "zh";
  return `<!doctype html>
<html lang="${words.tag[language]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Paint Grid · ${words.titles[sheet][language]}</title>
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="worksheet.css">
<script src="../paint-grid.js" defer></script>
<nav>
  <h1><a href="../index.html">Paint Grid</a></h1>
  <a href="${worksheetFile(otherSheet, language)}">${words.titles[otherSheet][language]}</a>
  <a href="${worksheetFile(sheet, otherLanguage)}" lang="${words.tag[otherLanguage]}">${words.language[otherLanguage]}</a>
  <button onclick="print()">${words.print[language]}</button>
</nav>
<main class="${sheet}">
${section(sheet, "flood", language)}
${section(sheet, "painter", language)}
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
