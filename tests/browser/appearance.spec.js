// What a reader sees when something recolours the page, and how words fit.

import { expect, nextFrames, openPost, test } from "./support.js";

const BOARD = "XOX/OXO/XOX";
const post = (page, attributes) => openPost(page, `<paint-grid board="${BOARD}" ${attributes}></paint-grid>`);

for (const colorScheme of ["light", "dark"]) {
  test(`forced ${colorScheme} colours leave the board, and the state of each control`, async ({ page }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    const figure = await post(page, `mode="draw" theme="light"`);
    expect(await figure.letters()).toBe(BOARD);
    await expect(figure.element.locator(".frame")).toHaveCSS("color-scheme", new RegExp(colorScheme));
    await expect(figure.element.locator(".track").first()).toHaveCSS("background-image", /gradient/);
    await expect(figure.element.locator(".brushes [aria-pressed=true]")).toHaveCSS("box-shadow", /4px/);
  });
}

test("an extension that makes all text light leaves black and white cells apart", async ({ page }) => {
  const figure = await post(page, `theme="light"`);
  await figure.element.evaluate(({ shadowRoot }) => {
    const style = document.createElement("style");
    style.textContent = "* { color: #ddd !important }";
    shadowRoot.append(style);
  });
  await expect(figure.element.locator(".frame")).toHaveCSS("color-scheme", "dark");
  expect(await figure.letters()).toBe(BOARD);
});

test("a letter in a sentence has the colour of its region", async ({ page }) => {
  const figure = await post(page, `chapters="bfs" step="2"`);
  await expect(figure.sentence).toContainText("Take B (layer 1)");
  const chips = figure.sentence.locator(".chip");
  await expect(chips).toHaveText(["B", "A", "C"]);
  const [[, colour]] = await figure.colours([0.15, 0.85]);
  await expect(chips.first()).toHaveCSS("background-color", `rgb(${colour.join(", ")})`);
});

test("the first line of a long caption can be reached on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const figure = await post(page, `caption="${"A long caption. ".repeat(38)}"`);
  await nextFrames(page);
  const box = await figure.element.locator(".narration").boundingBox();
  const sentence = await figure.sentence.boundingBox();
  expect(sentence.height).toBeGreaterThan(box.height);
  expect(sentence.y).toBeGreaterThanOrEqual(box.y);
});

test("a Hebrew caption runs from the right", async ({ page }) => {
  const figure = await post(page, `caption="3 היפוכים, BFS!"`);
  await expect(figure.sentence).toHaveCSS("direction", "rtl");
});
