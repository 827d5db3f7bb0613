// The example post: its numbers are true, and a reader on a phone can do all that it asks.

import { expect, Figure, SITE, test, touch } from "./support.js";

test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });

async function openExample(page, file = "index.html") {
  await page.goto(`${SITE}post/${file}`);
  await expect(page.locator("paint-grid [data-state=solved]")).toHaveCount(await page.locator("paint-grid").count());
}

async function scrollTo(page, id) {
  const figure = new Figure(page, page.locator(`#${id} paint-grid`));
  await figure.element.evaluate((element) => element.scrollIntoView({ block: "center" }));
  return figure;
}

const tap = (page, { x, y }) => page.touchscreen.tap(x, y);
const expectProse = (page, text) => expect(page.locator("main")).toContainText(text);

/** Taps Play, and waits for the end. */
async function playThrough(figure) {
  await figure.set("speed", 16);
  await figure.button("Play").tap();
  await figure.poll("step").toBe(await figure.get("steps"));
}

/** What it costs to start from each cell, row by row. */
const costsOn = (figure) =>
  figure.element.evaluate((element) => {
    element.chapters = "flips";
    const costAt = (row, column) => Object.assign(element, { start: `${row + 1},${column + 1}` }).steps;
    return element.board.split("/").map((line, row) => [...line].map((_, column) => costAt(row, column)));
  });

test("both languages have the same figures and numbers, and fit a phone", async ({ page }) => {
  const versions = [];
  for (const file of ["index.html", "zh.html"]) {
    await openExample(page, file);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const figures = await page
      .locator("paint-grid")
      .evaluateAll((elements) =>
        elements.map(({ scene, steps }) => ({ ...scene, steps, caption: scene.caption?.split("|").length })),
      );
    for (const { caption, steps } of figures) expect([undefined, 1, steps + 1]).toContain(caption);
    const passages = await page.locator("main > p, figcaption").allTextContents();
    versions.push({ figures, numbers: passages.map((text) => new Set(text.match(/\d+/g))) });
  }
  expect(versions[1]).toEqual(versions[0]);
});

test("the Chinese post leads to the Chinese page", async ({ page }) => {
  for (const name of ["Paint Grid", "自己画棋盘"]) {
    await openExample(page, "zh.html");
    await page.getByRole("link", { name }).tap();
    await expect(page.getByRole("button", { name: "播放", exact: true })).toBeVisible();
  }
});

test("questions come before answers, and no graph before it is introduced", async ({ page }) => {
  await openExample(page);
  const figures = await page
    .locator("paint-grid")
    .evaluateAll((elements) => elements.map((element) => ({ id: element.parentElement.id, show: element.show })));
  const firstWith = (part) => figures.find(({ show }) => show?.includes(part) ?? true).id;
  expect(firstWith("graph")).toBe("graph");
  expect(firstWith("answer")).toBe("limit");
  for (const id of ["question", "picture"]) {
    const figure = await scrollTo(page, id);
    const asked = await figure.get("scene");
    await figure.element.tap();
    expect(await figure.get("scene")).toEqual(asked);
  }
});

test("Flood's costs, radius and diameters are as stated", async ({ page }) => {
  await openExample(page);
  const diameter = await scrollTo(page, "diameter");
  const costs = await costsOn(diameter);
  await expectProse(page, `radius, and here it is ${Math.min(...costs.flat())}.`);
  await expectProse(page, `diameter. Here it is ${Math.max(...costs.flat())},`);
  await expectProse(page, `our board needs ${(await diameter.get("solution")).answer} flips`);
  // The far corner is the one region left for the last flip from the near corner.
  const board = await diameter.get("board");
  await diameter.set("scene", { board, mode: "try", moves: "1,1 ".repeat(5), show: "board" });
  // The ring of the latest flip covers the first cell.
  await expect.poll(() => diameter.letters()).toMatch(/^.[X/]+O$/);

  const ring = await scrollTo(page, "ring");
  await expectProse(page, `This board’s diameter is ${Math.max(...(await costsOn(ring)).flat())},`);
  await expectProse(page, `It takes ${(await ring.get("solution")).answer}.`);
});

