// What users have stored. The literal strings here are released formats: add to them, never edit them.

import { inflateRawSync } from "node:zlib";
import { pack } from "../../www/shared/compression.js";
import { writeLink } from "../../www/shared/link.js";
import { showDrawings, storeFirst } from "./keeping.js";
import { expect, Figure, generated, openPage, openPost, packed, SITE, test } from "./support.js";

const LINKS = [
  ["board=XOX/OXO/XOX&step=2", { board: "XOX/OXO/XOX", step: 2, steps: 5 }],
  [
    "board=RR.B/.RG./.BRR/B..R&mode=watch&chapters=scan+proof&speed=2&loop&lang=zh&theme=dark&step=4",
    { board: "RR.B/.RG./.BRR/B..R", step: 4, steps: 5 },
  ],
  ["board=R.%2F.R&chapters=strokes%20scan&autoplay=0", { board: "R./.R", step: 0, steps: 2, playing: false }],
  ["z=i_CP0PeP8NeP8I8AAA&chapters=flips&step=1", { board: "XOX/OXO/XOX", step: 1, steps: 2 }],
];

const SNIPPETS = [
  [`<paint-grid board="XOX/OXO/XOX" autoplay loop></paint-grid>`, { board: "XOX/OXO/XOX", playing: true }],
  [
    `<paint-grid z="i_CP0PeP8NeP8I8AAA" chapters="regions" speed="2" step="3" style="display:block;height:520px"></paint-grid>`,
    { board: "XOX/OXO/XOX", step: 3, steps: 9 },
  ],
];

const AUTOSAVE_1 = {
  "paint-grid:settings": `{"puzzle":"painter","lang":"en","theme":"dark","version":1}`,
  "paint-grid:painter": `{"current":"R./.R","drawings":["R./.R","GB"],"version":1}`,
  "paint-grid:flood": `{"current":"z:i_CP0PeP8NeP8I8AAA","version":1}`,
};

async function expectState(figure, state) {
  await figure.solved();
  for (const [name, value] of Object.entries(state)) await figure.poll(name).toBe(value);
}

test("released links open, on the page and in embed.html", async ({ page }) => {
  for (const [hash, state] of LINKS) {
    await expectState(await openPage(page, hash), state);
    await page.goto(`${SITE}embed.html#${hash}`);
    await expectState(new Figure(page), state);
  }
});

test("released snippets open", async ({ page }) => {
  for (const [snippet, state] of SNIPPETS) await expectState(await openPost(page, snippet), state);
});

test("autosave version 1 opens", async ({ page }) => {
  await storeFirst(page, AUTOSAVE_1);
  const figure = await openPage(page);
  await expectState(figure, { board: "R./.R" });
  await expect(await showDrawings(page)).toHaveCount(2);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await page.getByRole("button", { name: "Flood" }).click();
  await expectState(figure, { board: "XOX/OXO/XOX" });
});

test("the Judge panel's texts open, in version 1 and in version 2", async ({ page }) => {
  const [input, output] = ["2\n1 2\nXO\n1 1\nX\n", "1\n0\n"];
  for (const version of [1, 2]) {
    await page.goto(`${SITE}embed.html`);
    await page.evaluate(
      async ({ version, input, output }) => {
        indexedDB.deleteDatabase("paint-grid:judge");
        const request = indexedDB.open("paint-grid:judge", 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("texts");
          if (version === 2) return store.put({ input, output }, 1799000000000);
          store.put(new Blob([input]), "input");
          store.put(new Blob([output]), "output");
        };
        await new Promise((resolve) => request.addEventListener("success", resolve));
      },
      { version, input, output },
    );
    await openPage(page);
    await page.getByRole("button", { name: "Judge input" }).click();
    await expect(page.getByText("All 2 answers are right.")).toBeVisible();
  }
});

