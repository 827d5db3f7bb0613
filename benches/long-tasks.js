// The longest that a figure keeps its page from responding.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { root } from "../scripts/tools.js";
import { boardOf, duration, inputFile, postWith, program, row, table } from "./support.js";

/** @import { Browser, Page } from "@playwright/test" */

const packed = (/** @type {string} */ text) => deflateRawSync(text).toString("base64url");
const cellsOf = (/** @type {string} */ board) => board.split("/").map((row) => [...row]);
const tag = (/** @type {string} */ board, more = "") => `<paint-grid z="${packed(board)}" ${more}></paint-grid>`;
/** @type {(count: number, item: (index: number) => string) => string} */
const listOf = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join(" ");

/** @param {string} board one of Flood, in a tag that replays its whole solution */
function solvedByHand(board) {
  const { center, answer } = JSON.parse(execFileSync(program, ["solve", "--json"], { input: board, encoding: "utf8" }));
  return tag(board, `moves="${listOf(answer, () => center.join())}" step="${answer}"`);
}

/** @param {Page} page */
async function watchTasks(page) {
  await page.addInitScript(() => {
    Reflect.set(window, "longest", 0);
    new PerformanceObserver((tasks) => {
      for (const task of tasks.getEntries())
        Reflect.set(window, "longest", Math.max(Reflect.get(window, "longest"), task.duration));
    }).observe({ type: "longtask" });
  });
}

/**
 * @param {string} name
 * @param {Page} page
 */
async function reportLongest(name, page) {
  await page.waitForTimeout(500);
  const longest = await page.evaluate(() => Reflect.get(window, "longest"));
  row(name, longest > 0 ? duration(longest / 1000) : "under 50 ms");
}

/** @param {Page} page */
const allSolved = (page) =>
  page.waitForFunction(
    () =>
      [...document.querySelectorAll("paint-grid")].every(
        ({ status }) => status?.state === "solved" && (status.mode !== "try" || status.standing),
      ),
    undefined,
    { timeout: 0, polling: 100 },
  );

/**
 * Sets the first figure's board, without counting the time that it takes to get the text into the browser.
 * @param {Page} page
 * @param {string} text
 */
async function setBoard(page, text) {
  const held = await page.evaluateHandle((text) => ({ text }), text);
  await forgetTasks(page);
  await held.evaluate(({ text }) => void Object.assign(document.querySelector("paint-grid") ?? {}, { board: text }));
}

/** @param {Page} page */
async function forgetTasks(page) {
  await page.waitForTimeout(500);
  await page.evaluate(() => Reflect.set(window, "longest", 0));
}

/** @param {Page} page */
async function visitEveryChapter(page) {
  const names = page.locator("paint-grid .chapter button:visible");
  for (const name of await names.all()) {
    await name.click();
    await page.waitForTimeout(600);
    await page.keyboard.press("ArrowLeft");
    await page.waitForTimeout(600);
  }
}

/** @type {[name: string, body: () => string, act?: (page: Page) => Promise<unknown>][]} */
const CASES = [
  [
    "A move in Try it on a 512×512 dartboard",
    () => tag(boardOf("flood --family dartboard --size 512"), `mode="try"`),
    (page) => page.locator("canvas").click(),
  ],
  ["A whole game on it, as `moves`", () => solvedByHand(boardOf("flood --family dartboard --size 512"))],
  [
    "64 routes across 512×512 noise",
    () => tag(boardOf("flood --size 512"), `mark="${listOf(64, (row) => `${row + 1},1-512,512`)}"`),
    (page) => page.waitForTimeout(2000),
  ],
  [
    "`PaintGrid.solve` on a 1024×1024 Painter board",
    () => tag("R"),
    (page) => page.evaluate(async (text) => void (await PaintGrid.solve(text)), boardOf("painter --size 1024")),
  ],
  [
    "A 2048×2048 Painter board as CSV",
    () => tag("R"),
    (page) => setBoard(page, cellsOf(boardOf("painter --size 2048")).join("\n")),
  ],
  [
    "The same as a JSON list",
    () => tag("R"),
    (page) => setBoard(page, JSON.stringify(cellsOf(boardOf("painter --size 2048")))),
  ],
  ["`z` of 16 million Flood rows of one cell", () => tag("X/O/".repeat(8_000_000))],
  ["`z` of 16 million Painter rows of one cell", () => tag("G/./".repeat(8_000_000))],
  [
    "Every chapter of a 4096×4096 checkerboard",
    () => tag(boardOf("flood --family checkerboard --size 4096"), `chapters="all"`),
    visitEveryChapter,
  ],
  [
    "Every chapter of a 50×50 checkerboard",
    () => tag(boardOf("flood --family checkerboard --size 50"), `chapters="all"`),
    visitEveryChapter,
  ],
  [
    "Every chapter of a 12×12 checkerboard",
    () => tag(boardOf("flood --family checkerboard --size 12"), `chapters="all"`),
    visitEveryChapter,
  ],
  [
    "Fifty dartboards, 72 to 121 cells a side, in one post",
    () => listOf(50, (index) => tag(boardOf(`flood --family dartboard --size ${72 + index}`))),
  ],
];

