// Reloads, Back, links and full storage never cost the user a drawing or a game.

import {
  blank,
  followLink,
  reload,
  resize,
  showDrawings,
  storeDrawings,
  storedDrawings,
  storeFirst,
} from "./keeping.js";
import { cli, download, expect, generated, openPage, packed, paste, SITE, test } from "./support.js";

const BARE = `${SITE}index.html`;
const button = (page, name) => page.getByRole("button", { name, exact: true });
const toast = (page) => page.locator(".toast");
/** So many different boards of one row. */
const numbered = (count) =>
  Array.from({ length: count }, (_, index) => (1024 + index).toString(2).replaceAll("1", "X").replaceAll("0", "O"));

async function openFile(page, text) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open saved").click()]);
  await picker.setFiles({ name: "drawings.txt", mimeType: "text/plain", buffer: Buffer.from(text) });
}

/** A board of the user's own that no address can hold. */
async function openUnlinkable(page) {
  const figure = await openPage(page);
  const board = generated("flood --size 300");
  await figure.element.evaluate((element, board) => element.open(board), board);
  await figure.solved();
  await expect(page).toHaveURL(BARE);
  return figure;
}

for (const [name, board] of [
  ["a small board", blank(4, 4)],
  ["512×512", blank(512, 512)],
]) {
  test(`two strokes and a reload in the same instant lose nothing, on ${name}`, async ({ page }) => {
    const figure = await openPage(page, `z=${packed(board)}`);
    const side = board.indexOf("/");
    const points = await figure.points([side / 4, side / 4], [side / 2, side / 2]);
    const reloaded = page.waitForEvent("load");
    const drawn = await figure.canvas.evaluate((canvas, points) => {
      for (const { x, y } of points) {
        for (const type of ["pointerdown", "pointerup"]) {
          canvas.dispatchEvent(new PointerEvent(type, { clientX: x, clientY: y, isPrimary: true }));
        }
      }
      // Nothing that the page has put off gets its turn.
      window.setTimeout = () => 0;
      location.reload();
      return canvas.getRootNode().host.board;
    }, points);
    await reloaded;
    await page.locator("body.ready").waitFor();
    expect(drawn.match(/X/g)).toHaveLength(2);
    expect((await figure.get("board")) === drawn).toBe(true);
    await expect.poll(() => page.evaluate(() => localStorage["paint-grid:flood"].length)).toBeLessThan(5000);
    await figure.drag([side - 1, side - 1]);
    const drawings = await storedDrawings(page);
    expect(drawings.map((drawing) => drawing.match(/X/g).length)).toEqual([3]);
  });
}

test("each tab reloads to its own drawing", async ({ page, context }) => {
  const first = await openPage(page, "board=OOO");
  const second = await openPage(await context.newPage(), "board=OOO");
  await first.drag([1, 1]);
  await second.drag([1, 3]);
  await reload(page);
  expect(await first.get("board")).toBe("XOO");
});

test("a reload that is under way as the address is rewritten loses nothing", async ({ page }) => {
  const figure = await openPage(page, "board=OOO");
  await figure.drag([1, 1]);
  await expect(page).toHaveURL(/XOO/);
  // What Chromium then loads: the earlier address, without the history's state.
  await page.evaluate(() => history.replaceState(null, "", "#board=OOO&step=0"));
  await reload(page);
  expect(await figure.get("board")).toBe("XOO");
});

test("in Draw a reload opens on the drawing, but a link opens at its step, and Watch keeps its own", async ({
  page,
}) => {
  const figure = await openPage(page, "board=XOX/OXO/XOX&step=2");
  await reload(page);
  expect(await figure.get("step")).toBe(2);
  await figure.seek(5);
  await expect(page).toHaveURL(/step=5$/);
  await reload(page);
  expect(await figure.letters()).toBe("XOX/OXO/XOX");
  await button(page, "Lesson").click();
  await figure.seek(4);
  await reload(page);
  expect(await figure.get("scene")).toMatchObject({ mode: "watch", step: 4 });
});

test("a game, a start and the mode survive a reload with no address to hold them", async ({ page }) => {
  const figure = await openUnlinkable(page);
  await figure.set("mode", "watch");
  await figure.drag([20, 20]);
  await button(page, "Try it").click();
  await figure.drag([100, 100]);
  const scene = await figure.get("scene");
  expect(scene).toMatchObject({ mode: "try", start: expect.any(String), moves: expect.any(String) });
  await reload(page);
  expect(await figure.get("scene")).toEqual(scene);
});

