import { expect, generated, nextFrames, openPage, test } from "./support.js";

const FLOOD = "board=XOX/OXO/XOX";
const PAINTER = "board=R.B/.G./B.R";

/** For each chapter, what some of its steps show and say. `*` is a tinted cell, and a faded one reads as `O`. */
const CHAPTERS = [
  [FLOOD, "regions", 9, [[2, "XOO/OOO/OOO", "row 1, column 2"]]],
  [FLOOD, "graph", 2, [[2, "XOX/OXO/XOX", "12 edges"]]],
  [
    FLOOD,
    "search",
    9,
    [
      [5, "***/***/***", "the least so far is 2"],
      [9, "XOX/OXO/XOX", "none beats E, at 2"],
    ],
  ],
  [
    FLOOD,
    "layers",
    3,
    [
      [1, "XOX/O*O/XOX", "Layer 0"],
      [2, "X*X/***/X*X", "the 4 regions"],
      [3, "***/***/***", "the answer is 2"],
    ],
  ],
  [
    FLOOD,
    "flips",
    2,
    [
      [1, "XOX/OOO/XOX", "turns white"],
      [2, "XXX/XXX/XXX", "whole board is black"],
    ],
  ],
  [
    "board=OXOXO",
    "proof",
    3,
    [
      [1, /^\*\*\*XO|OX\*\*\*$/, "rules out 3 starts"],
      [3, "OXOXO", "by at most one"],
    ],
  ],
  [
    PAINTER,
    "scan",
    2,
    [
      [1, "..B/.B./B..", "stroke 1 is 3 cells of red"],
      [2, ".../.../...", "stroke 2"],
    ],
  ],
  [
    PAINTER,
    "strokes",
    2,
    [
      [1, "R../.R./..R", "Stroke 1: red"],
      [2, "R.B/.G./B.R", "turning 1 cell green"],
    ],
  ],
  [FLOOD, "bfs", 9, [[1, "X*X/***/X*X", "B, D, F, H get 1"]]],
  [FLOOD, "limit", 6, [[1, "XOX/OXO/XOX", "never below 1"]]],
  [`${FLOOD}&moves=1,1+2,2`, "moves", 2, [[2, "OOX/OOO/XOX", "Move 2 flips row 2, column 2"]]],
  [PAINTER, "split", 2, [[1, "R../.R./..R", "slides apart"]]],
  [PAINTER, "proof", 2, [[2, "..B/.B./B..", "1 + 1 = 2"]]],
];

for (const [board, chapter, steps, checks] of CHAPTERS) {
  test(`the ${chapter} chapter on ${board}`, async ({ page }) => {
    const figure = await openPage(page, `${board}&chapters=${chapter}`);
    expect(await figure.get("steps")).toBe(steps);
    const opening = await figure.picture();
    for (const [step, letters, words] of checks) {
      await figure.seek(step);
      expect(await figure.letters()).toMatch(letters);
      expect(await figure.picture()).not.toBe(opening);
      await expect(figure.sentence).toContainText(words);
    }
    await figure.seek(0);
    expect(await figure.picture()).toBe(opening);
  });
}

test("Play runs every step in order, with pictures in between", async ({ page }) => {
  const figure = await openPage(page, `${FLOOD}&speed=2`);
  await figure.element.evaluate((element) => {
    Object.assign(window, { seen: [], pictures: new Set() });
    for (const type of ["step", "ended"])
      element.addEventListener(type, ({ detail }) => seen.push(`${type} ${detail}`));
    setInterval(() => pictures.add(element.shadowRoot.querySelector("canvas").toDataURL()), 60);
  });
  await figure.button("Play").click();
  await expect
    .poll(() => page.evaluate(() => seen))
    .toEqual(["step 1", "step 2", "step 3", "step 4", "step 5", "ended 5"]);
  expect(await page.evaluate(() => pictures.size)).toBeGreaterThan(7);
  expect([await figure.get("playing"), await figure.letters()]).toEqual([false, "XXX/XXX/XXX"]);
});

