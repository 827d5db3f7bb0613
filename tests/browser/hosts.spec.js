// The element in the layouts, themes and habits of real hosts.

import { cli, expect, Figure, generated, nextFrames, openPost, SITE, test } from "./support.js";

const tag = (attributes = "") => `<paint-grid board="XOX/OXO/XOX" ${attributes}></paint-grid>`;
const BARE = `show="board" controls="none"`;
const frameOf = (figure) => figure.element.locator(".frame");

for (const [name, wrap] of [
  ["a centred flex wrapper", (inside) => `<div style="display:flex;justify-content:center">${inside}</div>`],
  ["a centred grid wrapper", (inside) => `<div style="display:grid;place-items:center">${inside}</div>`],
  ["a table cell", (inside) => `<table><tr><td>${inside}</table>`],
]) {
  test(`in ${name} it has a natural width, which gives way on a phone`, async ({ page }) => {
    const figure = await openPost(page, wrap(tag()));
    expect((await figure.element.boundingBox()).width).toBe(640);
    await page.setViewportSize({ width: 360, height: 720 });
    expect((await figure.element.boundingBox()).width).toBeGreaterThan(330);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test("a bare board has no card, and three fit a row or a table at 120 px", async ({ page }) => {
  const row = `<div style="display:flex;width:360px">${tag(BARE).repeat(3)}</div>`;
  await openPost(page, `${row}<table><tr>${`<td>${tag(`${BARE} style="width:120px"`)}`.repeat(3)}</table>`);
  for (const element of await page.locator("paint-grid").all()) {
    const figure = new Figure(page, element);
    expect(await element.boundingBox()).toMatchObject({ width: 120, height: 120 });
    expect(await figure.canvas.boundingBox()).toMatchObject({ width: 120, height: 120 });
    expect(await figure.letters()).toBe("XOX/OXO/XOX");
    await expect(frameOf(figure)).toHaveCSS("border-top-width", "0px");
  }
});

test("with no controls, the picture has most of the width, whatever shows and however wide", async ({ page }) => {
  const figure = await openPost(page, tag(`controls="none"`));
  for (const show of ["board", "board rulers", "graph", "board caption", "board answer", null]) {
    await figure.set("show", show);
    for (const size of ["width:300px", "width:700px", "width:1200px", "width:1200px;height:300px"]) {
      await figure.element.evaluate((element, size) => element.setAttribute("style", size), size);
      const [picture, whole] = await Promise.all(
        [figure.element.locator(".canvas"), figure.element].map((part) => part.boundingBox()),
      );
      expect(picture.width / whole.width, `${show}, ${size}`).toBeGreaterThan(0.5);
    }
  }
});

test("on paper it is whole, light and sharp, with no controls", async ({ page }) => {
  const figure = await openPost(page, `<body style="color:#eee;background:#111">${tag()}`);
  await expect(frameOf(figure)).toHaveCSS("color-scheme", "dark");
  await page.emulateMedia({ media: "print" });
  await expect(frameOf(figure)).toHaveCSS("color-scheme", "light");
  await expect(figure.element).toHaveCSS("break-inside", "avoid");
  await expect(page.getByRole("button")).toHaveCount(0);
  expect((await figure.colours([0.3, 0.3]))[0][0]).toEqual([0x27, 0x2b, 0x36]);
  await expect.poll(() => figure.canvas.evaluate((canvas) => canvas.width / canvas.offsetWidth)).toBeGreaterThan(2.9);
  await page.emulateMedia({ media: "screen" });
  await expect(frameOf(figure)).toHaveCSS("color-scheme", "dark");
});

test("auto follows the host page as it changes, and the system only in an iframe", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const style = "<style>[data-scheme=slate]{background:#1e2129;color:hsla(225,15%,90%,.82)}</style>";
  const figure = await openPost(page, `${style}${tag()}<iframe src="${SITE}embed.html#board=XO"></iframe>`);
  await expect(frameOf(figure)).toHaveCSS("color-scheme", "light");
  await expect(page.frameLocator("iframe").locator(".frame")).toHaveCSS("color-scheme", "dark");
  await page.evaluate(() => document.body.setAttribute("data-scheme", "slate"));
  await expect(frameOf(figure)).toHaveCSS("color-scheme", "dark");
  await expect.poll(async () => (await figure.colours([0.3, 0.3]))[0][0]).toEqual([0x0b, 0x0c, 0x10]);
  await page.emulateMedia({ colorScheme: "light" });
  await expect(page.frameLocator("iframe").locator(".frame")).toHaveCSS("color-scheme", "light");
});

test("moved to an iframe's document and back, it is unchanged", async ({ page }) => {
  const figure = await openPost(page, `${tag(`step="2"`)}<iframe width="700" height="600"></iframe>`);
  const before = await figure.element.screenshot();
  await figure.element.evaluate((element) => {
    window.moved = element;
    document.querySelector("iframe").contentDocument.body.append(element);
  });
  await expect(page.frameLocator("iframe").locator(".frame")).toHaveCSS("border-top-left-radius", "14px");
  await page.evaluate(() => document.body.prepend(moved));
  await expect.poll(async () => before.equals(await figure.element.screenshot())).toBe(true);
});

test("enlarged by a transform, it stays sharp and takes clicks in the right place", async ({ page }) => {
  const figure = await openPost(
    page,
    `<div id="slide" style="width:500px;transform-origin:0 0">${tag(`mode="draw"`)}</div>`,
  );
  await page.evaluate(() => Object.assign(slide.style, { transform: "scale(1.3)" }).transform);
  const density = () => figure.canvas.evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width);
  await expect.poll(density).toBeCloseTo(1, 2);
  await figure.drag([1, 2]);
  expect(await figure.get("board")).toBe("XXX/OXO/XOX");
});

test("it heeds `hidden`, an ancestor's language and a transparent background", async ({ page }) => {
  const style = `style="display:block;height:520px;--paint-grid-background:transparent"`;
  const figure = await openPost(page, `<article><div>${tag(style)}</div></article>`);
  await expect(figure.button("Play")).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(frameOf(figure)).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  await page.locator("article").evaluate((article) => article.setAttribute("lang", "zh"));
  await expect(figure.button("播放")).toBeVisible();
  await figure.set("hidden", true);
  await expect(figure.element).toBeHidden();
});

for (const keys of [{}, { mode: "draw", step: 2 }, { mode: "try" }, { chapters: "all", step: 3 }, { lang: "zh" }]) {
  test(`no control overlaps another or leaves the figure, with ${JSON.stringify(keys)}`, async ({ page }) => {
    const figure = await openPost(page, tag());
    await figure.set("scene", { board: generated("flood --size 40"), ...keys });
    for (const width of [280, 300, 320, 360, 420, 500, 520, 560, 600, 720, 890, 920, 1200]) {
      await figure.element.evaluate((element, width) => element.style.setProperty("width", `${width}px`), width);
      await nextFrames(page);
      const clashes = await frameOf(figure).evaluate((frame) => {
        const parts = [...frame.querySelectorAll("button, select, .counter, .track, .sentence, canvas")];
        const boxes = parts
          .filter((part) => part.checkVisibility())
          .map((part) => [part, part.getBoundingClientRect()]);
        const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
        const outer = frame.getBoundingClientRect();
        const name = (part) => part.ariaLabel ?? part.className;
        return boxes.flatMap(([part, box], index) => [
          ...(box.right > outer.right || box.bottom > outer.bottom ? [`${name(part)} is outside`] : []),
          ...boxes
            .slice(0, index)
            .filter(([, other]) => shared(box, other, "left", "right") > 1 && shared(box, other, "top", "bottom") > 1)
            .map(([other]) => `${name(part)} is on ${name(other)}`),
        ]);
      });
      expect(clashes, `${width} px`).toEqual([]);
    }
  });
}

test("without `answer` nothing gives it away, until a tap reveals it", async ({ page }) => {
  const board = cli("gen flood --family stripes --size 1x90").trim().split("\n").at(-1);
  const figure = await openPost(page, `<paint-grid board="${board}" show="board graph caption"></paint-grid>`);
  const { answer } = await figure.get("solution");
  const numbers = async () => (await frameOf(figure).innerText()).match(/\d+/g).map(Number);
  expect(await numbers()).not.toContain(answer);
  expect(await numbers()).not.toContain(await figure.get("steps"));
  await figure.button("Show the answer").click();
  expect(await numbers()).toContain(answer);
});

test("a figure that was never scrolled into view is printed light and sharp", async ({ page }) => {
  const darkAndLong = `<body style="color:#eee;background:#111"><p style="height:4000px"></p>`;
  const figure = await openPost(page, darkAndLong + tag(BARE));
  await figure.canvas.evaluate((canvas) =>
    addEventListener("beforeprint", () => {
      const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
      window.printed = { middle: [...data], density: Math.round(canvas.width / canvas.offsetWidth) };
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => printed)).toEqual({ middle: [0x27, 0x2b, 0x36, 255], density: 3 });
  await expect(frameOf(figure)).toHaveCSS("color-scheme", "dark");
});

test.describe("bound both ways, as React and Vue do it", () => {
  async function openBound(page, attributes) {
    const figure = await openPost(page, tag(attributes));
    await figure.element.evaluate((element) => {
      element.addEventListener("change", ({ detail }) =>
        queueMicrotask(() => Object.assign(element, { board: detail })),
      );
      element.addEventListener("step", ({ detail }) => queueMicrotask(() => Object.assign(element, { step: detail })));
    });
    return figure;
  }

  test("a step that only fits the new board or chapters may be set before them", async ({ page }) => {
    const figure = await openBound(page);
    for (const update of [
      { step: 9, board: "XOXOXOXOXOX" },
      { step: 20, chapters: "all" },
    ]) {
      await figure.element.evaluate((element, update) => void Object.assign(element, update), update);
      await nextFrames(page);
      expect(await figure.get("scene")).toMatchObject(update);
    }
  });

  test("Undo survives the board being written back", async ({ page }) => {
    const figure = await openBound(page, `mode="draw"`);
    await figure.drag([1, 2]);
    await figure.drag([2, 1]);
    for (const board of ["XXX/OXO/XOX", "XOX/OXO/XOX"]) {
      await figure.button("Undo").click();
      await figure.poll("board").toBe(board);
    }
  });

  test("a loop still rests on its last step", async ({ page }) => {
    await page.clock.install();
    const figure = await openBound(page, `loop speed="16"`);
    await page.clock.pauseAt(Date.now() + 600_000);
    await figure.element.evaluate((element) => element.play());
    await page.clock.runFor(2000);
    expect(await figure.get("step")).toBe(await figure.get("steps"));
    await page.clock.runFor(1500);
    expect(await figure.get("step")).toBe(0);
  });

  test("a key that is taken away gets its default, whichever way that is written", async ({ page }) => {
    const figure = await openBound(page);
    const given = { board: "XO", mode: "try", chapters: "flips", start: "1,1", show: "board", speed: 2, loop: true };
    const usual = { board: "", mode: "watch", chapters: null, start: null, show: null, speed: 1, loop: false };
    const byReact = Object.fromEntries(Object.keys(given).map((key) => [key, undefined]));
    const byVue = { board: "", mode: "", chapters: "", start: "", show: "", speed: 0, loop: false };
    for (const removal of [byReact, byVue]) {
      await figure.set("scene", given);
      await figure.element.evaluate((element, removal) => void Object.assign(element, removal), removal);
      expect(await figure.get("scene")).toMatchObject(usual);
      expect((await figure.get("status")).state).toBe("empty");
    }
  });
});
