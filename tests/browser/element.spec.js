import { readFileSync } from "node:fs";
import { test as base } from "@playwright/test";
import { cli, dist, expect, Figure, openPost, packed, SCRIPT, test } from "./support.js";

const TAG = `<paint-grid board="XOX/OXO/XOX"></paint-grid>`;

test("properties match the command line", async ({ page }) => {
  const figure = await openPost(page, TAG);
  for (const board of ["xox oxo xox", "RR.B/.RG./.BRR/B..R", cli("gen painter --size 90")]) {
    await figure.set("board", board);
    expect(await figure.get("solution")).toEqual(JSON.parse(cli("solve --json", board)));
  }
  await figure.set("board", "[[X, O], [O, X]]");
  await figure.seek(99);
  expect([await figure.get("board"), await figure.get("step"), await figure.get("steps")]).toEqual(["XO/OX", 5, 5]);
});

test("attributes take effect, at first and later", async ({ page }) => {
  const figure = await openPost(
    page,
    `<paint-grid z="${packed("OXOXO")}" chapters="layers flips" step="4" controls="none" lang="zh-CN" theme="dark"></paint-grid>`,
  );
  expect([await figure.get("board"), await figure.get("step"), await figure.letters()]).toEqual(["OXOXO", 4, "OXXXO"]);
  await expect(figure.sentence).toContainText("翻转圈出的位置");
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(figure.element.locator(".frame")).toHaveCSS("color-scheme", "dark");
  await figure.element.evaluate((element) => {
    for (const name of ["controls", "lang", "step"]) element.removeAttribute(name);
    element.setAttribute("board", "R./.R");
  });
  await expect(figure.score).toContainText("1 stroke");
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh"));
  await expect(figure.button("播放")).toBeVisible();
});

test("calls made before the wasm is ready take effect", async ({ page }) => {
  const early = `<paint-grid id="late"></paint-grid><script>
    late.board = "OXO";
    customElements.whenDefined("paint-grid").then(() => {
      const first = document.querySelector("paint-grid");
      window.wasReady = first.solution !== null;
      first.seek(3);
      late.play();
    })</script>`;
  const figure = await openPost(page, TAG + early);
  expect([await page.evaluate(() => wasReady), await figure.get("step")]).toEqual([false, 3]);
  await page.locator("#late").scrollIntoViewIfNeeded();
  await new Figure(page, page.locator("#late")).poll("step").toBe(3);
});

test("events carry their details, and a bad board shows the reader's message", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid board="OO/OO" mode="draw"></paint-grid>`);
  await figure.element.evaluate((element) => {
    window.seen = [];
    for (const type of ["solve", "change", "step", "error"]) {
      element.addEventListener(type, ({ detail }) => seen.push([type, detail.answer ?? detail.column ?? detail]));
    }
  });
  await figure.drag([1, 1]);
  await figure.seek(1);
  await figure.set("board", "XOX/<b>");
  await expect(page.getByRole("alert")).toHaveText("Line 1, column 5: “<” is not a cell. Flood uses X and O.");
  expect(await page.evaluate(() => seen)).toEqual([
    ["solve", 1],
    ["change", "XO/OO"],
    ["step", 1],
    ["error", 5],
  ]);
  expect([await figure.get("solution"), await figure.get("steps")]).toEqual([null, 0]);
  await figure.set("board", "1 1\nX\n1 1\nO");
  await expect(page.getByRole("alert")).toContainText("2 boards");
  await figure.set("board", "XO");
  expect([await figure.get("step"), await figure.letters()]).toEqual([1, "*O"]);
});

test("a compressed board is capped while it unpacks", async ({ page }) => {
  const bomb = packed(Buffer.alloc(400_000_000, "X"));
  await openPost(
    page,
    `<paint-grid z="${bomb}"></paint-grid><paint-grid z="${packed("XO/".repeat(99)).slice(0, 6)}"></paint-grid>`,
    { waits: false },
  );
  await expect(page.getByRole("alert")).toHaveText([/The limit is 16777216 cells/, /damaged/]);
});

test("PaintGrid.solve resolves or rejects, for small and large texts", async ({ page }) => {
  await openPost(page, TAG);
  for (const text of [cli("gen flood --cases 3"), cli("gen flood --size 40 --cases 300")]) {
    const expected = cli("solve --json", text).trim().split("\n").map(JSON.parse);
    expect(await page.evaluate((text) => PaintGrid.solve(text), text)).toEqual(expected);
    const refusal = await page.evaluate(
      (text) =>
        PaintGrid.solve(text).catch((error) => [error instanceof Error, error.line, error.column, error.message]),
      text.replace(/\n[XO]/, "\nQ"),
    );
    expect(refusal).toEqual([true, 3, 1, expect.stringContaining("“Q” is not a cell")]);
  }
  expect(await page.evaluate(() => PaintGrid.solve("X".repeat(2 ** 28 + 1)).catch(({ message }) => message))).toContain(
    "256 MiB",
  );
});

test("the global is there as soon as the script has run, as a bundler needs", async ({ page }) => {
  await page.addScriptTag({
    content: `${readFileSync(dist("paint-grid.js"))};window.solving = PaintGrid.solve("OXO")`,
  });
  expect(await page.evaluate(() => solving)).toMatchObject([{ answer: 1 }]);
});

test("autoplay loops, with the script included twice", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid board="XO" autoplay loop speed="8"></paint-grid>`, {
    head: SCRIPT + SCRIPT,
  });
  for (const step of [3, 0, 3]) await expect.poll(() => figure.get("step"), { intervals: [50] }).toBe(step);
  expect(await figure.get("playing")).toBe(true);
});

