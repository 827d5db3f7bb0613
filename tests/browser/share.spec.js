import { writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
import { choose, exported, share } from "./sharing.js";
import {
  cli,
  dist,
  download,
  expect,
  Figure,
  fileUrl,
  generated,
  openPage,
  openPost,
  packed,
  SITE,
  test,
} from "./support.js";

const BOARD = "XOXO/OXOO/XOXX/OOXO";

function decodeGif(bytes) {
  const reader = new GifReader(bytes);
  const data = new Uint8Array(4 * reader.width * reader.height);
  return Array.from({ length: reader.numFrames() }, (_, index) => {
    reader.decodeAndBlitFrameRGBA(index, data);
    return { width: reader.width, data: data.slice(), seconds: reader.frameInfo(index).delay / 100 };
  });
}

/** The cells of a square Flood board in an export, which fill 320 pixels from (32, 32). */
function cellsOf({ width, data }, side, scale = 1) {
  const at = (index) => Math.floor(scale * (32 + ((index + 0.3) * 320) / side));
  const pixel = (row, column) => [...data.subarray(4 * (at(row) * width + at(column))).subarray(0, 3)];
  return Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, column) => pixel(row, column)));
}

async function stepsOnCanvas(figure) {
  const steps = [];
  for (let step = 0; step <= (await figure.get("steps")); step++) {
    await figure.seek(step);
    steps.push(await figure.colours([0.3, 0.3]));
  }
  return steps;
}

test("the link, the snippet and the iframe all reproduce the figure", async ({ page }) => {
  await share(page, "board=RB/..&chapters=scan&step=1");
  await choose(page, "Link or embed");
  const value = async (name) => {
    await expect(page.getByRole("textbox", { name })).not.toBeEmpty();
    return page.getByRole("textbox", { name }).inputValue();
  };
  await expect(page.locator("dialog paint-grid .sentence")).toContainText("1 cell of red");
  expect(await value("Link")).toBe(`${SITE}index.html#board=RB/..&chapters=scan&lang=en&step=1`);
  const [snippet, iframe] = [await value("For a blog post"), await value("As an iframe")];
  await page.getByRole("checkbox", { name: "Loop" }).check();
  await expect(page.getByRole("textbox", { name: "For a blog post" })).toHaveValue(/ loop /);

  const figure = await openPost(page, `${snippet}<div style="height:9000px"></div>${iframe}`, { head: "" });
  await expect(figure.sentence).toContainText("1 cell of red");
  // It must be there to print, even if nobody has scrolled to it.
  await expect(page.frameLocator("iframe").locator(".sentence")).toContainText("1 cell of red");
});

test("text from a link stays text in snippets and files", async ({ page }) => {
  const caption = `"><img src=x></script>&amp;\u0001`;
  await share(page, `board=XO&caption=${encodeURIComponent(caption)}`);
  const svg = (await exported(page, "Animation", "SVG")).toString();
  const words = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent,
    svg,
  );
  expect(words).toContain(caption.slice(0, -1));
  const html = (await exported(page, "HTML")).toString();
  await openPost(page, await page.getByRole("textbox", { name: "For a blog post" }).inputValue(), { head: "" });
  await expect(page.locator("img")).toHaveCount(0);
  const figure = await openPost(page, html, { head: "" });
  await expect(page.locator("img")).toHaveCount(0);
  expect(await figure.get("caption")).toBe(caption);
});

test("a local page hands out no address, and its script and snippet work together", async ({ page }, info) => {
  await page.route("http://localhost:8080/*", (route) =>
    route.fulfill({ path: dist(new URL(route.request().url()).pathname) }),
  );
  for (const address of ["http://localhost:8080/index.html", fileUrl(dist("index.html"))]) {
    await share(page, `board=${BOARD}`, address);
    await choose(page, "Link or embed");
    await expect(page.locator("dialog textarea:visible")).toHaveCount(1);
    writeFileSync(
      info.outputPath("paint-grid.js"),
      await download(page, page.getByRole("button", { name: "Download paint-grid.js" })),
    );
    writeFileSync(
      info.outputPath("post.html"),
      await page.getByRole("textbox", { name: "For a blog post" }).inputValue(),
    );
    await page.goto(fileUrl(info.outputPath("post.html")));
    await new Figure(page).poll("solution").toMatchObject({ puzzle: "flood" });
  }
});

