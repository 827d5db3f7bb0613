// The worksheet and its key, written out at build time with their pictures inside, so that they print at once.

import { draw, traces } from "../../scripts/stills.js";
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
/** The search to trace by hand. */
const TRACED = { board: "XXOOXXO/XXOXOXO/OOXXOOX/XOXOXXX/XOXOXOO", start: "1,1" };

/** @type {(level: Level, language: Language) => string} */
function question({ number, puzzle, board, title, instinct }, language) {
  const side = puzzle === "flood" ? 190 : 300;
  return `<article>
  <h3>${number}. ${title[language]}</h3>
  <p>${instinct[language]}</p>
  ${draw({ board, show: "board rulers" }, [side, side], title[language])}
  ${words.puzzles[puzzle].blanks.map((label) => `<p class="blank">${label[language]}</p>`).join("")}
</article>`;
}

/** @type {(level: Level, language: Language) => string} */
function answer({ number, puzzle, board, start, mark = "", title, instinct, caption }, language) {
  const plain = { board, show: "board" };
  const solved = { ...plain, chapters: SOLUTIONS[puzzle], step: LAST_STEP };
  /** @type {(keys: Record<string, string>, label: string) => string} */
  const figure = (keys, label) => `<figure>${draw(keys, [310, 226], label)}<figcaption>${label}</figcaption></figure>`;
  return `<article>
  <h3>${number}. ${title[language]}</h3>
  <p><em>${instinct[language]}</em> ${caption[language]}</p>
  ${figure(start ? { ...solved, start } : { ...plain, mark }, words.instinct[language])}
  ${figure(solved, words.best[language])}
</article>`;
}

/** @type {(sheet: Sheet, title: string, language: Language) => string} */
function heading(sheet, title, language) {
  const name = sheet === "key" ? "" : `<p class="blank">${words.name[language]}</p>`;
  return `<header class="row"><h2>${words.titles[sheet][language]} · ${title}</h2>${name}</header>`;
}

/** @type {(sheet: Sheet, puzzle: Puzzle, language: Language) => string} */
function section(sheet, puzzle, language) {
  const article = sheet === "key" ? answer : question;
  return `<section class="${puzzle}">
${heading(sheet, words.puzzles[puzzle].name[language], language)}
<p>${words.puzzles[puzzle][sheet][language]}</p>
${levelsOf(puzzle)
  .map((level) => article(level, language))
  .join("\n")}
</section>`;
}

/**
 * A table with a row for each region that leaves the queue. Only the first is filled in for students.
 * @type {(sheet: Sheet, language: Language) => string}
 */
function tracing(sheet, language) {
  const { title, task, columns } = words.tracing;
  const rows = traces({ ...TRACED, chapters: "bfs" }).map(({ region, layer, added, queue }, index) => {
    const cells = [region, layer, added.join(" ") || "–", queue.join(" ") || "–"];
    return `<tr>${cells.map((text) => `<td>${sheet === "key" || index === 0 ? text : ""}</td>`).join("")}</tr>`;
  });
  const lettered = { ...TRACED, chapters: "graph", step: LAST_STEP, show: "board graph" };
  return `<section class="tracing">
${heading(sheet, title[language], language)}
<p>${task[language]}</p>
${draw(lettered, [700, 280], title[language])}
<table><tr>${columns.map((name) => `<th>${name[language]}</th>`).join("")}</tr>${rows.join("")}</table>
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
<nav class="row">
  <h1><a href="../index.html">Paint Grid</a></h1>
  <a href="${worksheetFile(otherSheet, language)}">${words.titles[otherSheet][language]}</a>
  <a href="${worksheetFile(sheet, otherLanguage)}" lang="${words.tag[otherLanguage]}">${words.language[otherLanguage]}</a>
  <button class="primary" onclick="print()">${words.print[language]}</button>
</nav>
<main class="${sheet}">
${section(sheet, "flood", language)}
${tracing(sheet, language)}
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