test("keys, a clicker and the scrubber move through the steps, after drawing too", async ({ page }) => {
  const figure = await openPage(page, "board=XOX/OOO/XOX");
  await figure.drag([2, 2]);
  for (const [key, step] of [
    ["ArrowRight", 1],
    ["PageDown", 2],
    ["PageUp", 1],
    ["End", 5],
    ["ArrowLeft", 4],
    ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    expect(await figure.get("step")).toBe(step);
  }
  for (const playing of [true, false]) {
    await page.keyboard.press("Space");
    expect(await figure.get("playing")).toBe(playing);
  }
  await page.getByRole("slider").fill("3");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("4");
  await page.keyboard.press("PageDown");
  expect(await figure.get("step")).toBe(4);
  await expect(figure.element).toHaveAttribute("speed", "4");
});

test("every chapter is marked on the scrubber and in the code", async ({ page }) => {
  const figure = await openPage(page, `${FLOOD}&chapters=regions+graph+flips+layers+bfs+search+limit`);
  await expect(figure.element.locator(".chapter button")).toHaveCount(7);
  await figure.button("Search").click();
  await page.getByRole("button", { name: "Code" }).click();
  await expect(page.locator("pre .marked")).toContainText("min(radius, cost(start))");
  await page.getByRole("button", { name: "Python" }).click();
  await figure.seek(17);
  await expect(page.locator("pre .marked")).toContainText("queue.append(neighbour)");
  const values = () => page.locator("pre .running").evaluateAll((lines) => lines.map(({ dataset }) => dataset.value));
  expect(await values()).toEqual(["[B D F H]", "region = E", "", "B D F H", "0 + 1 = 1", ""]);
});

test("pointing lights a region and its node, and choosing either shows its cost", async ({ page }) => {
  const figure = await openPage(page, "board=OXOXO&mode=watch");
  const [cell] = await figure.points([1, 1]);
  /** The cells whose colour changes when the pointer goes to a point, counted in reading order. */
  const litBy = async ({ x, y }) => {
    const before = (await figure.colours([0.3, 0.3])).flat();
    await page.mouse.move(x, y);
    const after = (await figure.colours([0.3, 0.3])).flat();
    return [...after.keys()].filter((index) => String(after[index]) !== String(before[index]));
  };
  expect(await litBy(cell)).toEqual([0]);
  await page.mouse.click(cell.x, cell.y);
  await expect(figure.sentence).toHaveText("4 flips from here, one for each layer; the best is 2.");
  await page.keyboard.press("Escape");

  await openPage(page, "board=XOX/OXO/XOX");
  const box = await figure.canvas.boundingBox();
  const [corner] = await figure.points([3, 3.5]);
  const middleNode = { x: (corner.x + 16 + box.x + box.width) / 2, y: box.y + box.height / 2 - 12 };
  expect(await litBy(middleNode)).toEqual([4]);
  await page.mouse.click(middleNode.x, middleNode.y);
  await expect(figure.sentence).toHaveText("2 flips from here, one for each layer, and no start does better.");
});

test("fast flips hold steady instead of flashing", async ({ page }) => {
  const figure = await openPage(
    page,
    `board=${generated("flood --family checkerboard --size 41")}&chapters=flips&speed=8`,
  );
  const [middle] = await figure.points([21, 22]);
  const swings = await figure.element.evaluate(async (element, { x, y }) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    const box = canvas.getBoundingClientRect();
    const seen = [];
    element.play();
    while (element.playing) {
      seen.push(canvas.getContext("2d").getImageData(x - box.left, y - box.top, 1, 1).data[1]);
      await new Promise(requestAnimationFrame);
    }
    return seen.filter((green, index) => Math.abs(green - seen[index - 1]) > 60).length;
  }, middle);
  expect(swings).toBeLessThanOrEqual(2);
});

test("full screen makes everything larger", async ({ page }) => {
  const figure = await openPage(page);
  const size = () => figure.sentence.evaluate((node) => Number.parseFloat(getComputedStyle(node).fontSize));
  const before = await size();
  await figure.button("Full screen").click();
  await expect.poll(size).toBeGreaterThan(1.5 * before);
  await nextFrames(page);
  expect(await figure.letters()).toBe(await figure.get("board"));
});

test("Space plays after a click on any button, and every chapter stays in reach beside the code", async ({ page }) => {
  const figure = await openPage(page, "chapters=proof");
  await page.getByRole("button", { name: "Code" }).click();
  for (const control of [figure.button("Random board"), figure.button("Lesson"), figure.button("Flips")]) {
    await control.click();
    await expect(figure.canvas).toBeFocused();
  }
  await expect(figure.element).toHaveAttribute("chapters", "fill regions graph flips layers bfs search");
  await figure.button("Draw").click();
  await expect(figure.canvas).toBeFocused();
  await page.keyboard.press("Space");
  expect(await figure.get("playing")).toBe(true);
});
