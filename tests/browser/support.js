// Two made-up sites, served from memory, and ways to look at a figure from outside.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { test as base, expect } from "@playwright/test";
import { root } from "../../scripts/tools.js";

export { expect, root };
export const SITE = "https://paint.example/some/sub-path/";
export const BLOG = "https://blog.example/";
export const SCRIPT = `<script src="${SITE}paint-grid.js" defer></script>`;
export const dist = (name) => join(root, "dist", name);
export const fileUrl = (path) => pathToFileURL(path).href;

/** Every test fails on an uncaught error, and on a request to anywhere else. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    await context.route(/^https?:/, (route) => {
      const url = route.request().url();
      if (url.startsWith(SITE)) return route.fulfill({ path: dist(url.slice(SITE.length)) });
      faults.push(`a request for ${url}`);
      return route.abort();
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export const cli = (args, input) =>
  execFileSync(join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "debug", "paint-grid"), args.split(" "), {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
export const generated = (args) => cli(`gen ${args}`).trim().split("\n").slice(2).join("/");
export const packed = (board) => deflateRawSync(board).toString("base64url");

export async function openPage(page, hash = "", address = `${SITE}index.html`) {
  await page.goto("about:blank");
  await page.goto(hash ? `${address}#${hash}` : address);
  await page.locator("body.ready").waitFor();
  // A press stops a first visit's demonstration.
  await page.dispatchEvent("body", "pointerdown");
  return new Figure(page);
}

export async function openPost(page, body, { head = SCRIPT, headers, waits = true } = {}) {
  const html = `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Post</title>${head}<body>${body}`;
  await page.route(BLOG, (route) => route.fulfill({ contentType: "text/html", body: html, headers }));
  await page.goto(BLOG);
  const figure = new Figure(page);
  if (waits) await figure.solved();
  return figure;
}

export const nextFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export class Figure {
  constructor(page, element = page.locator("paint-grid").first()) {
    Object.assign(this, {
      page,
      element,
      canvas: element.locator("canvas"),
      sentence: element.locator(".sentence"),
      score: element.locator(".score"),
    });
  }

  get = (name) => this.element.evaluate((element, name) => element[name], name);
  poll = (name) => expect.poll(() => this.get(name));
  set = (name, value) =>
    this.element.evaluate((element, [name, value]) => Reflect.set(element, name, value), [name, value]);
  button = (name) => this.element.getByRole("button", { name, exact: true });

  async solved() {
    await expect.poll(() => this.element.evaluate((element) => Boolean(element.solution))).toBe(true);
    await nextFrames(this.page);
  }

  async seek(step) {
    await this.set("step", step);
    await nextFrames(this.page);
  }

  /** Finds the board by its pixels: its left edge is the first upright line longer than a ruler's digit. */
  async #look(share) {
    await nextFrames(this.page);
    return this.element.evaluate((element, share) => {
      const canvas = element.shadowRoot.querySelector("canvas");
      const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const at = (x, y) => [...data.subarray(4 * (Math.floor(y) * width + Math.floor(x))).subarray(0, 3)];
      const hasInk = (x, y) => x < width && y < height && data[4 * (y * width + x) + 3] === 255;
      const lengthFrom = (x, y, right, down) => {
        let length = 0;
        while (hasInk(x + length * right, y + length * down)) length++;
        return length;
      };
      const shortest = (15 * width) / canvas.offsetWidth;
      let index = 0;
      const place = () => [Math.floor(index / height), index % height];
      // A dot of the graph may be further left, but its side is not straight.
      const isEdge = (x, y) =>
        !hasInk(x, y - 1) && lengthFrom(x, y, 0, 1) >= shortest && !hasInk(x - 1, y + Math.floor(shortest / 2));
      while (index < width * height && !isEdge(...place())) index++;
      const [left, nearTop] = place();
      // An outline may stick out from one part of the edge, so the sizes are taken a little way in.
      const inside = left + 6;
      let top = nearTop;
      while (top > 0 && hasInk(inside, top - 1)) top--;
      const down = lengthFrom(inside, top, 0, 1);
      const across = lengthFrom(left, nearTop + 6, 1, 0);
      const rows = element.board.split("/");
      const box = canvas.getBoundingClientRect();
      const colours = rows
        .slice(0, 60)
        .map((row, r) =>
          [...row.slice(0, 60)].map((_, c) =>
            at(left + ((c + share[0]) * across) / row.length, top + ((r + share[1]) * down) / rows.length),
          ),
        );
      const scale = box.width / width;
      return { colours, x: box.left + left * scale, y: box.top + top * scale, cell: (across * scale) / rows[0].length };
    }, share);
  }

  /** Each cell's colour, taken off-centre to miss its number and its lines. */
  colours = async (share = [0.5, 0.14]) => (await this.#look(share)).colours;

  /** What the canvas shows, as a board. A Flood cell with any tint is `*`. */
  async letters() {
    const isFlood = /[XO]/.test((await this.get("board"))[0]);
    const flood = ([r, g, b]) => (Math.max(r, g, b) - Math.min(r, g, b) > 25 ? "*" : r < 128 ? "X" : "O");
    const painter = ([r, g, b]) =>
      Math.max(r, g, b) - Math.min(r, g, b) < 25 ? "." : "RGB"[[r, g, b].indexOf(Math.max(r, g, b))];
    return (await this.colours(isFlood ? [0.3, 0.3] : [0.5, 0.88]))
      .map((row) => row.map(isFlood ? flood : painter).join(""))
      .join("/");
  }

  /** Page positions of cells, which count from 1. */
  async points(...cells) {
    const { x, y, cell } = await this.#look([0.5, 0.5]);
    return cells.map(([row, column]) => ({ x: x + (column - 0.5) * cell, y: y + (row - 0.5) * cell }));
  }

  /** One jump from each cell to the next, as in a very fast drag. */
  async drag(...cells) {
    const [first, ...rest] = await this.points(...cells);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
    await this.page.mouse.move(0, 0);
  }

  picture = async () => {
    await nextFrames(this.page);
    return this.canvas.evaluate((canvas) => canvas.toDataURL());
  };
}

export async function download(page, trigger) {
  const [file] = await Promise.all([page.waitForEvent("download"), trigger.click()]);
  return readFileSync(await file.path());
}

export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);

/** Moves real touches. Each argument is where all the fingers are at one moment. */
export async function touch(page, ...moments) {
  const session = await page.context().newCDPSession(page);
  for (const [index, points] of moments.entries()) {
    await session.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
    await nextFrames(page);
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Makes `wasmMemories` list the memory of each WebAssembly instance. */
export const watchWasm = (page) =>
  page.addInitScript(() => {
    window.wasmMemories = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(target, args) {
        const instance = new target(...args);
        wasmMemories.push(instance.exports.memory);
        return instance;
      },
    });
  });
