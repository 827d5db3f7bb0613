// How the element behaves on someone else's page.

import { copyFileSync, writeFileSync } from "node:fs";
import {
  BLOG,
  dist,
  expect,
  Figure,
  fileUrl,
  generated,
  nextFrames,
  openPost,
  SCRIPT,
  SITE,
  test,
  touch,
  watchWasm,
} from "./support.js";

const tag = (attributes = "") => `<paint-grid board="XOX/OXO/XOX" ${attributes}></paint-grid>`;
const TALL = `<div style="height:3000px"></div>`;
const policy = (scripts) => ({
  "content-security-policy": `default-src 'none'; script-src ${SITE}paint-grid.js ${scripts}`,
});

// The aim is 140 KB, which docs/performance.md says is missed. This only stops it growing unnoticed.
test("it makes one request and stores nothing", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const figure = await openPost(page, tag(`mode="draw"`));
  await figure.drag([1, 2]);
  expect(requests).toEqual([BLOG, `${SITE}paint-grid.js`]);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
});

test("it works from file://, worker and all", async ({ page }, info) => {
  writeFileSync(info.outputPath("post.html"), `<script src="paint-grid.js" defer></script>${tag()}`);
  copyFileSync(dist("paint-grid.js"), info.outputPath("paint-grid.js"));
  await page.goto(fileUrl(info.outputPath("post.html")));
  const figure = new Figure(page);
  await figure.solved();
  expect(await figure.letters()).toBe("XOX/OXO/XOX");
  await Promise.all([
    page.waitForEvent("worker"),
    figure.set("board", generated("flood --family checkerboard --size 601")),
  ]);
  await expect(figure.score).toContainText("600 flips");
});

test("it works under a strict policy, where even large boards get no worker", async ({ page }) => {
  const figure = await openPost(page, tag(), { headers: policy("'wasm-unsafe-eval'") });
  expect(await figure.letters()).toBe("XOX/OXO/XOX");
  await expect(figure.element).toHaveCSS("height", "520px");
  await figure.set("board", generated("flood --family checkerboard --size 601"));
  await expect(figure.score).toContainText("600 flips");
});

test("where wasm cannot run, its children stay, with the reason", async ({ page }) => {
  const body = `<paint-grid board="XO"><b>A picture</b></paint-grid>`;
  await openPost(page, body, { headers: policy(""), waits: false });
  await expect(page.getByText("needs WebAssembly")).toBeVisible();
  await expect(page.getByText("A picture")).toBeVisible();
  await openPost(page, body);
  await expect(page.getByText("A picture")).toBeHidden();
});

test("styles leak neither way, and custom properties set its colours", async ({ page }) => {
  const hostile =
    "<style>body{font:italic 40px/3 serif;letter-spacing:9px;color:red;--accent:lime} p,canvas{display:none}</style>";
  const figure = await openPost(page, `${hostile}${tag()}<button id="own">Mine</button>`);
  for (const [name, value] of [
    ["font-style", "normal"],
    ["letter-spacing", "normal"],
    ["color", "rgb(29, 32, 41)"],
  ]) {
    await expect(figure.sentence).toHaveCSS(name, value);
  }
  await expect(page.locator("#own")).toHaveCSS("display", "inline-block");
  await page.evaluate(() =>
    document.body.setAttribute(
      "style",
      "--paint-grid-black:navy;--paint-grid-white:oklch(1 0 0);--paint-grid-accent:teal",
    ),
  );
  await expect.poll(async () => (await figure.colours())[0][0]).toEqual([0, 0, 128]);
  await expect(figure.button("Play")).toHaveCSS("background-color", "rgb(0, 128, 128)");
});

test("it fits its column, and the snippet's height keeps the text still", async ({ page }) => {
  await openPost(
    page,
    `<div style="width:300px">${tag(`style="display:block;height:520px"`)}<p id="after">Text</p></div>`,
    { head: "", waits: false },
  );
  const before = await page.locator("#after").boundingBox();
  await page.addScriptTag({ url: `${SITE}paint-grid.js` });
  const figure = new Figure(page);
  await figure.solved();
  expect(await page.locator("#after").boundingBox()).toEqual(before);
  expect(await figure.element.locator(".frame").evaluate((frame) => frame.scrollWidth)).toBeLessThanOrEqual(300);
});

