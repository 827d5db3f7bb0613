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

/** The cells of a square Flood board in an export, which fill 340 pixels from (16, 16). */
function cellsOf({ width, data }, side, scale = 1) {
  const at = (index) => Math.floor(scale * (16 + ((index + 0.3) * 340) / side));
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
  await expect(page.locator("dialog paint-grid .sentence")).toContainText("The scan meets red");
  expect(await value("Link")).toBe(`${SITE}index.html#board=RB/..&chapters=scan&step=1`);
  const [snippet, iframe] = [await value("For a blog post"), await value("As an iframe")];
  await page.getByRole("switch", { name: "Loop" }).check();
  await expect(page.getByRole("textbox", { name: "For a blog post" })).toHaveValue(/ loop /);

  const figure = await openPost(page, snippet + iframe, { head: "" });
  await expect(figure.sentence).toContainText("The scan meets red");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").locator(".sentence")).toContainText("The scan meets red");
});

test("text from a link stays text in snippets and files", async ({ page }) => {
  await share(page, `board=XO&chapters=${encodeURIComponent(`"><img src=x></script>`)}`);
  const html = (await exported(page, "HTML")).toString();
  await openPost(page, await page.getByRole("textbox", { name: "For a blog post" }).inputValue(), { head: "" });
  await expect(page.locator("img")).toHaveCount(0);
  await openPost(page, html, { head: "" });
  await expect(page.locator("img")).toHaveCount(0);
});

test("a local page hands out no address, and its script and snippet work together", async ({ page }, info) => {
  await page.route("http://localhost:8080/*", (route) =>
    route.fulfill({ path: dist(new URL(route.request().url()).pathname) }),
  );
  for (const address of ["http://localhost:8080/index.html", fileUrl(dist("index.html"))]) {
    await share(page, `board=${BOARD}`, address);
    await expect(page.locator("dialog").getByRole("textbox")).toHaveCount(1);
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
  await expect(snippet).toHaveValue(/<paint-grid board="XO" style/);
  await page.locator("dialog").getByRole("switch", { name: "Full lesson" }).click();
  await expect(snippet).toHaveValue(/chapters="all"/);
});