/** @param {Browser} browser */
export async function longTasks(browser) {
  table("The longest task in an embed, from loading the post to the result", "Action", "Longest task");
  for (const [name, body, act] of CASES.filter(([name]) => name.includes(process.env.BENCH_ONLY ?? ""))) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await watchTasks(page);
    await page.goto(postWith(body()));
    await allSolved(page);
    await act?.(page);
    await allSolved(page);
    await reportLongest(name, page);
    await page.close();
  }
}

/**
 * @param {Page} page
 * @param {string} text
 */
async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await forgetTasks(page);
  await page.keyboard.press("ControlOrMeta+V");
}

/** @param {Browser} browser */
export async function panelTasks(browser) {
  table("The longest task on the page", "Action", "Longest task");
  const page = await browser.newPage({ locale: "en", permissions: ["clipboard-read", "clipboard-write"] });
  page.setDefaultTimeout(60_000);
  await watchTasks(page);
  await page.goto(`${pathToFileURL(join(root, "dist/index.html"))}#board=X`);
  await allSolved(page);
  const openFile = async (/** @type {string} */ recipe) => {
    const path = inputFile(recipe);
    await forgetTasks(page);
    await page.locator(".judge input[type=file]").setInputFiles(path);
    await page.getByRole("button", { name: "Copy the right answers" }).click({ trial: true });
  };

  await openFile("painter --size 50x49 --cases 100000");
  await reportLongest("Open a 250 MB file of 100,000 cases", page);
  await forgetTasks(page);
  await page.locator(".cases button").nth(1).click();
  await allSolved(page);
  await reportLongest("Open one of its cases", page);
  await page.getByText("Check my answers").click();
  await paste(page, "1\n".repeat(100_000));
  await page.getByText("yours: 1").first().waitFor();
  await reportLongest("Paste 100,000 answers to check", page);

  await page.getByText("Check my answers").click();
  await paste(page, JSON.stringify(cellsOf(boardOf("painter --size 2048"))));
  await page.waitForFunction(() => document.querySelector("paint-grid")?.status?.rows === 2048);
  await allSolved(page);
  await reportLongest("Paste a 2048×2048 board as a JSON list", page);

  /** @type {(name: string, act: () => Promise<unknown>) => Promise<void>} */
  const measure = async (name, act) => {
    await forgetTasks(page);
    await act();
    await allSolved(page);
    await reportLongest(name, page);
  };
  const figure = page.locator("main > paint-grid");
  const column = { z: packed("G/./".repeat(8_000_000)) };
  const open = (/** @type {string | { z: string }} */ board) =>
    figure.evaluate((/** @type {any} */ element, board) => element.open(board), board);
  await measure("Open 16 million Painter rows of one cell", () => open(column));
  await open("R");
  await measure("Undo back to them", () => figure.getByRole("button", { name: "Undo" }).click());
  await measure("Share them", () => page.getByRole("button", { name: "Share" }).click());
  await page.close();
}
