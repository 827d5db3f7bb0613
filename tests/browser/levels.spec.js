// tests/levels.rs proves the captions. These tests play the levels, project them and print them.

import { writeFileSync } from "node:fs";
import { LEVELS, SAMPLES } from "../../www/shared/levels.js";
import { dist, download, expect, Figure, fileUrl, openPage, test } from "./support.js";

const OWL = LEVELS[0].board;
const WON = `board=${OWL}&mode=try&moves=6,5+6,5+6,5`;
const OFFERS = ["Next level", "Why not fewer?", "Challenge a friend"];

const button = (page, name) => page.getByRole("button", { name, exact: true });

function bestMoves({ answer, center, strokes }) {
  if (center) return Array(answer).fill(String(center));
  return strokes.map(({ color, from, to }) => `${color[0]}${from}-${to}`);
}

test("each win leads to the next level, through both puzzles", async ({ page }) => {
  const figure = await openPage(page);
  await button(page, "Try it").click();
  for (const level of LEVELS) {
    await figure.poll("board").toBe(level.board);
    await expect(page.locator(".level")).toContainText(`Level ${level.number} of`);
    await expect(page.locator(".offers")).toBeHidden();
    await figure.set("moves", bestMoves(await figure.get("solution")));
    await expect(page.locator(".level .caption")).toBeVisible();
    if (level !== LEVELS.at(-1)) await button(page, "Next level").click();
  }
  await expect(button(page, "Next level")).toBeHidden();
  await button(page, "Why not fewer?").click();
  expect((await figure.get("status")).mode).toBe("watch");
  expect(await figure.get("chapters")).toBe("proof");
});

test("a game that takes too many moves offers nothing", async ({ page }) => {
  const figure = await openPage(page, "board=OXO&mode=try&moves=1,1+1,1");
  await expect(figure.sentence).toContainText("would do");
  await expect(page.locator(".offers")).toBeHidden();
});

test("Why not fewer? opens the limit, and gives the player back afterwards", async ({ page }) => {
  const figure = await openPage(page, WON);
  await button(page, "Why not fewer?").click();
  await expect(figure.sentence).toContainText("call that the radius");
  await page.keyboard.press("End");
  await button(page, "Next level").click();
  await figure.poll("scene").toMatchObject({ board: LEVELS[1].board, mode: "try", chapters: null, moves: null });
});

test("Examples opens a level to try and a sample as it is, and gives its answer once it has been played", async ({
  page,
}) => {
  const figure = await openPage(page);
  await button(page, "Examples").click();
  await button(page, "Sample 2").click();
  await figure.poll("scene").toMatchObject({ board: SAMPLES.flood[1], mode: "draw" });
  const moth = page.getByRole("button", { name: "3. Moth" });
  await moth.click();
  await figure.poll("scene").toMatchObject({ board: LEVELS[2].board, mode: "try" });
  await expect(moth).toHaveAttribute("aria-current", "true");
  await expect(page.locator(".examples .caption:visible")).toHaveCount(0);
  await figure.set("moves", bestMoves(await figure.get("solution")));
  await expect(moth.locator(".caption")).toBeVisible();
  await page.reload();
  await button(page, "Examples").click();
  await expect(page.locator(".examples .caption:visible")).toHaveCount(1);
});

async function expectChallenge(figure) {
  await figure.solved();
  expect(await figure.get("scene")).toMatchObject({ board: OWL, mode: "try", moves: null });
  await expect(figure.score).toHaveText("0 moves");
  await expect(figure.sentence).not.toContainText("3");
}

test("a challenge is a link with no moves and no answer", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await openPage(page, WON);
  await button(page, "Challenge a friend").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  await page.locator("body.ready").waitFor();
  await expectChallenge(new Figure(page));
});

test("where a link would not work, a challenge is a file", async ({ page }, testInfo) => {
  await openPage(page, WON, fileUrl(dist("index.html")));
  const path = testInfo.outputPath("challenge.html");
  writeFileSync(path, await download(page, button(page, "Challenge a friend")));
  await expect(page.locator(".toast")).toContainText("saved as a file");
  await page.goto(fileUrl(path));
  await expectChallenge(new Figure(page));
});

for (const viewport of [
  { width: 360, height: 700 },
  { width: 700, height: 360 },
]) {
  test(`a win's offers fit a phone of ${viewport.width}×${viewport.height}`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await openPage(page, WON);
    for (const name of OFFERS) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  });
}

test("full screen keeps Examples, Code and the other puzzle in reach, and the values in sight", async ({ page }) => {
  const figure = await openPage(page, `board=${OWL}&mode=watch&chapters=bfs&step=2`);
  await figure.button("Full screen").click();
  await expect(page.locator(".rules")).toBeHidden();
  for (const name of ["Examples", "Painter"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await button(page, "Code").click();
  for (const language of ["Python", "C++"]) {
    await button(page, language).click();
    const block = page.locator("pre .marked");
    await expect(block.locator(`[data-value="region = E"]`)).toBeVisible();
    await expect(block).toBeInViewport({ ratio: 0.99 });
    expect(await block.evaluate((block) => block.scrollWidth - block.clientWidth)).toBe(0);
  }
});

for (const [name, figuresEach, sides] of [
  ["questions", 1, 3],
  ["questions.zh", 1, 3],
  ["key", 2, 4],
  ["key.zh", 2, 4],
]) {
  test(`the worksheet's ${name}.html has every level, from file://, on ${sides} sides`, async ({ page }) => {
    await page.goto(fileUrl(dist(`worksheet/${name}.html`)));
    await expect(page.locator("script")).toHaveCount(0);
    await expect(page.locator("svg")).toHaveCount(figuresEach * LEVELS.length + 1);
    await expect(page.locator("tr").nth(1)).toHaveText("A0B GB G");
    await expect(page.locator("tr").last()).toHaveText(figuresEach === 1 ? "" : /––$/);
    for (const format of ["A4", "Letter"]) {
      const pdf = await page.pdf({ format });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(sides);
    }
  });
}

test("Examples links to the worksheet in the page's language", async ({ page }) => {
  await openPage(page, "lang=zh");
  await button(page, "示例").click();
  const [sheet] = await Promise.all([page.waitForEvent("popup"), page.getByRole("link", { name: "练习单" }).click()]);
  await expect(sheet.getByRole("heading", { name: "1. 猫头鹰" })).toBeVisible();
});

test("a reload during Why not fewer? does not leave Play showing only that", async ({ page }) => {
  for (const name of ["Draw", "Painter"]) {
    const figure = await openPage(page, "board=XO&mode=try&moves=1,1");
    await page.getByRole("button", { name: "Why not fewer?" }).click();
    await page.reload();
    await page.locator("body.ready").waitFor();
    expect(await figure.get("chapters")).toBe("limit");
    await page.getByRole("button", { name }).first().click();
    await figure.poll("chapters").toBeNull();
  }
});
