import { writeFileSync } from "node:fs";
import { GifReader } from "omggif";
import { PNG } from "pngjs";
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

async function share(page, hash, address) {
  const figure = await openPage(page, hash, address);
  await page.getByRole("button", { name: /^(Share|分享)$/ }).click();
  return figure;
}

const exported = (page, format) => download(page, page.getByRole("button", { name: new RegExp(`^${format}`) }));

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
  const value = async (name) => {
    await expect(page.getByRole("textbox", { name })).not.toBeEmpty();
    return page.getByRole("textbox", { name }).inputValue();
  };
  await expect(page.locator("dialog paint-grid .sentence")).toContainText("1 cell of red");
  expect(await value("Link")).toBe(`${SITE}index.html#board=RB/..&chapters=scan&lang=en&theme=light&step=1`);
  const [snippet, iframe] = [await value("For a blog post"), await value("As an iframe")];
  await page.getByRole("switch", { name: "Loop" }).check();
  await expect(page.getByRole("textbox", { name: "For a blog post" })).toHaveValue(/ loop /);

  const figure = await openPost(page, snippet + iframe, { head: "" });
  await expect(figure.sentence).toContainText("1 cell of red");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").locator(".sentence")).toContainText("1 cell of red");
});

test("text from a link stays text in snippets and files", async ({ page }) => {
  const caption = `"><img src=x></script>&amp;\u0001`;
  await share(page, `board=XO&caption=${encodeURIComponent(caption)}`);
  const svg = (await exported(page, "SVG")).toString();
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
  const frames = decodeGif(await exported(page, "GIF"));
  const rests = frames.filter(({ seconds }) => seconds > 0.5).map((frame) => cellsOf(frame, 4));
  expect(rests).toEqual(await stepsOnCanvas(figure));
  expect(frames.length).toBeGreaterThan(3 * rests.length);
});

test("an SVG is the command line's, and shows each of the canvas's steps in order", async ({ page }) => {
  const figure = await share(page, `board=${BOARD}`);
  const svg = (await exported(page, "SVG")).toString();
  expect(svg).toBe(cli("svg", BOARD));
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
  const svg = (await exported(page, "SVG")).toString();
  expect(svg).toBe(cli("svg --lang zh --theme dark --chapters all --speed 2", "RR.B/.RG./.BRR/B..R"));
  expect(svg).toContain("上端点");
});

test("a PNG is the current step, and an HTML file runs offline", async ({ page, context }, info) => {
  const figure = await share(page, `board=${BOARD}&step=2`);
  expect(cellsOf(PNG.sync.read(await exported(page, "PNG")), 4, 2)).toEqual(await figure.colours([0.3, 0.3]));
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
    const gif = await exported(page, "GIF");
    expect(gif.length).toBeLessThan(1_000_000);
    expect(new GifReader(gif).numFrames()).toBeGreaterThan(9);
  });
}

test("a fast GIF does not flash", async ({ page }) => {
  await share(page, `board=${generated("flood --family checkerboard --size 17")}&chapters=flips&speed=8`);
  const greens = decodeGif(await exported(page, "GIF")).map((frame) => cellsOf(frame, 17)[8][9][1]);
  expect(greens.filter((green, index) => Math.abs(green - greens[index - 1]) > 60).length).toBeLessThanOrEqual(2);
});

test("a long export shows progress and can be cancelled", async ({ page }) => {
  let downloads = 0;
  page.on("download", () => downloads++);
  await share(page, `board=${generated("flood --size 40")}&chapters=all&speed=0.25`);
  await page.getByRole("button", { name: /^GIF/ }).click();
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /0\.\d/);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("progressbar")).toBeHidden();
  await exported(page, "PNG");
  expect(downloads).toBe(1);
});

test("a board too large for a link or a format says so, and still goes as a file", async ({ page }) => {
  const board = generated("flood --size 600");
  const figure = await share(page, `z=${packed(board)}`);
  await expect(page.getByText("does not fit in a link of 8000 characters")).toBeVisible();
  await page.getByRole("button", { name: /^GIF/ }).click();
  await expect(page.locator("dialog .problem")).toContainText("600×600 is too large for GIF, which takes up to 512");
  await openPost(page, (await exported(page, "HTML")).toString(), { head: "" });
  expect(await figure.get("board")).toBe(board);
});

test("a figure shared from its last step starts at the beginning, with the preview's chapters", async ({ page }) => {
  await share(page, "board=XO&step=3");
  const snippet = page.getByRole("textbox", { name: "For a blog post" });
  await expect(snippet).toHaveValue(/<paint-grid board="XO" lang="en" style/);
  await page.locator("dialog").getByRole("switch", { name: "Full lesson" }).click();
  await expect(snippet).toHaveValue(/chapters="regions graph flips/);
});

test("every button gives the preview's scene", async ({ page }) => {
  await share(page, `board=${BOARD}&lang=zh&theme=dark&start=1,1&mark=4,4`);
  const dialog = page.locator("dialog");
  for (const name of ["图", "答案"]) await dialog.getByRole("switch", { name, exact: true }).uncheck();
  await dialog.getByLabel("自己写说明").fill("先猜|再看");
  await dialog.getByRole("button", { name: "下一步" }).click();
  const scene = await new Figure(page, dialog.locator("paint-grid")).get("scene");
  expect(scene).toMatchObject({
    show: "board caption rulers",
    caption: "先猜|再看",
    step: 1,
    lang: "zh",
    start: "1,1",
  });

  const flags = "svg --lang zh --theme dark --start 1,1 --mark 4,4 --show board,caption,rulers --caption 先猜|再看";
  expect((await exported(page, "SVG")).toString()).toBe(cli(flags, BOARD));
  expect((await exported(page, "连环画 SVG")).toString()).toBe(cli(`${flags} --filmstrip`, BOARD));
  const png = await exported(page, "PNG");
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
  await page.getByRole("button", { name: "Copy image" }).click();
  await expect(page.locator("[data-done]")).toBeVisible();
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0].types)).toEqual(["image/png"]);
  await page.mouse.click(5, 5);
  await expect(page.locator("dialog")).toBeHidden();
});
