import { readFileSync } from "node:fs";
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
    `<paint-grid z="${packed("OXOXO")}" chapters="flips layers" step="4" controls="none" lang="zh-CN" theme="dark"></paint-grid>`,
  );
  expect([await figure.get("board"), await figure.get("step"), await figure.letters()]).toEqual(["OXOXO", 4, "OXXXO"]);
  await expect(figure.sentence).toContainText("第 1 次翻转");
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
  expect(await figure.letters()).toBe("XO");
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
  for (const text of [cli("gen flood --cases 3"), cli("gen flood --cases 300")]) {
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
