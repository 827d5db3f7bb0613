// What a visitor waits for on a phone: 1.6 Mbit/s, 150 ms of delay, and a processor slowed four times.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../scripts/tools.js";
import { boardOf, duration, row, table } from "./support.js";

/** @import { Browser, Page } from "@playwright/test" */

const RUNS = 7;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const POST = `<!doctype html><link rel="icon" href="data:,"><script src="paint-grid.js" defer></script><paint-grid board="XOX/OXO/XOX"></paint-grid>`;
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** @param {number[]} runs */
const median = (runs) => runs.toSorted((a, b) => a - b)[runs.length >> 1];

/** @param {string} dist a build, which is served gzipped along with a post that uses it */
async function serve(dist) {
  /** @type {Map<string, Buffer>} */
  const packed = new Map();
  const server = createServer(({ url = "" }, response) => {
    if (!packed.has(url)) packed.set(url, gzipSync(url === "/post.html" ? POST : readFileSync(join(dist, url))));
    response.writeHead(200, { "content-type": TYPES[extname(url)], "content-encoding": "gzip" });
    response.end(packed.get(url));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(0)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, address: `http://127.0.0.1:${port}/` };
}

/** Runs in the page. It notes when a frame first held any board, and when one first held the live board. */
function watchFrames() {
  const canvas = CanvasRenderingContext2D.prototype;
  const { drawImage } = canvas;
  let isDrawn = false;
  canvas.drawImage = function (/** @type {any[]} */ ...args) {
    isDrawn = true;
    Reflect.apply(drawImage, this, args);
  };
  /** @param {() => boolean} test */
  async function frameWhen(test) {
    do await new Promise(requestAnimationFrame);
    while (!test());
    // This comes straight after the frame, ahead of any timer.
    await Reflect.get(window, "scheduler").postTask(() => {}, { priority: "user-blocking" });
    return performance.now() / 1000;
  }
  const hasStandIn = () => [...document.querySelectorAll("paint-grid svg")].some((svg) => svg.checkVisibility());
  Reflect.set(window, "moments", Promise.all([frameWhen(() => isDrawn || hasStandIn()), frameWhen(() => isDrawn)]));
}

/** @param {Browser} browser */
async function newPhone(browser) {
  const page = await browser.newPage({ viewport: { width: 375, height: 667 }, deviceScaleFactor: 2, locale: "en" });
  // A new tab is still busy starting up.
  await page.waitForTimeout(400);
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return { page, session };
}

/** @type {(browser: Browser, address: string) => Promise<{ shown: number, live: number, bytes: number }>} */
async function load(browser, address) {
  const { page, session } = await newPhone(browser);
  let bytes = 0;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", NETWORK);
  session.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await page.addInitScript(watchFrames);
  await page.goto(address, { waitUntil: "commit" });
  const [shown, live] = await page.evaluate(() => Reflect.get(window, "moments"));
  await page.close();
  return { shown, live, bytes };
}

/** @param {Browser} browser */
export async function firstLoads(browser) {
  table("First loads on a phone", "Build", "The page shows a board", "It can be drawn on", "A post's figure is live");
  for (const dist of [join(root, "dist"), process.env.BENCH_OTHER_DIST ?? []].flat()) {
    const { server, address } = await serve(dist);
    const [pages, posts] = /** @type {Awaited<ReturnType<typeof load>>[][]} */ ([[], []]);
    while (pages.length < RUNS) {
      pages.push(await load(browser, `${address}index.html`));
      posts.push(await load(browser, `${address}post.html`));
    }
    const whenLive = (/** @type {typeof pages} */ runs) =>
      `${duration(median(runs.map(({ live }) => live)))}; ${Math.round(runs[0].bytes / 1000)} KB`;
    row(dist, duration(median(pages.map(({ shown }) => shown))), whenLive(pages), whenLive(posts));
    server.close();
  }
}

/**
 * From an input event to the end of the frame that answers it, in seconds.
 * @param {Page} page
 * @param {string} type of the event
 * @param {() => Promise<unknown>} act
 */
async function response(page, type, act) {
  await page.waitForTimeout(700);
  await page.evaluate((type) => {
    const answered = new Promise((resolve) => {
      const timeIt = () => {
        const start = performance.now();
        const stop = () => resolve((performance.now() - start) / 1000);
        requestAnimationFrame(() => Reflect.get(window, "scheduler").postTask(stop, { priority: "user-blocking" }));
      };
      addEventListener(type, timeIt, { capture: true, once: true });
    });
    Reflect.set(window, "answered", answered);
  }, type);
  await act();
  return page.evaluate(() => Reflect.get(window, "answered"));
}

/** @param {Browser} browser */
export async function everyday(browser) {
  table("Everyday actions on a phone, at 40×40", "Board", "A stroke", "A step", "A move", "Opening Share");
  const { server, address } = await serve(join(root, "dist"));
  for (const recipe of ["flood --family noise", "flood --family blobs", "painter --family strokes"]) {
    const { page } = await newPhone(browser);
    await page.goto(`${address}index.html#board=${boardOf(`${recipe} --size 40`)}`);
    await page.locator("body.ready").waitFor();
    const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
    /** @type {(type: string, act: (run: number) => Promise<unknown>, after?: () => Promise<unknown>) => Promise<string>} */
    async function time(type, act, after) {
      const runs = [];
      while (runs.length < RUNS) {
        runs.push(await response(page, type, () => act(runs.length)));
        await after?.();
      }
      return duration(median(runs));
    }
    const touch = (/** @type {number} */ run) => page.mouse.click(120 + 20 * run, 250 + 9 * run);
    const stroke = await time("pointerdown", touch);
    const step = await time("click", (run) => press(run % 3 === 2 ? "Previous step" : "Next step"));
    await press("Try it");
    const move = await time("pointerup", touch);
    await press("Draw");
    const share = await time(
      "click",
      () => press("Share"),
      () => page.keyboard.press("Escape"),
    );
    row(recipe, stroke, step, move, share);
    await page.close();
  }
  server.close();
}
