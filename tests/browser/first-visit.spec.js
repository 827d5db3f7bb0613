import { OPENING_BOARDS } from "../../www/shared/levels.js";
import { expect, Figure, openPage, SITE, test } from "./support.js";

const OWL = OPENING_BOARDS.flood;
const AT_REST = `${SITE}index.html#board=${OWL}&step=0`;

/** Unlike `openPage`, this presses nothing. */
async function arrive(page, hash = "") {
  await page.goto(`${SITE}index.html${hash}`);
  await page.locator("body.ready").waitFor();
  return new Figure(page);
}

async function arriveAndWatch(page) {
  const figure = await arrive(page);
  await figure.poll("step").toBeGreaterThan(0);
  return figure;
}

async function expectBoardAtRest(figure) {
  await figure.poll("playing").toBe(false);
  await figure.poll("step").toBe(0);
}

test("the example plays once, leaves no trace, and invites a stroke", async ({ page }) => {
  const figure = await arrive(page);
  const addresses = [];
  page.on("framenavigated", (frame) => addresses.push(frame.url()));
  await page.evaluate(() => new Promise((done) => document.addEventListener("ended", () => done())));
  await expect(page.locator(".prompt")).toBeVisible();
  await expectBoardAtRest(figure);
  await expect(page).toHaveURL(AT_REST);
  expect(new Set(addresses.filter((address) => address.includes("#")))).toEqual(new Set([AT_REST]));
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await figure.drag([2, 1]);
  await expect(page.locator(".prompt")).toHaveCount(0);
});

test("a tap on the board stops it, and draws", async ({ page }) => {
  const figure = await arrive(page);
  const [{ x, y }] = await figure.points([2, 1]);
  await figure.poll("step").toBeGreaterThan(0);
  await page.mouse.click(x, y);
  await expectBoardAtRest(figure);
  expect(await figure.get("board")).toBe(OWL.replace("/O", "/X"));
});

test("a button of the page stops it, and works", async ({ page }) => {
  const figure = await arriveAndWatch(page);
  await page.getByRole("button", { name: "Examples" }).click();
  await expect(page.getByRole("heading", { name: "Levels" })).toBeVisible();
  await expectBoardAtRest(figure);
  await expect(page).toHaveURL(AT_REST);
});

test("a brush stops it, and is picked", async ({ page }) => {
  const figure = await arriveAndWatch(page);
  await figure.button("White (O)").click();
  await expect(figure.button("White (O)")).toHaveAttribute("aria-pressed", "true");
  await expectBoardAtRest(figure);
});

for (const [name, pause] of [
  ["Pause", (figure) => figure.button("Pause").click()],
  ["Space", (figure) => figure.page.keyboard.press("Space")],
]) {
  test(`${name} pauses it where it is`, async ({ page }) => {
    const figure = await arriveAndWatch(page);
    await pause(figure);
    await expect(page).toHaveURL(/step=[1-9]$/);
    expect(await figure.get("playing")).toBe(false);
  });
}

test("Play before it has begun is the visitor's own, and stays at the end", async ({ page }) => {
  await page.addInitScript(() => {
    const pressPlay = () => document.querySelector("paint-grid").shadowRoot.querySelector(".play").click();
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("body.ready")) return;
      watcher.disconnect();
      pressPlay();
    });
    watcher.observe(document, { subtree: true, attributeFilter: ["class"] });
  });
  await arrive(page);
  await expect(page).toHaveURL(/step=7$/);
});

test("a link that is opened meanwhile takes over", async ({ page }) => {
  const figure = await arriveAndWatch(page);
  await page.evaluate(() => Object.assign(location, { hash: "board=OXO&step=1" }).hash);
  await figure.poll("board").toBe("OXO");
  expect([await figure.get("playing"), await figure.get("step")]).toEqual([false, 1]);
});

test("nothing plays under reduced motion, from a link, or for someone who has drawn", async ({ page }) => {
  const expectStill = async (figure) => {
    await page.clock.runFor(3000);
    expect([await figure.get("playing"), await figure.get("step")]).toEqual([false, 0]);
  };
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expectStill(await arrive(page));
  await expect(page.locator(".prompt")).toBeVisible();

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("about:blank");
  await expectStill(await arrive(page, "#board=OXO"));
  await (await openPage(page)).drag([2, 1]);
  await page.goto("about:blank");
  await expectStill(await arrive(page));
});