test("Back from a link restores the user's language, theme and board, however large", async ({ page }) => {
  const figure = await openUnlinkable(page);
  await figure.drag([100, 100]);
  const scene = await figure.get("scene");
  await followLink(page, "board=R.&mode=try&lang=zh&theme=dark");
  await figure.poll("board").toBe("R.");
  await reload(page);
  await expect(page.locator("html[lang=zh-Hans][data-theme=dark]")).toBeAttached();
  await page.goBack();
  await expect(page.locator("html[lang=en][data-theme=light]")).toBeAttached();
  await figure.poll("scene").toEqual(scene);
  await page.goForward();
  await figure.poll("scene").toMatchObject({ board: "R.", mode: "try", lang: "zh" });
});

test("a language that the user chooses on a link is theirs after Back", async ({ page }) => {
  const figure = await openPage(page, "board=XO");
  await followLink(page, "board=OX&theme=dark");
  await button(page, "中文").click();
  await page.goBack();
  await figure.poll("board").toBe("XO");
  await expect(page.locator("html[lang=zh-Hans][data-theme=light]")).toBeAttached();
});

test("a link offers the way back to the user's drawing in every mode", async ({ page }) => {
  const figure = await openPage(page, "board=OOO");
  await figure.drag([1, 1]);
  for (const mode of ["draw", "watch", "try"]) {
    await openPage(page, `board=XO/OX&mode=${mode}`);
    await expect(toast(page)).not.toContainText("Undo");
    await button(page, "Show it").click();
    await figure.poll("scene").toMatchObject({ board: "XOO", mode: "draw" });
  }
});

test("a link's key that does not fit is left out, with the reason, and the rest stands", async ({ page }) => {
  const hard = packed(generated("flood --size 600"));
  for (const [hash, reason, scene] of [
    ["board=XOX&start=9,9&mark=1,1&step=1", "start", { start: null, mark: "1,1", mode: "draw", step: 1 }],
    ["board=XOX&mode=try&start=1,1&moves=4,4", "moves", { moves: null, start: "1,1", mode: "try" }],
    ["board=R./..&mode=try&moves=b1,1", "1", { moves: null, mode: "try" }],
    ["board=R./..&mark=1,1-1,2&speed=2", "diagonal", { mark: null, speed: 2 }],
    ["board=XOX&show=nonsense&start=x&step=2", "x", { show: null, start: null, step: 2 }],
    [`z=${hard}&mark=1,1-9,9&mode=watch&step=3`, "mark", { mark: null, step: 3 }],
  ]) {
    const figure = await openPage(page, hash);
    await expect(toast(page)).toContainText(new RegExp(`left out.*${reason}`));
    await figure.solved();
    await expect(figure.canvas).toBeVisible();
    expect(await figure.get("scene")).toMatchObject(scene);
  }
});

test("a stroke that is undone leaves no drawing, and takes none away", async ({ page }) => {
  const figure = await openPage(page, "board=OOO");
  await figure.drag([1, 1]);
  await figure.button("Undo").click();
  expect(await storedDrawings(page)).toEqual([]);
  await figure.button("Redo").click();
  await figure.button("Clear").click();
  await figure.drag([1, 1]);
  await figure.button("Undo").click();
  expect(await storedDrawings(page)).toEqual(["XOO"]);
});

test("holding Ctrl+Z takes away no drawing that was finished", async ({ page }) => {
  const figure = await openPage(page, "board=OOOO");
  for (const column of [2, 3, 4]) {
    await figure.button("Clear").click();
    await figure.drag([1, 1]);
    await figure.drag([1, column]);
  }
  for (const key of ["Control+z", "Control+y", "Control+z"]) {
    for (let count = 0; count < 12; count++) await page.keyboard.press(key);
  }
  await reload(page);
  expect(await storedDrawings(page)).toEqual(["XOOX", "XOXO", "XXOO"]);
});

test("a double click deletes one drawing, and all that were just deleted can be put back", async ({ page }) => {
  const earlier = numbered(4);
  await storeDrawings(page, "flood", earlier);
  await openPage(page);
  const drawings = await showDrawings(page);
  await button(page, "Delete drawing 2").dblclick({ delay: 80 });
  await expect(drawings).toHaveCount(3);
  await button(page, "Delete drawing 1").press("Enter");
  await button(page, "Put them back").click();
  expect(await storedDrawings(page)).toEqual(earlier);
});

