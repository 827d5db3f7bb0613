import { cli, expect, generated, openPage, openPost, packed, test, touch } from "./support.js";

const TAG = `<paint-grid board="XO"></paint-grid>`;
const checkerboard = (side) => generated(`flood --family checkerboard --size ${side}`);

/** Holds back what workers send, so that a solve stays in progress until `deliver()` is called. */
const holdWorkers = (page) =>
  page.addInitScript(() => {
    const held = [];
    window.deliver = () => held.splice(0).map((send) => send());
    window.Worker = class extends Worker {
      set onmessage(listener) {
        let isSolving = false;
        super.onmessage = (event) => {
          const bounds = event.data.progress;
          isSolving ||= Boolean(bounds);
          if (!isSolving || bounds?.[0] < bounds?.[1]) listener(event);
          else held.push(() => listener(event));
        };
      }
    };
  });

test("4096×4096 is solved in a worker and plays on a canvas of the usual size", async ({ page }) => {
  const figure = await openPost(page, TAG);
  const size = () => figure.canvas.evaluate(({ width, height }) => [width <= innerWidth, height]);
  const [before, board] = [await size(), generated("flood --size 4096")];
  await Promise.all([page.waitForEvent("worker"), figure.set("board", board)]);
  await figure.solved();
  expect(await figure.get("solution")).toEqual(JSON.parse(cli("solve --json", board)));
  const opening = await figure.picture();
  await figure.button("Play").click();
  await figure.poll("step").toBeGreaterThan(10);
  expect(await figure.picture()).not.toBe(opening);
  expect([await size(), page.workers().length]).toEqual([before, 0]);
});

test("a solve shows its bounds, can be cancelled and resumed, and gives way to a newer board", async ({ page }) => {
  await holdWorkers(page);
  const [figure, board] = [await openPost(page, TAG), checkerboard(601)];
  await figure.set("board", board);
  await expect(figure.sentence).toHaveText("Solving: between 300 and 600…");
  expect(await figure.get("solution")).toBeNull();
  await figure.button("Cancel").click();
  await expect(figure.sentence).toHaveText("Solving was cancelled.");
  expect(await figure.get("board")).toBe(board);
  await figure.button("Solve").click();
  await expect(figure.sentence).toContainText("between");
  await figure.set("board", "OXO");
  await page.evaluate(() => deliver());
  await expect(figure.score).toHaveText("1 flip 3 regions");
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a hard board goes to a worker even if it is small", async ({ page }) => {
  const [figure, board] = [await openPost(page, TAG), generated("flood --family dartboard --size 200")];
  await Promise.all([page.waitForEvent("worker"), figure.set("board", board)]);
  await figure.poll("solution").toEqual(JSON.parse(cli("solve --json", board)));
});

test("running out of memory gives a message and keeps the board", async ({ playwright, launchOptions }) => {
  const browser = await playwright.chromium.launch({
    ...launchOptions,
    args: ["--js-flags=--wasm-max-mem-pages=1000"],
  });
  const page = await browser.newPage();
  await page.setContent(TAG);
  await page.addScriptTag({ path: "dist/paint-grid.js" });
  const [element, board] = [page.locator("paint-grid"), checkerboard(2000)];
  await element.evaluate((element, board) => Reflect.set(element, "board", board), board);
  await expect(element.locator(".sentence")).toContainText("not enough memory");
  expect(await element.evaluate((element) => element.board)).toBe(board);
  await element.evaluate((element) => Reflect.set(element, "board", "OXO"));
  await expect(element.locator(".score")).toContainText("1 flip");
  await browser.close();
});

test("wheel, keys, buttons and pinch zoom and pan", async ({ page }) => {
  const figure = await openPage(page, `z=${packed(generated("flood --size 300"))}&mode=watch`);
  const [[middle], whole] = [await figure.points([150, 150]), await figure.picture()];
  const fingers = (gap) => [-gap, gap].map((offset) => ({ x: middle.x + offset, y: middle.y }));
  const changes = async (action) => {
    const before = await figure.picture();
    await action();
    await expect.poll(async () => (await figure.picture()) === before, String(action)).toBe(false);
  };
  const wheel = async () => {
    await page.mouse.move(middle.x, middle.y);
    await page.mouse.wheel(0, -300);
    await page.mouse.move(0, 0);
  };
  for (const zoomIn of [
    wheel,
    () => page.keyboard.press("+"),
    () => touch(page, fingers(20), fingers(50), fingers(90)),
  ]) {
    await changes(zoomIn);
    await expect(figure.button("Zoom out")).toBeEnabled();
    await changes(() => page.keyboard.press("Shift+ArrowDown"));
    await page.keyboard.press("0");
    await expect.poll(figure.picture).toBe(whole);
  }
  await changes(() => figure.button("Zoom in").click());
});

test("in an embed, Ctrl and the wheel zoom", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid z="${packed(generated("painter --size 300"))}"></paint-grid>`);
  const [middle] = await figure.points([150, 150]);
  await page.mouse.move(middle.x, middle.y);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -300);
  await expect(figure.button("Zoom out")).toBeEnabled();
});

test("512×512 can be drawn on and played, and a larger board says that it cannot", async ({ page }) => {
  const figure = await openPage(page, `z=${packed(generated("flood --size 512 --density 0"))}`);
  await figure.drag([256, 2], [256, 600]);
  await expect(figure.score).toContainText("1 flip");
  await page.getByRole("button", { name: "Try it" }).click();
  await figure.drag([100, 100]);
  await expect(figure.score).toContainText("1 move");
  await openPage(page, `z=${packed(generated("flood --size 513 --density 0"))}`);
  await figure.drag([256, 256]);
  await expect(page.getByText("work on boards of up to 262144 cells")).toBeVisible();
  expect(await figure.get("board")).not.toContain("X");
});

test("all the routes on a large board show", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid z="${packed(checkerboard(512))}" show="board"></paint-grid>`);
  await figure.solved();
  const routes = [100, 200, 300, 400].map((row) => `${row},1-${row},512`);
  await figure.set("mark", routes.join(" "));
  const orangeBands = () =>
    figure.canvas.evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, 0, 1, canvas.height);
      const isOrange = (y) => data[4 * y] - data[4 * y + 2] > 100;
      return Array.from({ length: canvas.height }).filter((_, y) => isOrange(y) && !isOrange(y - 1)).length;
    });
  await expect.poll(orangeBands).toBe(4);
});

test("PaintGrid.solve gives a long text's solutions whole", async ({ page }) => {
  await openPost(page, TAG);
  const text = `表格😀\n${cli("gen painter --size 150 --cases 3")}`;
  const expected = cli("solve --json", text).trim().split("\n");
  const solved = await page.evaluate(
    async (text) => (await PaintGrid.solve(text)).map((it) => JSON.stringify(it)),
    text,
  );
  expect(solved).toEqual(expected);
});