test("a GIF made by double-click shows each of the canvas's steps in order", async ({ page }) => {
  const figure = await share(page, `board=${BOARD}`, fileUrl(dist("index.html")));
  const frames = decodeGif(await exported(page, "Animation"));
  const rests = frames.filter(({ seconds }) => seconds > 0.5).map((frame) => cellsOf(frame, 4));
  expect(rests).toEqual(await stepsOnCanvas(figure));
  expect(frames.length).toBeGreaterThan(3 * rests.length);
});

test("an SVG is the command line's, and shows each of the canvas's steps in order", async ({ page }) => {
  const figure = await share(page, `board=${BOARD}&caption=Look`);
  const svg = (await exported(page, "Animation", "SVG")).toString();
  expect(svg).toBe(cli("svg --caption Look", BOARD));
  const steps = await stepsOnCanvas(figure);
  await page.setContent(`<body style="margin:0">${svg}`);
  for (const [step, colours] of steps.entries()) {
    await page.evaluate(
      (milliseconds) => {
        for (const animation of document.getAnimations())
          Object.assign(animation, { playbackRate: 0, currentTime: milliseconds });
      },
      600 + 1600 * step,
    );
    expect(cellsOf(PNG.sync.read(await page.screenshot()), 4)).toEqual(colours);
  }
  await page.setContent(`<img src="data:image/svg+xml;base64,${Buffer.from(svg).toString("base64")}">`);
  const first = await page.screenshot();
  await expect.poll(async () => first.equals(await page.screenshot())).toBe(false);
});

test("exports follow the language, the theme, the chapters and the speed", async ({ page }) => {
  await share(page, "board=RR.B/.RG./.BRR/B..R&lang=zh&theme=dark&chapters=all&speed=2");
  const svg = (await exported(page, "动画", "SVG")).toString();
  expect(svg).toBe(cli("svg --lang zh --theme dark --chapters all --speed 2", "RR.B/.RG./.BRR/B..R"));
  expect(svg).toContain("上端点");
});

test("a PNG is the current step, and an HTML file runs offline", async ({ page, context }, info) => {
  const figure = await share(page, `board=${BOARD}&step=2`);
  expect(cellsOf(PNG.sync.read(await exported(page, "This step")), 4, 2)).toEqual(await figure.colours([0.3, 0.3]));
  writeFileSync(info.outputPath("lesson.html"), await exported(page, "HTML"));
  await context.setOffline(true);
  await page.goto(fileUrl(info.outputPath("lesson.html")));
  await expect(figure.sentence).toContainText("Layer 1");
  await page.keyboard.press("PageDown");
  expect(await figure.get("step")).toBe(3);
});

for (const recipe of ["flood", "flood --family checkerboard", "painter --density 0.75"]) {
  test(`a 20×20 GIF of ${recipe} is under 1 MB`, async ({ page }) => {
    await share(page, `board=${generated(`${recipe} --size 20`)}`);
    const gif = await exported(page, "Animation");
    expect(gif.length).toBeLessThan(1_000_000);
    expect(new GifReader(gif).numFrames()).toBeGreaterThan(9);
  });
}

test("a fast GIF does not flash", async ({ page }) => {
  await share(page, `board=${generated("flood --family checkerboard --size 17")}&chapters=flips&speed=8`);
  const greens = decodeGif(await exported(page, "Animation")).map((frame) => cellsOf(frame, 17)[8][9][1]);
  expect(greens.filter((green, index) => Math.abs(green - greens[index - 1]) > 60).length).toBeLessThanOrEqual(2);
});

test("a long export shows progress, and gives way to the next choice", async ({ page }) => {
  await share(page, `board=${generated("flood --size 40")}&chapters=all&speed=0.25`);
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
  await expect(page.getByRole("button", { name: /^Save/ })).toBeDisabled();
  expect(PNG.sync.read(await exported(page, "This step")).width).toBeGreaterThan(1000);
});