test("a large drawing that was packed in another way is still replaced by its next version", async ({ page }) => {
  await storeDrawings(page, "flood", [`z:${packed(`${blank(299, 300)}/${blank(1, 300, "X")}`)}`]);
  const figure = await openPage(page);
  await (await showDrawings(page)).click();
  for (const puzzle of ["Painter", "Flood"]) await page.getByRole("button", { name: puzzle }).first().click();
  await figure.drag([100, 100], [200, 200]);
  expect(await storedDrawings(page)).toHaveLength(1);
});

test("a large drawing is stored packed, and opens whole", async ({ page }) => {
  const figure = await openPage(page, `z=${packed(blank(320, 320))}`);
  await figure.drag([100, 100], [200, 200]);
  const drawn = await figure.get("board");
  await openPage(page);
  expect((await figure.get("board")) === drawn).toBe(true);
  expect(await page.evaluate(() => localStorage.getItem("paint-grid:flood").length)).toBeLessThan(5000);
  expect((await storedDrawings(page)).map((it) => it === drawn)).toEqual([true]);
});

test("with storage full, each new drawing gets its warning", async ({ page }) => {
  await page.addInitScript(() => Object.assign(Storage.prototype, { setItem: () => new URL("not a URL") }));
  const figure = await openPage(page, "board=OOO");
  for (const column of [1, 2]) {
    await figure.drag([1, column]);
    await toast(page).getByText("not saving").click();
    await figure.button("Clear").click();
  }
  await expect(toast(page)).toBeEmpty();
});

test("Share keeps its captions and switches through closing, drawing and a reload", async ({ page }) => {
  const figure = await openPage(page, "board=OOO");
  await button(page, "Share").click();
  await page.getByLabel("Caption for step 0").fill("One|Two");
  await page.getByRole("checkbox", { name: "Answer" }).uncheck();
  await page.locator("dialog").getByRole("button", { name: "Flips", exact: true }).first().click();
  await button(page, "Link or embed").click();
  await page.getByRole("checkbox", { name: "Loop" }).check();
  await page.mouse.click(2, 2);
  await figure.drag([1, 1]);
  for (const _ of ["closed", "reloaded"]) {
    await button(page, "Share").click();
    await expect(page.getByLabel("Caption for step 0")).toHaveValue("One|Two");
    const scene = await page.locator("dialog paint-grid").evaluate(({ scene }) => scene);
    expect(scene).toMatchObject({ board: "XOO", show: "board graph caption rulers", chapters: "flips", loop: true });
    await expect(page.getByRole("checkbox", { name: "Loop" })).toBeChecked();
    await reload(page);
  }
});

test("what a link asked for ends with its board, and what the user chose stays", async ({ page }) => {
  const usual = { show: null, caption: null, chapters: null, mark: null, loop: false };
  for (const leave of [(figure) => figure.drag([1, 2]), (figure) => figure.button("Random board").click()]) {
    const figure = await openPage(page, `board=${blank(6, 6)}&show=board&caption=Guess&chapters=limit&mark=1,1&loop`);
    await reload(page);
    expect(await figure.get("scene")).toMatchObject({ show: "board", caption: "Guess" });
    await leave(figure);
    await figure.poll("scene").toMatchObject(usual);
  }
  const figure = await openPage(page, "board=OOO");
  await page.keyboard.press("a");
  await reload(page);
  await figure.drag([1, 1]);
  expect(await figure.get("scene")).toMatchObject({ show: "board graph caption rulers" });
  await button(page, "Lesson").click();
  await reload(page);
  await page.getByRole("button", { name: "Painter" }).click();
  await figure.poll("scene").toMatchObject({ chapters: "split scan proof", show: "board graph caption rulers" });
});

test("a resize after the last stroke is kept, and so is what it cut off", async ({ page }) => {
  const figure = await openPage(page, "board=OOO");
  await resize(page, "Columns", 4);
  expect(await storedDrawings(page)).toEqual([]);
  await figure.drag([1, 4]);
  await resize(page, "Rows", 3);
  await resize(page, "Rows", 2);
  await resize(page, "Columns", 2);
  await openPage(page, "board=OOOOO");
  await figure.drag([1, 1]);
  expect(await storedDrawings(page)).toEqual(["XOOOO", "OO/OO", "OOOX"]);
});