test("the address follows the board and the view, and the page follows the address", async ({ page }) => {
  const figure = await openPage(page, "board=../..");
  await figure.drag([1, 1]);
  await expect(page).toHaveURL(`${SITE}index.html#board=R./..&step=0`);
  await figure.button("Lesson").click();
  await figure.seek(2);
  await expect(page).toHaveURL(
    /#board=R.\/..&mode=watch&chapters=split\+scan\+proof&show=board\+graph\+caption\+rulers&step=2$/,
  );

  const large = generated("flood --size 100");
  await page.evaluate((hash) => Object.assign(location, { hash }).hash, `z=${packed(large)}&step=1`);
  await expect(page).toHaveURL(/#z=[\w-]+&step=1$/);
  await page.reload();
  await expectState(figure, { board: large, step: 1 });
  for (const name of ["Rows", "Columns"]) await page.getByRole("spinbutton", { name }).fill("400");
  await page.keyboard.press("Enter");
  await figure.button("Random board").click();
  await expect(page).toHaveURL(`${SITE}index.html`);
});

test("a game and a chosen start survive a reload, and so a link", async ({ page }) => {
  const figure = await openPage(page, "board=OXOXO&mode=watch");
  await figure.drag([1, 1]);
  await page.getByRole("button", { name: "Try it" }).click();
  await figure.drag([1, 5]);
  await expect(page).toHaveURL(/#board=OXOXO&mode=try&start=1,1&moves=1,5&step=0$/);
  await page.reload();
  await expect(figure.score).toContainText("1 move");
  expect(await figure.letters()).toBe("OXOXX");
});

test("a link that we write never ends in a dot", () => {
  expect(writeLink("", { board: "R." })).toBe("#board=R.&step=0");
  expect(writeLink("", { step: ".", board: "R." })).toBe("#board=R.&step=0");
});

test("a text that is packed in many pieces comes back whole, or is refused past the limit", async () => {
  const board = generated("flood --size 300");
  expect(inflateRawSync(Buffer.from(await pack(board, 150_000), "base64url")).toString()).toBe(board);
  expect(await pack(board, 8000)).toBeUndefined();
});

test("a bad link says why, and leaves the board alone", async ({ page }) => {
  const figure = await openPage(page);
  const board = await figure.get("board");
  for (const [hash, words] of [
    ["board=XOX/OQO", "“Q” is not a cell"],
    ["z=%%%", "damaged"],
    [`z=${packed("X".repeat(2 ** 24 + 1))}`, "16777216"],
  ]) {
    await openPage(page, hash);
    await expect(page.locator(".toast")).toContainText(words);
    expect(await figure.get("board")).toBe(board);
  }
});

test("each puzzle keeps its own board, across a reload too", async ({ page }) => {
  const figure = await openPage(page, `board=${generated("flood --size 200 --density 0")}`);
  await figure.drag([100, 100]);
  const flood = await figure.get("board");
  await page.getByRole("button", { name: "Painter" }).click();
  await figure.element.evaluate((element) => element.open("../.."));
  await figure.drag([1, 1]);
  const painter = await figure.get("board");
  await expect(page).toHaveURL(new RegExp(painter));
  await openPage(page);
  expect([flood.includes("X"), await figure.get("board")]).toEqual([true, painter]);
  await page.getByRole("button", { name: "Flood" }).click();
  expect(await figure.get("board")).toBe(flood);
});

test("a drawing survives a shared link, even one that is then drawn on", async ({ page }) => {
  const figure = await openPage(page, "board=OOO");
  await figure.drag([1, 1]);
  await figure.drag([1, 2]);
  await openPage(page, "board=OO/OO");
  await expect(page.locator(".toast")).toContainText("Your own drawing is safe");
  await openPage(page);
  expect(await figure.get("board")).toBe("XXO");
  await openPage(page, "board=OO/OO");
  await figure.drag([1, 1]);
  await openPage(page);
  const kept = await showDrawings(page);
  await expect(kept).toHaveCount(2);
  await kept.last().click();
  expect(await figure.get("board")).toBe("XXO");
});

test("two tabs keep both drawings", async ({ page, context }) => {
  const [first, second] = [await openPage(page, "board=OOO"), await openPage(await context.newPage(), "board=OOO")];
  await first.drag([1, 1]);
  await second.drag([1, 3]);
  await first.drag([1, 2]);
  await expect
    .poll(() => page.evaluate(() => JSON.parse(localStorage["paint-grid:flood"]).drawings))
    .toEqual(["XXO", "OOX"]);
});

test("a damaged autosave is set aside, and the page still works", async ({ page }) => {
  for (const damaged of [
    "{not json",
    "null",
    `{"version":1,"current":"XQ","drawings":[7,"z:!"]}`,
    `{"version":2,"board":"X"}`,
  ]) {
    await storeFirst(page, { "paint-grid:flood": damaged, "paint-grid:settings": damaged });
    const figure = await openPage(page);
    await figure.solved();
    await figure.button("Clear").click();
    await figure.drag([1, 1]);
    await (await showDrawings(page)).first().click();
    expect(await figure.get("board")).toMatch(/^X[O/]+$/);
  }
  expect(await page.evaluate(() => localStorage["paint-grid:flood:unreadable"])).toBe(`{"version":2,"board":"X"}`);
});

for (const [kind, sabotage] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get: () => new URL("not a URL") })],
  ["full", () => Object.defineProperty(Storage.prototype, "setItem", { value: () => new URL("not a URL") })],
]) {
  test(`with storage ${kind}, drawing works and the page says that it is not saved`, async ({ page }) => {
    await page.addInitScript(sabotage);
    const figure = await openPage(page, "board=OOO");
    await figure.drag([1, 2]);
    await expect(page.locator(".toast")).toContainText("not saving your drawing");
    await expect(page).toHaveURL(/board=OXO/);
  });
}