test("a scene holds the reader's choices and moves, and gives another element the same picture", async ({ page }) => {
  const figure = await openPost(page, `${TAG}<paint-grid id="twin"></paint-grid>`);
  const twin = new Figure(page, page.locator("#twin"));
  async function expectTwins() {
    await twin.set("scene", await figure.get("scene"));
    await expect(twin.sentence).toHaveText(await figure.sentence.textContent());
    await expect.poll(async () => (await twin.picture()) === (await figure.picture())).toBe(true);
  }
  await figure.drag([1, 1]);
  expect(await figure.get("scene")).toMatchObject({ start: "1,1", step: 5, moves: null, speed: 1, loop: false });
  await expectTwins();
  await figure.set("mode", "try");
  await figure.drag([1, 2]);
  await figure.drag([2, 2]);
  expect(await figure.get("moves")).toBe("1,2 2,2");
  await expectTwins();
});

test("every key is a property, in any order, and can be written back or removed", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid board="OO" mode="draw"></paint-grid>`);
  const seen = await figure.element.evaluate(async (element) => {
    const seen = [];
    for (const type of ["step", "error"]) element.addEventListener(type, ({ detail }) => seen.push(detail));
    Object.assign(element, { step: 12, start: "3,3", chapters: "regions flips", board: "XOX/OXO/XOX", loop: "false" });
    await null;
    return [...seen, element.steps, element.loop];
  });
  expect(seen).toEqual([12, 13, false]);
  await figure.seek(0);
  await figure.drag([1, 2]);
  await figure.element.evaluate((element) => {
    Object.assign(element, element.scene);
    element.setAttribute("loop", "");
    element.caption = "Look";
  });
  await expect(figure.button("Undo")).toBeEnabled();
  await expect(figure.element).toHaveAttribute("caption", "Look");
  await figure.element.evaluate((element) => Object.assign(element, { loop: null, caption: undefined }).board);
  expect(await figure.element.evaluate((element) => element.getAttributeNames().sort())).toEqual([
    "board",
    "chapters",
    "mode",
  ]);
});

test("a cell off the board gets a message in place, and an error", async ({ page }) => {
  const listen = `<script>document.addEventListener("error", ({ detail }) => { window.said = detail.message }, true)</script>`;
  await openPost(page, `${listen}<paint-grid board="XO" start="9,9"></paint-grid>`, { waits: false });
  await expect(page.getByRole("alert")).toHaveText("“start” names row 9, column 9, but the board is 1×2.");
  expect(await page.evaluate(() => said)).toContain("“start”");
});

test("a panic is called a bug, and another board loads afterwards", async ({ page }) => {
  // No input is known to cause one, so the engine is handed text that is not UTF-8.
  const figure = await openPost(page, TAG);
  const message = await page.evaluate(() => {
    const { encode } = TextEncoder.prototype;
    TextEncoder.prototype.encode = () => Uint8Array.of(0xff);
    return PaintGrid.solve("XO").catch(({ message }) => {
      TextEncoder.prototype.encode = encode;
      return message;
    });
  });
  expect(message).toContain("a bug of its own");
  await figure.set("board", "OXO");
  await expect(figure.score).toContainText("1 flip");
});

test("undo() after a board that cannot be read brings the drawing back, everywhere", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid board="OOO" mode="draw"></paint-grid>`);
  await figure.drag([1, 1]);
  const seen = await figure.element.evaluate((element) => {
    const seen = [];
    element.addEventListener("change", ({ detail }) => seen.push(detail));
    element.board = "junk";
    seen.push(element.board);
    element.undo();
    return [...seen, element.board, element.scene.board, element.status.state];
  });
  expect(seen).toEqual(["junk", "XOO", "XOO", "XOO", "solved"]);
});