test("the preview is the file that is saved, in each shape", async ({ page }) => {
  await share(page, `board=${BOARD}&step=1`);
  const shown = () =>
    page.locator(".pictures img").evaluate(async ({ src }) => [...(await (await fetch(src)).bytes())]);
  for (const [shape, width] of [
    ["Slide", 1920],
    ["Phone", 608],
  ]) {
    await choose(page, shape);
    for (const kind of ["Animation", "This step", "Filmstrip"]) {
      const file = await exported(page, kind);
      expect(file.equals(Buffer.from(await shown())), `${shape} ${kind}`).toBe(true);
      const picture = kind === "Animation" ? new GifReader(file) : PNG.sync.read(file);
      expect(picture.width).toBe(width);
      if (shape === "Slide") expect(picture.height).toBe(1080);
    }
  }
});

test("Steps is a zip of the steps' pictures, named in order", async ({ page }) => {
  await share(page, `board=${BOARD}&chapters=bfs+layers+flips&caption=|||||Mine`);
  await choose(page, "Slide");
  const files = unzipSync(await exported(page, "Steps", "SVG"));
  const names = Object.keys(files);
  expect(names).toEqual(names.toSorted());
  expect(names).toContain("paint-grid-flood-slide-step-05.svg");
  await expect(page.locator(".pictures img")).toHaveCount(names.length);
  for (const name of names) {
    const flags = `svg --shape slide --chapters bfs,layers,flips --caption |||||Mine --step ${name.match(/\d+/)}`;
    expect(Buffer.from(files[name]).toString()).toBe(cli(flags, BOARD));
  }
});

test("a question is saved as a still, and a game as its replay", async ({ page }) => {
  await share(page, `board=${BOARD}&show=board`);
  await page.getByRole("checkbox", { name: "Controls" }).uncheck();
  expect((await exported(page, "Animation", "SVG")).toString()).toBe(cli("svg --show board --step 0", BOARD));
  await page.getByRole("checkbox", { name: "Controls" }).check();
  await share(page, `board=${BOARD}&mode=try&moves=1,1`);
  expect((await exported(page, "This step", "SVG")).toString()).toBe(cli("svg --moves 1,1 --step 1", BOARD));
});

test("a refused copy is saved, and explained in front of the dialog", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new Error("refused"));
    Object.assign(navigator.clipboard ?? {}, { write: refuse, writeText: refuse });
  });
  await share(page, `board=${BOARD}`);
  for (const [kind, name] of [
    ["This step", "Copy image"],
    ["Link or embed", "Copy"],
  ]) {
    await choose(page, kind);
    await download(page, page.locator("dialog").getByRole("button", { name, exact: true }).first());
    await expect(page.locator(".toast")).toContainText("would not copy");
    await page.locator(".toast").click();
  }
});

test("Share gives a message and another try if its tools do not load", async ({ page }) => {
  await page.route("**/tools.js", (route) => route.abort());
  await share(page, `board=${BOARD}`);
  await expect(page.locator("dialog .problem")).toContainText("Check the connection");
  await page.unroute("**/tools.js");
  await page.getByRole("button", { name: "Try again" }).click();
  await choose(page, "Queue");
  expect((await exported(page, "Animation", "SVG")).toString()).toBe(cli("svg --chapters bfs", BOARD));
});

test("a board too large for a link or a format says so, and still goes as a file", async ({ page }) => {
  const board = generated("flood --size 600");
  const figure = await share(page, `z=${packed(board)}`);
  await expect(page.locator("dialog .problem")).toContainText("600×600 is too large for GIF, which takes up to 512");
  await choose(page, "Link or embed");
  await expect(page.getByText("does not fit in a link of 8000 characters")).toBeVisible();
  await openPost(page, (await exported(page, "HTML")).toString(), { head: "" });
  expect(await figure.get("board")).toBe(board);
});

test("at the last step, the picture is of that step and the figure starts at the beginning", async ({ page }) => {
  await share(page, "board=XO&step=3");
  expect((await exported(page, "This step", "SVG")).toString()).toBe(cli("svg --step 3", "XO"));
  await choose(page, "Link or embed");
  const snippet = page.getByRole("textbox", { name: "For a blog post" });
  await expect(snippet).toHaveValue(/<paint-grid board="XO" lang="en" style/);
});

test("turning Play by itself off stops the preview", async ({ page }) => {
  await share(page, `board=${BOARD}&speed=0.1`);
  await choose(page, "Link or embed");
  const preview = new Figure(page, page.locator("dialog paint-grid"));
  for (const isOn of [true, false]) {
    await page.getByRole("checkbox", { name: "Play by itself" }).setChecked(isOn);
    await preview.poll("playing").toBe(isOn);
  }
});