test("it takes keys only while focused, and leaves the wheel alone", async ({ page }) => {
  const figure = await openPost(page, tag() + TALL);
  await page.keyboard.press("ArrowRight");
  expect(await figure.get("step")).toBe(0);
  await page.keyboard.press("Tab");
  await page.keyboard.press("ArrowRight");
  expect(await figure.get("step")).toBe(1);
  await figure.set("board", generated("flood --size 100"));
  await page.mouse.move(200, 200);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  for (const [board, mode, sideways, scrolls] of [
    ["XOX/OXO/XOX", "watch", 0, true],
    ["XOX/OXO/XOX", "draw", 0, false],
    ["XOX/OXO/XOX", "try", 0, true],
    ["R../.R./..R", "try", 0, true],
    ["R../.R./..R", "try", 1, false],
  ]) {
    const swipe = `${sideways ? "a diagonal" : "an upward"} swipe on ${board} in ${mode} mode`;
    test(`${swipe} ${scrolls ? "only scrolls" : "is captured"}`, async ({ page }) => {
      const figure = await openPost(page, `<paint-grid board="${board}" mode="${mode}"></paint-grid>${TALL}`);
      const [[{ x, y }], before] = [await figure.points([3, 3]), await figure.get("scene")];
      await touch(page, ...[0, 40, 80, 120].map((way) => [{ x: x - sideways * way, y: y - way }]));
      expect((await page.evaluate(() => scrollY)) > 0).toBe(scrolls);
      expect(JSON.stringify(await figure.get("scene")) === JSON.stringify(before)).toBe(scrolls);
    });
  }

  test("a swipe up from the timeline scrolls, and one along it scrubs", async ({ page }) => {
    const figure = await openPost(page, tag() + TALL);
    const { x, y } = await figure.element.locator(".track").last().boundingBox();
    await touch(page, ...[0, 40, 200].map((way) => [{ x: x + way, y }]));
    expect(await figure.get("step")).toBe(5);
    await touch(page, ...[0, 40, 80].map((way) => [{ x, y: y - way }]));
    expect([await figure.get("step"), (await page.evaluate(() => scrollY)) > 0]).toEqual([5, true]);
  });
});

test("it plays only while on screen", async ({ page }) => {
  const figure = await openPost(page, TALL + tag(`autoplay speed="16"`));
  await page.waitForTimeout(1500);
  expect(await figure.get("step")).toBe(0);
  await figure.element.scrollIntoViewIfNeeded();
  await figure.poll("step").toBe(5);
});

test("reduced motion stops autoplay, and steps without animating", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await openPost(page, tag(`autoplay chapters="flips"`));
  expect(await figure.get("playing")).toBe(false);
  await figure.button("Next step").click();
  expect(await figure.letters()).toBe("XOX/OOO/XOX");
});

test("fifty share one instance, and ask for no frame or timer at rest", async ({ page }) => {
  await watchWasm(page);
  await page.addInitScript(() => {
    window.wakeUps = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      window[name] = new Proxy(window[name], { apply: (target, self, args) => ++wakeUps && target.apply(self, args) });
    }
  });
  await openPost(page, tag().repeat(49) + tag("autoplay loop"), { head: SCRIPT + SCRIPT });
  await expect(page.getByText("9 regions", { exact: true })).toHaveCount(50);
  // They start in turns, so how soon all are at rest depends on the machine.
  await expect(async () => {
    const before = await page.evaluate(() => wakeUps);
    await page.waitForTimeout(1000);
    expect(await page.evaluate(() => wakeUps)).toBe(before);
  }).toPass();
  expect(await page.evaluate(() => wasmMemories.length)).toBe(1);
});

test("removing it releases it", async ({ page }) => {
  await watchWasm(page);
  await openPost(page, tag());
  async function churn() {
    await page.evaluate(async (board) => {
      for (let round = 0; round < 30; round++) {
        const element = Object.assign(document.createElement("paint-grid"), { board });
        document.body.prepend(element);
        element.play();
        await new Promise(requestAnimationFrame);
        element.remove();
        window.removed = [...(window.removed ?? []), new WeakRef(element)];
      }
    }, generated("flood --size 300"));
    await nextFrames(page);
    await page.requestGC();
    return page.evaluate(() => wasmMemories[0].buffer.byteLength);
  }
  // Memory never shrinks, and how far it grows depends on when frames happen to be drawn. A leak is growth that
  // goes on: one solution of this board is over 300 KB, so sixty that were kept would be 18 MB.
  const first = await churn();
  await churn();
  expect((await churn()) - first).toBeLessThan(4_000_000);
  expect(await page.evaluate(() => removed.filter((reference) => reference.deref()).length)).toBeLessThanOrEqual(2);
});

test("removed and added again, it keeps its step, its game and its history", async ({ page }) => {
  const figure = await openPost(page, tag(`mode="draw"`));
  const readd = () =>
    figure.element.evaluate(async (element) => {
      element.remove();
      await new Promise((resume) => setTimeout(resume, 50));
      document.body.append(element);
    });
  await figure.drag([1, 2]);
  await figure.set("mode", "try");
  await figure.drag([3, 3]);
  await readd();
  expect(await figure.letters()).toBe("XXX/OXO/XOO");
  await figure.set("mode", "draw");
  await figure.seek(1);
  await readd();
  expect(await figure.get("step")).toBe(1);
  await figure.button("Undo").click();
  expect(await figure.get("board")).toBe("XOX/OXO/XOX");
});
