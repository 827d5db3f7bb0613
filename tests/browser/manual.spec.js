// What docs/embedding.md promises: its figures are made in Share by pointer, and its code compiles.

import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { choose, share } from "./sharing.js";
import { dist, expect, Figure, openPost, root, test } from "./support.js";

const manual = readFileSync(join(root, "docs/embedding.md"), "utf8");
const rows = [...manual.matchAll(/^\| (.*?) \| .* \| `(\w+=".*")` \|$/gm)].filter(([, , keys]) => !/mark=/.test(keys));

const turn = async (page, isOn, ...names) => {
  for (const name of names) await page.locator(".share").getByRole("checkbox", { name, exact: true }).setChecked(isOn);
};
const leaveBoard = (page) => turn(page, false, "Graph", "Answer", "Words", "Rulers", "Controls");

async function replay(page, preview, ...moves) {
  await turn(page, true, "Game");
  for (const cells of moves) await preview.drag(...cells);
  await turn(page, false, "Game");
}

const RECIPES = {
  "The bare question": leaveBoard,
  async "A game that keeps the answer back"(page) {
    await turn(page, true, "Game");
    await turn(page, false, "Graph", "Answer", "Rulers");
  },
  "A lesson that stops to ask for guesses": (page) => turn(page, false, "Answer", "Rulers"),
  async "A bad start, to set beside the best"(page, preview) {
    await preview.drag([1, 1]);
    await choose(page, "Flips");
  },
  "Your own order": (page) => choose(page, "Flips", "Layers"),
  async "Your own words"(page, preview) {
    await choose(page, "Graph");
    for (const [step, words] of ["Cells", "Dots", "Dots and lines"].entries()) {
      await page.getByLabel(`Caption for step ${step}`).fill(words);
      await preview.button(step < 2 ? "Next step" : "Previous step").click();
    }
    await preview.button("Previous step").click();
  },
  "A replay of flips": (page, preview) => replay(page, preview, [[1, 1]], [[2, 2]]),
  "A replay of strokes": (page, preview) =>
    replay(
      page,
      preview,
      [
        [1, 1],
        [3, 3],
      ],
      [
        [1, 3],
        [3, 1],
      ],
    ),
  async "One position, as a still"(page, preview) {
    await replay(page, preview, [[1, 1]]);
    await leaveBoard(page);
    const slider = page.locator(".share .caption").getByRole("slider");
    await slider.click({ position: { x: (await slider.boundingBox()).width - 4, y: 8 } });
  },
  "The graph alone": (page) => turn(page, false, "Board", "Answer", "Words", "Rulers", "Controls"),
  async "A maze, searched cell by cell"(page, preview) {
    await choose(page, "Fill");
    await preview.drag([1, 1]);
  },
};

test("each of the manual's figures has a recipe here", () => {
  expect(rows.map(([, name]) => name)).toEqual(Object.keys(RECIPES));
});

for (const [, name, keys] of rows) {
  test(`Share makes "${name}"`, async ({ page }) => {
    const board = keys.match(/^board="(.*?)"/)?.[1] ?? (name.includes("strokes") ? "R.B/.G./B.R" : "XOX/OXO/XOX");
    await share(page, `board=${board}`);
    await choose(page, "Link or embed");
    const preview = new Figure(page, page.locator("dialog paint-grid"));
    await preview.solved();
    await RECIPES[name](page, preview);

    const written = `<paint-grid board="${board}" ${keys.replace(/^board=".*?"/, "").replaceAll("\\|", "|")} lang="en"`;
    const snippet = page.getByRole("textbox", { name: "For a blog post" });
    const keysIn = (tag) =>
      tag
        .match(/<paint-grid [^>]*/)[0]
        .match(/\b(?!style)\w+="[^"]*"/g)
        .toSorted();
    await expect.poll(async () => keysIn(await snippet.inputValue())).toEqual(keysIn(written));
  });
}

test("a bar in a caption is kept, and one caption can be for every step", async ({ page }) => {
  await share(page, "board=XOX&step=1");
  const preview = new Figure(page, page.locator("dialog paint-grid"));
  await page.getByLabel("Caption for step 1").pressSequentially("|V| = 3");
  await expect(preview.sentence).toHaveText("∣V∣ = 3");
  await preview.seek(2);
  await expect(preview.sentence).not.toContainText("= 3");
  await preview.seek(1);
  await expect(page.getByLabel("Caption for step 1")).toHaveValue("|V| = 3");
  await turn(page, true, "Every step");
  await preview.seek(2);
  await expect(preview.sentence).toHaveText("∣V∣ = 3");
});

test("a browser that is too old is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  const figure = await openPost(page, '<paint-grid board="XO"></paint-grid>', { waits: false });
  await expect(figure.element).toContainText("This browser is too old");
});

const PLAIN_TYPESCRIPT = `import "paint-grid";
const figure = document.createElement("paint-grid");
figure.speed = null;
figure.controls = false;
if (figure.solution?.puzzle === "flood") figure.start = figure.solution.center;
export const speed: number = figure.speed;
// @ts-expect-error
figure.mode = "play";`;

const EVENT_PROPERTIES = `export const events = <paint-grid onchange={(event) => event.detail.length} />;
// @ts-expect-error
export const wrong = <paint-grid mode="play" />;`;

test("the package's types compile without React, and the manual's examples with it", () => {
  const project = mkdtempSync(join(tmpdir(), "paint-grid-"));
  cpSync(join(root, "package.json"), join(project, "node_modules/paint-grid/package.json"));
  cpSync(dist("paint-grid.d.ts"), join(project, "node_modules/paint-grid/dist/paint-grid.d.ts"));
  function complaints(name, source) {
    writeFileSync(join(project, name), source);
    const flags = "--strict --noEmit --jsx react-jsx --module esnext --moduleResolution bundler".split(" ");
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    const { status, stdout } = spawnSync(process.execPath, [tsc, ...flags, name], { cwd: project, encoding: "utf8" });
    return { status, stdout };
  }
  expect(complaints("plain.ts", PLAIN_TYPESCRIPT)).toEqual({ status: 0, stdout: "" });

  for (const name of ["@types/react", "csstype"]) {
    cpSync(join(root, "node_modules", name), join(project, "node_modules", name), { recursive: true });
  }
  const examples = [...manual.matchAll(/```tsx\n(.*?)```/gs)].map(([, source]) => source);
  expect(examples).not.toEqual([]);
  for (const example of examples) {
    expect(complaints("example.tsx", example + EVENT_PROPERTIES)).toEqual({ status: 0, stdout: "" });
  }
  rmSync(project, { recursive: true });
});
