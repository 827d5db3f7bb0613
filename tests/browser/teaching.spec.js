// Follows the lesson plan of docs/teaching.md, row by row.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, generated, nextFrames, openPage, openPost, root, test } from "./support.js";

const manual = readFileSync(join(root, "docs/teaching.md"), "utf8");
const MINUTES = [...manual.matchAll(/^\| (\d+–\d+) \|/gm)].map(([, minutes]) => minutes);

test("the twenty minutes go as the manual says, in thirty presses at most", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await openPage(page);
  const aside = figure.element.locator(".aside");
  const slider = page.getByRole("slider");
  let presses = 0;

  async function clickUntil(locator, text) {
    while (!(await locator.textContent()).includes(text)) {
      // Until the class has found it, nothing gives the answer, to the eye or to a screen reader.
      await expect(figure.score).toContainText("? flips");
      expect(Number(await slider.getAttribute("max"))).toBe((await figure.get("step")) + 1);
      expect(await figure.element.ariaSnapshot()).not.toMatch(/3 flips|best is|answer is/);
      await page.keyboard.press("PageDown");
      expect(++presses).toBeLessThanOrEqual(30);
    }
  }

  async function guess(cell, response) {
    await figure.drag(cell);
    await expect(aside).toContainText(response);
  }

  const plan = {
    async "0–3"() {
      await page.keyboard.press("a");
      await figure.button("Try it").click();
      for (let flip = 0; flip < 5; flip++) await figure.drag([2, 1]);
      await expect(figure.sentence).toHaveText("Done in 5. Could it be done in fewer?");
    },
    async "3–6"() {
      await figure.button("Lesson").click();
      await expect(figure.button("Black (X)")).toBeHidden();
      await clickUntil(figure.sentence, "can go no further");
    },
    "6–8": () => clickUntil(figure.sentence, "make a graph"),
    async "8–11"() {
      await clickUntil(aside, "next flip swallow");
      await guess([6, 5], "Yes");
      await clickUntil(figure.sentence, "takes 5 flips: we call that its cost");
    },
    async "11–14"() {
      await page.getByRole("button", { name: "Code" }).click();
      await clickUntil(aside, "leaves the queue next");
      await expect(page.locator(`pre [data-value="region = K"]`)).toBeVisible();
      await page.getByRole("button", { name: "Close" }).click();
    },
    async "14–16"() {
      await clickUntil(aside, "which start is best");
      await guess([1, 1], "another start is better");
      await guess([6, 5], "Yes");
      await clickUntil(figure.sentence, "radius");
      await expect(figure.score).toContainText("3 flips");
    },
    async "16–19"() {
      await figure.button("Why not fewer?").click();
      await figure.drag([1, 1]);
      await expect(figure.sentence).toContainText("say A");
      await page.keyboard.press("End");
      await expect(figure.sentence).toContainText("one stair at most");
    },
    async "19–20"() {
      await figure.button("Try it").click();
      await page.keyboard.press("a");
      await figure.button("Start again").click();
      await figure.drag([2, 5]);
      await expect(figure.sentence).toHaveText("Good: 3 is still in reach, with 2 to go.");
    },
  };
  expect(Object.keys(plan)).toEqual(MINUTES);
  for (const [minutes, follow] of Object.entries(plan)) await test.step(minutes, follow);
});

test("on any board, the controls give no number that hints at a hidden answer", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid board="XO" show="board graph caption"></paint-grid>`);
  // The narration is left to tests/teaching.rs.
  await figure.element.locator(".narration, select").evaluateAll((nodes) => nodes.map((it) => (it.ariaHidden = true)));
  const thumbs = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const board = generated(`${seed % 3 ? "flood" : "painter"} --size 5x6 --seed ${seed}`);
    await figure.element.evaluate((element, board) => element.open(board), board);
    await figure.element.evaluate((element, place) => element.enter(place), seed % 2 ? "lesson" : "watch");
    await expect(figure.score).toContainText("?");
    for (let step = 0; (await figure.score.textContent()).includes("?"); await figure.set("step", ++step)) {
      const heard = (await figure.element.ariaSnapshot()).replace(/\d+ regions?|\d+×|Board, \d+ by \d+/g, "");
      expect(new Set(heard.match(/\d+/g)), heard).toEqual(new Set([`${step}`]));
      expect(await page.getByRole("slider").getAttribute("max")).toBe(`${step + 1}`);
      const done = await figure.element
        .locator(".has-thumb")
        .last()
        .evaluate((it) => it.style.getPropertyValue("--done"));
      if (step === 1 && done !== "1") thumbs.add(done);
    }
  }
  // One step takes the thumb as far, however many there are to come.
  expect(thumbs.size).toBe(1);
});

test("an embedded figure has a way into the lesson, and back", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid board="XOX/OXO/XOX" mode="draw"></paint-grid>`);
  const scene = await figure.get("scene");
  await figure.button("Lesson").click();
  expect(await figure.get("status")).toMatchObject({ isLesson: true, mode: "watch" });
  await figure.button("Leave the lesson").click();
  expect(await figure.get("scene")).toEqual(scene);
});

for (const [width, height] of [
  [1024, 768],
  [1280, 720],
  [1920, 1080],
]) {
  test(`on a projector of ${width}×${height}, the whole queue, the function and the chapters show`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      window.written = new Set();
      CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.add(text);
        fillText.call(this, text, ...rest);
      };
    });
    const figure = await openPage(page);
    for (const name of ["Lesson", "Code", "Full screen", "Queue"]) await page.getByRole("button", { name }).click();
    await figure.poll("status").toMatchObject({ chapter: "bfs" });
    await nextFrames(page);
    await page.evaluate(() => written.clear());
    const first = await figure.get("step");
    for (let step = first; step < first + 16; step++) await figure.seek(step);
    const written = await page.evaluate(() => [...window.written]);
    expect([written.includes("front"), written.filter((text) => text.startsWith("+"))]).toEqual([true, []]);
    const clipped = (nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth).length;
    expect(await page.locator(".chapter button, .code pre").evaluateAll(clipped)).toBe(0);
    await expect(page.locator(".code pre div:visible")).toBeInViewport({ ratio: 0.99 });
  });
}

test("on a phone, the board has three quarters of the width, and Play is on the first screen", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const figure = await openPage(page);
  for (const mode of ["Draw", "Lesson"]) {
    await figure.button(mode).click();
    const [left, right] = await figure.points([1, 0.5], [1, 10.5]);
    expect(right.x - left.x, mode).toBeGreaterThanOrEqual(0.75 * 375);
    await expect(figure.button("Play")).toBeInViewport({ ratio: 1 });
  }
});

test("a post of many figures prints whole, however soon", async ({ page }) => {
  const tags = `<paint-grid board="XOX/OXO/XOX"></paint-grid>`.repeat(40);
  await openPost(page, `<paint-grid board="XO"></paint-grid>`);
  const blank = await page.evaluate((tags) => {
    document.body.innerHTML = tags;
    dispatchEvent(new Event("beforeprint"));
    const hasInk = (canvas) =>
      canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
    return [...document.body.children].filter((tag) => !hasInk(tag.shadowRoot.querySelector("canvas"))).length;
  }, tags);
  expect(blank).toBe(0);
});