test("a blank line in a caption leaves the tag on one line", async ({ page }) => {
  await share(page, `board=XO&caption=${encodeURIComponent("One\n\nTwo")}`);
  await choose(page, "Link or embed");
  const snippet = page.getByRole("textbox", { name: "For a blog post" });
  await expect(snippet).toHaveValue(/^<script.*\n<paint-grid.*<\/paint-grid>$/);
  expect(await (await openPost(page, await snippet.inputValue(), { head: "" })).get("caption")).toBe("One\n\nTwo");
});

test("every button gives the preview's scene", async ({ page }) => {
  await share(page, `board=${BOARD}&lang=zh&theme=dark&start=1,1&mark=4,4`);
  const dialog = page.locator("dialog");
  for (const name of ["图", "答案"]) await dialog.getByRole("checkbox", { name, exact: true }).uncheck();
  await dialog.getByLabel("第 0 步的说明").fill("先猜");
  await dialog.getByRole("button", { name: "下一步" }).click();
  await dialog.getByLabel("第 1 步的说明").fill("再看");
  const scene = await new Figure(page, dialog.locator("paint-grid")).get("scene");
  expect(scene).toMatchObject({
    show: "board caption rulers",
    caption: "先猜|再看",
    step: 1,
    lang: "zh",
    start: "1,1",
  });

  const flags = "svg --lang zh --theme dark --start 1,1 --mark 4,4 --show board,caption,rulers --caption 先猜|再看";
  expect((await exported(page, "动画", "SVG")).toString()).toBe(cli(flags, BOARD));
  expect((await exported(page, "连环画", "SVG")).toString()).toBe(cli(`${flags} --filmstrip`, BOARD));
  const png = await exported(page, "当前一步");
  const html = (await exported(page, "HTML")).toString();
  const [link, snippet, iframe] = await dialog
    .locator("textarea")
    .evaluateAll((areas) => areas.map(({ value }) => value));

  await page.setContent(`<body style="margin:0">${cli(`${flags} --step 1`, BOARD)}`);
  const still = PNG.sync.read(await page.locator("svg").screenshot());
  const { width, height, data } = PNG.sync.read(png);
  expect([width, height]).toEqual([2 * still.width, 2 * still.height]);
  const colourAt = (pixels, width, x, y) => [...pixels.subarray(4 * (y * width + x)).subarray(0, 3)];
  for (const x of [125, 205, 285]) {
    expect(colourAt(data, width, 2 * x, 2 * 60)).toEqual(colourAt(still.data, still.width, x, 60));
  }

  expect(await (await openPost(page, html, { head: "" })).get("scene")).toEqual(scene);
  expect(await (await openPost(page, snippet, { head: "" })).get("scene")).toEqual({ ...scene, theme: "auto" });
  await page.goto(iframe.match(/src="(.*?)"/)[1].replaceAll("&amp;", "&"));
  await new Figure(page).poll("scene").toEqual(scene);
  expect(await (await openPage(page, link.split("#")[1])).get("scene")).toEqual({ ...scene, mode: "draw" });
});

test("the snippet runs under pjax, and leaves a feed reader the board and a link", async ({ page }) => {
  await share(page, "board=XO");
  await choose(page, "Link or embed");
  const snippet = page.getByRole("textbox", { name: "For a blog post" });
  await expect(snippet).toHaveValue(/<script [^>]*data-pjax>/);
  await page.setContent((await snippet.inputValue()).replace(/<script.*<\/script>|<\/?paint-grid.*?>/g, ""));
  await expect(page.locator("svg")).toBeVisible();
  await page.locator("svg").evaluate((picture) => picture.remove());
  await expect(page.getByRole("link", { name: "Paint Grid" })).toHaveAttribute("href", /index.html#board=XO/);
});

test("Copy image puts the step on the clipboard, and a press outside closes the dialog", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await share(page, `board=${BOARD}`);
  await choose(page, "This step", "Copy image");
  await expect(page.locator("[data-done]")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await page.mouse.click(5, 5);
  await expect(page.locator("dialog")).toBeHidden();
});
