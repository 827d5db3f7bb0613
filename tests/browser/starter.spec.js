import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { cli, expect, openPage, paste, test } from "./support.js";

const LANGUAGES = { "C++": "g++", Python: "python3" };
const SEARCHES = / +(?:\/\/|#) (?:bfs|search|strokes|scan): .*\n/;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copyOf(page, version) {
  await page.getByRole("button", { name: version }).click();
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page
    .locator(".code")
    .getByRole("button", { name: /^(Copy|复制)/ })
    .click();
  const read = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(read).not.toBe("");
  return (await read()).replaceAll("\r", "");
}

function run(language, source, input = "") {
  const path = test.info().outputPath(language === "C++" ? "mine.cpp" : "mine.py");
  writeFileSync(path, source);
  if (language === "Python") return execFileSync("python3", [path], { input, encoding: "utf8" });
  execFileSync("g++", ["-std=c++98", path, "-o", `${path}.exe`]);
  return execFileSync(`${path}.exe`, { input, encoding: "utf8" });
}

/** Fills each gap of a starter with the solution's lines. */
function finished(starter, solution) {
  const parts = solution
    .split(SEARCHES)
    .slice(1)
    .map((rest) => rest.match(/^(?: .*\n)+/)[0]);
  return starter.replace(/.*Write this part.\n/g, () => parts.shift());
}

for (const [language, tool] of Object.entries(LANGUAGES)) {
  for (const [puzzle, board, firstFailure] of [
    ["flood", "XO", "O"],
    ["painter", "RB", "G"],
  ]) {
    test(`the ${language} starter for ${puzzle} fails its self-test until it is finished`, async ({ page }) => {
      test.skip(!process.env.CI && spawnSync(tool, ["--version"]).status !== 0, `needs ${tool}`);
      const figure = await openPage(page, `board=${board}`);
      await page.getByRole("button", { name: "Code" }).click();
      await page.getByRole("button", { name: language }).click();
      const solution = await copyOf(page, "Solution");
      const starter = await copyOf(page, "Starter");
      expect(starter.match(/Write this part/g)).toHaveLength(2);

      const [, failing] = run(language, starter).match(/(.+)\s+Your answer/);
      expect(failing).toBe(firstFailure);
      await paste(page, failing);
      await figure.poll("board").toBe(failing);

      const done = finished(starter, solution);
      expect(run(language, done)).toContain("All right.");
      const submitted = done.replace("SELF_TEST = true", "SELF_TEST = false").replace("= True", "= False");
      const input = cli(`gen ${puzzle} --size 7x9 --cases 20`);
      expect(run(language, submitted, input)).toBe(cli("solve", input));
    });
  }
}

test("the starter's comments and messages are in Chinese too", async ({ page }) => {
  await openPage(page, "lang=zh");
  await page.getByRole("button", { name: "代码" }).click();
  for (const language of Object.keys(LANGUAGES)) {
    await page.getByRole("button", { name: language }).click();
    const remarks = (await copyOf(page, "填空练习")).match(/(\/\/|#) .*|"\w+ [^"]+"/g);
    expect(remarks.filter((remark) => !/\p{Script=Han}/u.test(remark))).toEqual([]);
  }
});
