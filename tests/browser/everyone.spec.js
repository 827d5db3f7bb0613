// Accessibility, both languages, and Firefox.

import axe from "axe-core";
import puppeteer from "puppeteer-core";
import { firefoxPath } from "../../scripts/browsers.js";
import { dist, expect, fileUrl, openPage, paste, SITE, test } from "./support.js";

async function expectNoViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id} ${html} ${failureSummary}`)),
  ).toEqual([]);
}

for (const theme of ["light", "dark"]) {
  for (const lang of ["en", "zh"]) {
    test(`axe finds nothing in ${lang}, ${theme}`, async ({ page }) => {
      await openPage(page, `lang=${lang}&theme=${theme}&board=RB&mode=try`);
      await expectNoViolations(page);
      await openPage(page, `lang=${lang}&theme=${theme}&chapters=all&step=3`);
      await paste(page, "2 1 2 XO 1 1 X");
      for (const summary of await page.locator("summary").all()) await summary.click();
      await expectNoViolations(page);
      for (const index of [0, 2, 3]) {
        await page.locator("nav button").nth(index).click();
        await expectNoViolations(page);
      }
      await page.emulateMedia({ colorScheme: theme });
      await page.goto(`${SITE}post/${lang === "zh" ? "zh" : "index"}.html`);
      await expect(page.locator("paint-grid [data-state=solved]")).toHaveCount(
        await page.locator("paint-grid").count(),
      );
      await expectNoViolations(page);
    });
  }
}

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });
  test("the page is Chinese until the switch says otherwise", async ({ page }) => {
    const figure = await openPage(page);
    await expect(figure.sentence).toContainText("16 个连通块");
    await expect(figure.sentence).toHaveAttribute("aria-live", "polite");
    await page.getByRole("button", { name: "代码" }).click();
    for (const puzzle of ["Painter", "Flood"]) {
      for (const name of [puzzle, "Python", "C++"]) {
        await page.getByRole("button", { name }).click();
        for (const comment of await page.locator("pre i").allTextContents()) expect(comment).toMatch(/。$/);
      }
    }
    await page.getByRole("button", { name: "English" }).click();
    await openPage(page);
    await expect(figure.sentence).toContainText("16 regions");
  });
});

test("Firefox draws, solves in a worker and exports, from file://", async () => {
  test.skip(!firefoxPath && !process.env.CI, "there is no Firefox on PATH or in FIREFOX");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath });
  try {
    const page = await browser.newPage();
    const answerIs = (answer) =>
      page.waitForFunction((answer) => document.querySelector("paint-grid")?.solution?.answer === answer, {}, answer);
    await page.goto(`${fileUrl(dist("embed.html"))}#board=OOO/OOO/OOO&mode=draw`);
    await answerIs(0);
    await page.mouse.click(200, 280);
    await answerIs(1);
    await page.$eval("paint-grid", (element) => {
      element.board = Array.from({ length: 601 }, (_, row) => "XO".repeat(301).slice(row % 2, 601 + (row % 2))).join(
        "/",
      );
    });
    await answerIs(600);

    await page.goto(`${fileUrl(dist("index.html"))}#board=XOX/OXO/XOX&autoplay&speed=8`);
    await page.waitForFunction(() => document.querySelector("paint-grid")?.step === 5);
    const signature = await page.evaluate(() => {
      const file = new Promise((resolve) => Object.assign(URL, { createObjectURL: (blob) => resolve(blob) ?? "#" }));
      document.querySelector("nav button:last-child").click();
      return file.then((blob) => blob.slice(0, 6).text());
    });
    expect(signature).toBe("GIF89a");
  } finally {
    await browser.close();
  }
});