test("Flood can be played and guessed at by touch", async ({ page }) => {
  await openExample(page);
  const game = await scrollTo(page, "play");
  const [corner, centre] = await game.points([1, 1], [4, 6]);
  await tap(page, corner);
  await game.poll("moves").toBe("1,1");
  await game.button("Undo").tap();
  await game.poll("moves").toBe(null);
  for (let flip = 0; flip < 3; flip++) await tap(page, centre);
  await expect(game.sentence).toContainText("Perfect! Done in 3");

  const guess = await scrollTo(page, "guess");
  const [biggest, middle, best] = await guess.points([3, 3], [4, 4], [4, 6]);
  await expectProse(page, "The biggest region takes 5 flips, and the middle cell takes 4.");
  for (const [point, reply] of [
    [biggest, "takes 5 flips, and another"],
    [middle, "takes 4 flips, and another"],
    [best, "Yes: no start is better"],
  ]) {
    await tap(page, point);
    await expect(guess.element.locator(".narration")).toContainText(reply);
  }

  const ring = await scrollTo(page, "ring");
  const [quarter] = await ring.points([1, 1]);
  await tap(page, quarter);
  await expect(ring.sentence).toContainText("1 move so far");
  await tap(page, quarter);
  await expect(ring.sentence).toContainText("Perfect! Done in 2");
});

test("each lesson plays to its end by touch", async ({ page }) => {
  await openExample(page);
  const flips = [];
  for (const id of ["corner", "centre"]) {
    const figure = await scrollTo(page, id);
    await playThrough(figure);
    flips.push(await figure.get("step"));
  }
  await expectProse(page, `The corner took ${flips[0]} flips, and the centre only ${flips[1]}.`);

  const layers = await scrollTo(page, "layers");
  await playThrough(layers);
  await expect(layers.sentence).toContainText(`The last gets ${flips[0]},`);

  const graph = await scrollTo(page, "graph");
  expect(await graph.get("caption")).toMatch(/49 cells.*10 dots.*12 lines/);
  await playThrough(graph);
  await expect(graph.button("Board")).toBeVisible();
  await graph.set("caption", null);
  await expect(graph.score).toContainText("10 regions");
  await expect(graph.sentence).toContainText("12 edges");

  const limit = await scrollTo(page, "limit");
  for (let step = await limit.get("steps"); step > 0; step--) await limit.button("Next step").tap();
  await expect(limit.sentence).toContainText("that needs 3 flips");

  const split = await scrollTo(page, "split");
  await playThrough(split);
  await expect(split.sentence).toContainText("3 unbroken runs of red, and 3 of blue");
});

test("Painter refuses the long line, and its marked ends begin the strokes that finish it", async ({ page }) => {
  await openExample(page);
  const game = await scrollTo(page, "paint");
  const { strokes } = await game.get("solution");
  const [corner, farEnd, ...ends] = await game.points([1, 1], [5, 5], ...strokes.flatMap(({ from, to }) => [from, to]));
  await touch(page, [corner], [farEnd]);
  await expect(game.element.locator(".narration")).toContainText("no red at row 3, column 3");
  for (let end = 0; end < ends.length; end += 2) await touch(page, [ends[end]], [ends[end + 1]]);
  await expect(game.sentence).toContainText("Perfect! Done in 6");
  await expectProse(page, `That makes ${strokes.length} strokes`);

  const lineOf = ({ color, from: [row, column] }) => `${color} ${color === "red" ? row - column : row + column}`;
  await expectProse(page, `seems to lie on ${new Set(strokes.map(lineOf)).size} lines`);
  for (const colour of ["red", "blue"]) {
    const upperEnds = strokes.filter(({ color }) => color === colour).map(({ from }) => String(from));
    const figure = await scrollTo(page, `${colour}-ends`);
    expect((await figure.get("mark")).split(" ")).toEqual(upperEnds.sort());
    await expectProse(page, `${upperEnds.length} ${colour} cells`);
  }
});
