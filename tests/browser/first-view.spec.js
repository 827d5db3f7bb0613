// What shows before the engine has come, and how much must come.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { dist, expect, Figure, openPage, openPost, SITE, test } from "./support.js";

/** Opens the page with its engine held back. Calling the result lets that through. */
async function openSlowly(page, hash = "") {
  let resolve;
  const promise = new Promise((own) => {
    resolve = own;
  });
  await page.route("**/paint-grid.js", (route) => promise.then(() => route.fallback()));
  await page.goto("about:blank");
  await page.goto(`${SITE}index.html${hash}`, { waitUntil: "commit" });
  await page.locator(".rules").waitFor({ state: "attached" });
  return async () => {
    resolve();
    await page.locator("body.ready").waitFor();
  };
}

const standIn = (page) => page.locator(".first-view svg:visible");

for (const size of ["1920x1080", "1280x720", "1024x768", "768x1024", "412x915", "375x667", "844x390"]) {
  const [width, height] = size.split("x").map(Number);
  const onDevice = test.extend({ viewport: { width, height }, hasTouch: width < 900 });
  onDevice(`at ${size}, the board shows at once, and stays where it is`, async ({ page }) => {
    const finish = await openSlowly(page);
    const before = await standIn(page).boundingBox();
    await finish();
    const [corner, end] = await new Figure(page).points([0.5, 0.5], [10.5, 10.5]);
    expect(Math.abs(before.x + before.width / 2 - (corner.x + end.x) / 2)).toBeLessThan(4);
    expect(Math.abs(before.y + before.height / 2 - (corner.y + end.y) / 2)).toBeLessThan(4);
    expect(Math.abs(before.width / 1.02 - (end.x - corner.x))).toBeLessThan(4);
  });
}

test("a link or a saved board never shows the example, and theme and language are right at once", async ({ page }) => {
  let finish = await openSlowly(page, "#board=XO&theme=dark&lang=zh");
  await expect(standIn(page)).toHaveCount(0);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.locator(".rules")).toContainText("连通块");
  await finish();
  await new Figure(page).drag([1, 2]);
  finish = await openSlowly(page);
  await expect(standIn(page)).toHaveCount(0);
  await finish();
});

test("a press on the other puzzle waits for the engine", async ({ page }) => {
  const finish = await openSlowly(page);
  await page.getByRole("button", { name: "Painter" }).click();
  await finish();
  await new Figure(page).poll("status").toMatchObject({ puzzle: "painter" });
});

test("if the engine never comes, the page says so", async ({ page }) => {
  await page.route("**/paint-grid.js", (route) => route.abort());
  await page.goto(`${SITE}index.html`);
  await expect(page.locator(".toast")).toContainText("Check the connection");
});

test("the first loads stay within their bytes", async ({ page }) => {
  const files = [];
  page.on("request", (request) => {
    if (
      request.url().startsWith(SITE) &&
      ["document", "script", "stylesheet", "image"].includes(request.resourceType())
    ) {
      files.push(request.url().slice(SITE.length).replace(/#.*/, ""));
    }
  });
  const kilobytes = () =>
    files.splice(0).reduce((sum, name) => sum + gzipSync(readFileSync(dist(name))).length / 1000, 0);
  await openPage(page);
  expect(kilobytes()).toBeLessThanOrEqual(300);
  await openPost(page, `<paint-grid board="XO"></paint-grid>`);
  expect(kilobytes()).toBeLessThanOrEqual(240);
});