test("a z outlasts a refused open(), gives way to later boards, and can be set again", async ({ page }) => {
  const figure = await openPost(page, TAG);
  const [z, other] = ["OXOXO", "XXO"].map(packed);
  await figure.element.evaluate((element, z) => Object.assign(element, { z }).open("junk").catch(String), z);
  await figure.poll("board").toBe("OXOXO");
  await figure.set("board", "XO");
  await figure.set("z", z);
  await figure.poll("board").toBe("OXOXO");
  const outcome = await figure.element.evaluate(async (element, z) => {
    const opening = element.open({ z });
    const opened = element.board;
    element.board = "OX";
    await opening;
    return [opened, element.board];
  }, other);
  expect(outcome).toEqual(["XXO", "OX"]);
});

test("open() settles on an element that is in no document", async ({ page }) => {
  await openPost(page, TAG);
  const answer = await page.evaluate(async () => {
    const element = document.createElement("paint-grid");
    await element.open("OXO");
    document.body.append(element);
    return element.solution.answer;
  });
  expect(answer).toBe(1);
  await expect(page.locator(".score").last()).toContainText("1 flip");
});

test("a key means the same however it is given", async ({ page }) => {
  const figure = await openPost(page, TAG);
  await figure.element.evaluate((element) => {
    const { center, witnesses } = element.solution;
    Object.assign(element, { controls: false, start: center, mark: witnesses, caption: false });
    document.documentElement.lang = "zh_CN";
  });
  expect(await figure.get("scene")).toMatchObject({ controls: "none", start: "2,2", mark: "1,3 3,1", caption: null });
  await expect(figure.element.locator(".frame")).toHaveAttribute("lang", "zh-Hans");
});

test("keys do not play a bare question, and Space scrolls past it", async ({ page }) => {
  const tag = `<paint-grid board="XOX/OXO/XOX" show="board" controls="none" style="max-width:240px"></paint-grid>`;
  const figure = await openPost(page, `${tag}<div style="height:3000px"></div>`);
  await figure.drag([1, 1]);
  for (const key of ["ArrowRight", "a", "Space"]) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
  expect(await figure.get("scene")).toMatchObject({ step: 0, show: "board", start: null });
  expect(await figure.get("playing")).toBe(false);
});

test("a figure that stops half way through a change is replaced, and keeps its board", async ({ page }) => {
  const figure = await openPost(page, TAG);
  await figure.element.evaluate((element) => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillRect = () => {
      CanvasRenderingContext2D.prototype.fillRect = fillRect;
      throw new RangeError();
    };
    element.step = 2;
  });
  await expect(page.getByRole("alert")).toContainText("not enough memory");
  expect(await figure.get("board")).toBe("XOX/OXO/XOX");
  await figure.set("board", "OXO");
  expect(await figure.letters()).toBe("OXO");
});

// These use the plain `test`, since one of them expects an uncaught error.
for (const [name, script] of Object.entries({
  "an early call that throws": `element.switchTo("no such puzzle")`,
  "a listener that moves it": `element.addEventListener("change", () => document.body.append(element), { once: true })`,
  "a listener that gives it the focus": `element.addEventListener("change", () => element.focus())`,
})) {
  base(`a figure starts whole despite ${name}`, async ({ page }) => {
    await page.setContent(`<div><paint-grid board="XOX"></paint-grid></div>`);
    const early = `const element = document.querySelector("paint-grid"); element.resize(1, 4); ${script}`;
    await page.addScriptTag({ content: `${readFileSync(dist("paint-grid.js"), "utf8")};${early}` });
    await expect(page.locator(".score")).toHaveText("2 flips 4 regions");
    await page.locator("paint-grid").evaluate((element) => element.seek(1));
    await expect(page.locator(".sentence")).toContainText("Layer 0");
    if (name.includes("focus")) await expect(page.locator("canvas")).toBeFocused();
  });
}
