// The page as users meet it: playback's frame rate, and how long each feature keeps them waiting.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/tools.js";
import { duration, inputFile, row, table } from "./support.js";

/** @import { Browser, Page } from "@playwright/test" */

const PLAYED = [
  "flood --size 50",
  "flood --size 4096",
  "flood --size 4096 --family checkerboard",
  "painter --size 50",
  "painter --size 4096",
  "painter --size 2x8000000",
  "painter --size 16000000x1",
];

/**
 * @param {Page} page
 * @param {string} text
 */
const pasteAndSolve = (page, text) =>
  page.evaluate(async (text) => {
    const clipboardData = new DataTransfer();
    const start = performance.now();
    clipboardData.setData("text/plain", text);
    const solved = new Promise((resolve) => document.addEventListener("solve", resolve));
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    await solved;
    return (performance.now() - start) / 1000;
  }, text);

/**
 * @param {Browser} browser
 * @param {string} recipe
 */
async function openWith(browser, recipe) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en" });
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  await page.locator("body.ready").waitFor();
  const pasting = await pasteAndSolve(page, readFileSync(inputFile(recipe), "utf8"));
  await page.getByRole("button", { name: "Close" }).click();
  await page.waitForTimeout(1000);
  return { page, pasting };
}

/** @param {Page} page */
const framesPerSecond = (page) =>
  page.evaluate(async () => {
    let frames = 0;
    for (const start = performance.now(); performance.now() - start < 4000; frames++)
      await new Promise(requestAnimationFrame);
    return frames / 4;
  });

/** @param {Browser} browser */
export async function playback(browser) {
  table("Playback, as a share of an idle page's frame rate", "Board", "Share");
  for (const recipe of PLAYED) {
    const { page } = await openWith(browser, recipe);
    const idle = await framesPerSecond(page);
    let slowest = Infinity;
    for (const share of [0, 0.55]) {
      await page.locator("main > paint-grid").evaluate((/** @type {any} */ element, share) => {
        element.seek(element.steps * share + 3);
        element.play();
      }, share);
      slowest = Math.min(slowest, await framesPerSecond(page));
    }
    row(`\`${recipe}\``, `${Math.round((100 * slowest) / idle)}%`);
    await page.close();
  }
}

/**
 * Runs in the page. Each feature is timed up to the end of the drawing that shows its result.
 * @returns {Promise<Record<string, number>>} milliseconds
 */
async function timeFeatures() {
  const element = /** @type {any} */ (document.querySelector("paint-grid"));
  const canvas = element.shadowRoot.querySelector("canvas");
  const press = (/** @type {string} */ key) =>
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const pause = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds));
  const time = async (/** @type {() => unknown} */ action) => {
    await pause(700);
    const start = performance.now();
    await action();
    const acted = performance.now() - start;
    // Waiting for the screen is not work, so the clock stops from here to the start of the frame.
    const frameStart = await new Promise(requestAnimationFrame);
    return acted + performance.now() - Math.max(frameStart, start + acted);
  };
  const until = async (/** @type {() => unknown} */ condition) => {
    while (!condition()) await pause();
  };
  const edit = () => [element.board[0] === "X" ? "o" : "x", element.board[0] === "G" ? "r" : "g", "Enter"].map(press);
  const stored = () => localStorage[`paint-grid:${element.solution.puzzle}`];
  const timeWrite = (/** @type {() => unknown} */ read, before = read()) =>
    time(() => edit() && until(() => read() !== before));
  press("Enter");
  /** @type {Record<string, number>} */
  const results = {};
  results["Edit to answer"] = await time(edit);
  results["Edit to autosave"] = await timeWrite(stored);
  results.Seek = await time(() => element.seek(element.steps / 2));
  const { scene } = element;
  const timeKeys = (/** @type {object} */ keys) => time(() => Object.assign(element, keys));
  results["`start`"] = await timeKeys({ mode: "watch", start: "1,1" });
  results["`mark`"] = await timeKeys({ mark: `1,1-${element.status.rows},${element.status.columns}` });
  results["Last step of `search` or `scan`"] = await timeKeys({ chapters: "search scan", step: 1e9 });
  results["First step of `limit` or `split`"] = await timeKeys({ chapters: "limit split", step: 1 });
  element.scene = { ...scene, mode: "try" };
  results.Hint = await time(() => press("h"));
  results.Move = await time(() => ["Enter", "Enter"].slice(element.solution.center ? 1 : 0).map(press));
  element.scene = scene;
  return results;
}

/**
 * Runs in the page. The seconds from a click in Share until its file is ready.
 * @param {string} value
 */
async function timeChoice(value) {
  const start = performance.now();
  /** @type {HTMLElement} */ (document.querySelector(`.share .segments [value=${value}]`)).click();
  while (!document.querySelector(".share progress[hidden]")) await new Promise((resume) => setTimeout(resume));
  return (performance.now() - start) / 1000;
}

/**
 * @param {Browser} browser
 * @param {string} recipe
 */
async function measureFeatures(browser, recipe) {
  const { page, pasting } = await openWith(browser, recipe);
  /** @type {Record<string, string>} */
  const results = { "Paste to answer": duration(pasting) };
  for (const [name, milliseconds] of Object.entries(await page.evaluate(timeFeatures)))
    results[name] = duration(milliseconds / 1000);
  await page.getByRole("button", { name: "Share" }).click();
  async function choose(/** @type {string} */ value) {
    const seconds = await page.evaluate(timeChoice, value);
    return (await page.locator(".actions .primary").isDisabled()) ? "refused" : duration(seconds);
  }
  await choose("step");
  for (const shape of ["wide", "slide", "phone"]) {
    await choose(shape);
    for (const kind of ["animation", "steps", "filmstrip", "step"])
      results[`Share: ${kind}, ${shape}`] = await choose(kind);
  }
  await choose("wide");
  await page.getByRole("checkbox", { name: "SVG" }).check();
  results["Share: animation as SVG, wide"] = await choose("animation");
  await page.close();
  return results;
}

/** @param {Browser} browser */
export async function features(browser) {
  const columns = [];
  for (const puzzle of ["flood", "painter"]) {
    for (const side of [50, 500]) columns.push(await measureFeatures(browser, `${puzzle} --size ${side}`));
  }
  table("Features, on noise", "Feature", "Flood 50×50", "Flood 500×500", "Painter 50×50", "Painter 500×500");
  for (const name of Object.keys(columns[0])) row(name, ...columns.map((results) => results[name]));
}
