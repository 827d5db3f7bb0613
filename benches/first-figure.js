// How soon a post shows its first figure, on a slow processor.

import { duration, postWith, row, table, times } from "./support.js";

/** @import { Browser } from "@playwright/test" */

const RUNS = 15;

/** Runs in the post. It gives the time at which the first frame with a board in it was ready. */
async function whenShown() {
  const canvas = CanvasRenderingContext2D.prototype;
  const { drawImage } = canvas;
  let isDrawn = false;
  canvas.drawImage = function (/** @type {any[]} */ ...args) {
    isDrawn = true;
    Reflect.apply(drawImage, this, args);
  };
  while (!isDrawn) {
    await new Promise(requestAnimationFrame);
    // This comes straight after the frame, ahead of any timer.
    await Reflect.get(window, "scheduler").postTask(() => {}, { priority: "user-blocking" });
  }
  return performance.now();
}

/**
 * Seconds from asking for the post.
 * @param {Browser} browser
 * @param {string} [dist]
 */
async function timeFirstFigure(browser, dist) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  // A new tab is still busy starting up.
  await page.waitForTimeout(400);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const body = `<script>window.shown = (${whenShown})()</script><paint-grid board="XOX/OXO/XOX"></paint-grid>`;
  await page.goto(postWith(body, dist));
  const milliseconds = await page.evaluate(() => Reflect.get(window, "shown"));
  await page.close();
  return milliseconds / 1000;
}

/** @param {number[]} runs */
const median = (runs) => runs.toSorted((a, b) => a - b)[runs.length >> 1];

/** @param {Browser} browser */
export async function firstFigure(browser) {
  const other = process.env.BENCH_OTHER_DIST;
  const ours = [];
  const theirs = [];
  while (ours.length < RUNS) {
    ours.push(await timeFirstFigure(browser));
    if (other) theirs.push(await timeFirstFigure(browser, other));
  }
  table("The first figure, with the processor slowed four times", "This build", "The other", "Ratio");
  const beside = other ? [duration(median(theirs)), times(median(theirs) / median(ours))] : ["–", "–"];
  row(duration(median(ours)), ...beside);
}