test("past 512×512, Undo stays, and a board is kept or the page says that it is not", async ({ page }) => {
  const figure = await openPage(page, "board=OOO");
  await figure.drag([1, 1]);
  for (const side of ["Rows", "Columns"]) await resize(page, side, 1100);
  await expect(figure.button("Undo")).toBeVisible();
  await expect.poll(() => page.evaluate(() => localStorage["paint-grid:flood"])).toContain(`"current":"z:`);
  await reload(page);
  expect(await figure.get("status")).toMatchObject({ rows: 1100, columns: 1100 });

  await paste(page, generated("flood --size 1200"));
  await expect(toast(page)).toContainText("too large for the browser to keep");
  await reload(page);
  await expect(toast(page)).toContainText("was too large to keep");
  expect(await figure.get("status")).toMatchObject({ rows: 1100, columns: 1100 });
});

test("every drawing is kept until the user deletes it, which can be taken back", async ({ page }) => {
  const earlier = numbered(60);
  await storeDrawings(page, "flood", earlier);
  const figure = await openPage(page, "board=OOO");
  await figure.drag([1, 1]);
  const drawings = await showDrawings(page);
  await page.getByRole("button", { name: "Show more" }).click();
  await expect(drawings).toHaveCount(61);
  await drawings.last().click();
  expect(await figure.get("board")).toBe(earlier.at(-1));

  await button(page, "Delete drawing 2").press("Enter");
  await expect(drawings).toHaveCount(60);
  await expect(button(page, "Drawing 2")).toBeFocused();
  expect(await storedDrawings(page)).toEqual(["XOO", ...earlier.slice(1)]);
  await button(page, "Put it back").click();
  expect(await storedDrawings(page)).toEqual(["XOO", ...earlier]);
});

test("the page says so while there is still room, and a full store drops nothing", async ({ page }) => {
  await storeDrawings(page, "flood", ["XX"]);
  await storeFirst(page, { other: "-".repeat(4_500_000) });
  const figure = await openPage(page, "board=OOO");
  await figure.drag([1, 1]);
  await expect(toast(page)).toContainText("little room left");
  await showDrawings(page);
  await expect(page.locator(".your-drawings").getByText("little room left")).toBeVisible();
  await openFile(page, cli("gen flood --size 100 --cases 100"));
  await expect(toast(page)).toContainText("no room");
  expect(await storedDrawings(page)).toEqual(["XOO", "XX"]);
});

for (const [puzzle, boards] of [
  ["flood", ["XO/OX", "X", generated("flood --size 200"), "O/X/O"]],
  ["painter", ["R/B/G", "...", generated("painter --size 200"), "."]],
]) {
  test(`${puzzle} drawings go to a judge's file, and come back to an emptied browser`, async ({ page }) => {
    const stored = boards.map((board) => (board.length > 20_000 ? `z:${packed(board)}` : board));
    await storeDrawings(page, puzzle, [...stored, "z:damaged"]);
    await openPage(page, `board=${boards[0]}`);
    await showDrawings(page);
    const file = await download(page, button(page, "Save all"));
    expect(cli("solve", file).trim().split("\n")).toHaveLength(boards.length);

    await page.evaluate(() => localStorage.clear());
    await openPage(page);
    const drawings = await showDrawings(page);
    await openFile(page, file);
    await expect(toast(page)).toHaveText("Added 4 drawings.");
    await expect(drawings.locator("svg")).toHaveCount(4);
    await openFile(page, file);
    await expect(toast(page)).toContainText("already have");
    await openFile(page, "2\n1 2\nXO\n1 2\nXQ\n");
    await expect(toast(page)).toContainText("“Q”");
    expect(await storedDrawings(page, puzzle)).toEqual(boards);
  });
}

test("the warning that nothing is being saved shows in full screen", async ({ page }) => {
  await page.addInitScript(() => Object.assign(Storage.prototype, { setItem: () => new URL("not a URL") }));
  const figure = await openPage(page, "board=OOO");
  await figure.button("Full screen").click();
  await expect(page.locator(":fullscreen")).toBeAttached();
  await figure.drag([1, 2]);
  await expect(toast(page)).toContainText("not saving");
  const isOnTop = await toast(page).evaluate((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === node;
  });
  expect(isOnTop).toBe(true);
});

test("stepping through a huge board neither fetches its text nor packs it again", async ({ page }) => {
  const figure = await openPage(page, `z=${packed(`${blank(700, 700)}/${blank(1, 700, "X")}`)}&mode=watch`);
  await figure.solved();
  await figure.element.evaluate((element) => {
    Object.defineProperty(element, "board", { get: () => new URL("the text was fetched") });
    window.btoa = undefined;
  });
  await figure.seek(1);
  await expect(page).toHaveURL(/#z=.*step=1$/);
});
