import { expect, openPage, openPost, test, touch } from "./support.js";

const BLANK = "OOOOO/OOOOO/OOOOO/OOOOO/OOOOO";

test("the page opens on a solved example", async ({ page }) => {
  const figure = await openPage(page);
  await expect(figure.score).toHaveText("3 flips 16 regions");
  expect([await figure.get("playing"), await figure.get("step")]).toEqual([false, 0]);
  expect(await figure.letters()).toBe(await figure.get("board"));
});

test("a fast drag leaves no gaps, and the answer follows before it ends", async ({ page }) => {
  const figure = await openPage(page, `board=${BLANK}`);
  const [from, to] = await figure.points([3, 1], [3, 5]);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(figure.score).toHaveText("1 flip 3 regions");
  await page.mouse.up();
  await figure.drag([1, 1], [5, 5]);
  expect(await figure.get("board")).toBe("XOOOO/OXOOO/XXXXX/OOOXO/OOOOX");
  expect(await figure.letters()).toBe(await figure.get("board"));
});

test("a finger and a pen draw too", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const figure = await openPage(page, `board=${BLANK}`);
  const [a, b, c] = await figure.points([1, 2], [5, 2], [1, 4]);
  await touch(page, [a], [b]);
  const pen = await page.context().newCDPSession(page);
  for (const type of ["mousePressed", "mouseReleased"]) {
    await pen.send("Input.dispatchMouseEvent", { type, ...c, button: "left", clickCount: 1, pointerType: "pen" });
  }
  await figure.poll("board").toBe("OXOXO/OXOOO/OXOOO/OXOOO/OXOOO");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("every Painter brush paints its colour", async ({ page }) => {
  const figure = await openPage(page, "board=GGGG/....");
  for (const [index, brush] of ["Red (R)", "Blue (B)", "Green (G)", "Blank (.)"].entries()) {
    await figure.button(brush).click();
    await figure.drag([1, index + 1], [2, index + 1]);
  }
  expect([await figure.get("board"), await figure.letters()]).toEqual(["RBG./RBG.", "RBG./RBG."]);
});

test("resize, clear and random can all be undone and redone", async ({ page }) => {
  const figure = await openPage(page, "board=XOX/OXO/XOX");
  const resize = async (name, value) => {
    await page.getByRole("spinbutton", { name }).fill(value);
    await page.keyboard.press("Enter");
  };
  await resize("Rows", "1");
  expect(await figure.get("board")).toBe("XOX");
  await resize("Rows", "4");
  expect(await figure.get("board")).toBe("XOX/OXO/XOX/OOO");
  await resize("Columns", "9");
  const wide = await figure.get("board");
  await figure.button("Random board").click();
  await figure.poll("board").not.toBe(wide);
  const random = await figure.get("board");
  await figure.button("Clear").click();
  await expect(figure.score).toHaveText("0 flips 1 region");
  await figure.button("Undo").click();
  expect(await figure.get("board")).toBe(random);
  await page.keyboard.press("Control+z");
  expect(await figure.get("board")).toBe(wide);
  await figure.button("Redo").click();
  expect(await figure.get("board")).toBe(random);
});

test("drawing during playback returns to the drawn board first", async ({ page }) => {
  const figure = await openPage(page, "board=XOX/OXO/XOX&step=4&speed=0.25");
  await figure.button("Play").click();
  await figure.drag([1, 2]);
  expect([await figure.get("playing"), await figure.get("step")]).toEqual([false, 0]);
  expect(await figure.letters()).toBe("XOX/OXO/XOX");
  await figure.seek(4);
  await figure.drag([1, 1], [1, 2]);
  expect(await figure.letters()).toBe("XXX/OXO/XOX");
});

test("a shaky drag along a diagonal is one stroke", async ({ page }) => {
  const figure = await openPage(page, `board=${Array(7).fill(".......").join("/")}`);
  const [from, to] = await figure.points([1, 1], [6, 6]);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (let step = 1; step <= 40; step++) {
    const along = (a, b) => a + ((b - a) * step) / 40;
    await page.mouse.move(along(from.x, to.x) + 14 * Math.sin(step), along(from.y, to.y) + 11 * Math.cos(1.7 * step));
  }
  await page.mouse.up();
  expect((await figure.get("board")).match(/R/g)).toHaveLength(6);
  await expect(figure.score).toContainText("1 stroke");
});

for (const device of ["mouse", "finger"]) {
  test(`a size that is typed without Enter, and a stroke by ${device}, both take effect`, async ({ page }) => {
    const figure = await openPage(page, `board=${BLANK}`);
    const [point] = await figure.points([3, 3]);
    await page.getByRole("spinbutton", { name: "Columns" }).fill("6");
    if (device === "mouse") await page.mouse.click(point.x, point.y);
    else await touch(page, [point]);
    await figure.poll("board").toMatch(/^(O{6}\/){2}O*XO*(\/O{6}){2}$/);
  });
}

test("a size that is refused does not stay in its field", async ({ page }) => {
  await openPage(page, `board=${BLANK}`);
  const field = page.getByRole("spinbutton", { name: "Rows" });
  for (const size of ["0", "5000", "", "2.5"]) {
    await field.fill(size);
    await field.blur();
    await expect(field).toHaveValue("5");
    await expect(page.locator(".toast")).toContainText("from 1 to 4096");
  }
});

test("nothing moves under a pointer that is down, at any width", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid mode="draw"></paint-grid>`, { waits: false });
  for (let width = 300; width <= 700; width += 40) {
    await page.setViewportSize({ width, height: 720 });
    await figure.set("board", BLANK);
    const [point] = await figure.points([3, 3]);
    await page.mouse.move(point.x, point.y);
    await page.mouse.down();
    expect(await figure.points([3, 3]), `${width}`).toEqual([point]);
    await page.mouse.up();
    expect(await figure.points([3, 3]), `${width}`).toEqual([point]);
  }
});

test("Space plays after a speed is chosen", async ({ page }) => {
  const figure = await openPage(page, "board=XOX/OXO/XOX");
  const speed = page.getByRole("combobox", { name: "Speed" });
  await speed.focus();
  await speed.selectOption("0.5");
  await page.keyboard.press("Space");
  expect(await figure.get("playing")).toBe(true);
});

test("the keyboard alone can draw", async ({ page }) => {
  const figure = await openPage(page, "board=.../.../...");
  while (!(await figure.canvas.evaluate((canvas) => canvas.matches(":focus")))) await page.keyboard.press("Tab");
  for (const key of ["Enter", "ArrowDown", "g", "Shift+ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  expect(await figure.get("board")).toBe("R../GG./...");
  await expect(figure.element.getByText("Row 3, column 2: blank.")).toBeAttached();
});

for (const [width, height] of [
  [1280, 720],
  [360, 740],
]) {
  test(`the page fits ${width}×${height}, whatever the board`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const hash of [
      "board=X",
      `board=${"XO".repeat(25)}`,
      `board=${"G/".repeat(49)}G&lang=zh`,
      "chapters=all&step=44",
    ]) {
      await openPage(page, hash);
      const [across, down] = await page.evaluate(() => [
        document.documentElement.scrollWidth,
        document.documentElement.scrollHeight,
      ]);
      expect(across).toBe(width);
      if (width > height) expect(down).toBe(height);
    }
  });
}

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2.5 });
  test("the canvas has one pixel for each of the screen's", async ({ page }) => {
    const { canvas } = await openPage(page);
    expect(await canvas.evaluate((canvas) => canvas.width / canvas.getBoundingClientRect().width)).toBeCloseTo(2.5, 3);
  });
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true });
  test("Play and the brushes are on the first screen, and a swipe beside the board scrolls", async ({ page }) => {
    const figure = await openPage(page);
    await expect(figure.button("Play")).toBeInViewport({ ratio: 1 });
    await expect(figure.button("Black (X)")).toBeInViewport({ ratio: 1 });
    const { x, y, height } = await figure.canvas.boundingBox();
    await touch(page, ...[20, 60, 100, 140].map((up) => [{ x: x + 12, y: y + height - up }]));
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
  });
});

test("a palm paints nothing and does not cut a pen's stroke, whichever lands first", async ({ page }) => {
  for (const order of [
    ["pen down", "palm down", "pen move", "palm up", "pen up"],
    ["palm down", "pen down", "palm move", "pen move", "pen up", "palm up"],
    ["pen down", "pen move", "pen up", "palm down", "palm up"],
  ]) {
    const figure = await openPage(page, "board=OOO/OOO/OOO");
    const points = await figure.points([1, 1], [1, 3], [3, 3]);
    await figure.canvas.evaluate(
      (canvas, { order, points: [from, to, palm] }) => {
        for (const [what, type] of order.map((deed) => deed.split(" "))) {
          const isPen = what === "pen";
          const { x, y } = isPen ? (type === "down" ? from : to) : palm;
          const pointer = { pointerType: isPen ? "pen" : "touch", pointerId: isPen ? 2 : 3, isPrimary: true };
          const place = { clientX: x, clientY: y, buttons: type === "up" ? 0 : 1 };
          canvas.dispatchEvent(new PointerEvent(`pointer${type}`, { ...pointer, ...place }));
        }
      },
      { order, points },
    );
    expect(await figure.get("board"), String(order)).toBe("XXX/OOO/OOO");
  }
});

test("keys work on a layout that is not Latin, and follow the letters on one that is", async ({ page }) => {
  const figure = await openPage(page, "board=OOO");
  const press = (key, code, ctrlKey = false) => figure.canvas.dispatchEvent("keydown", { key, code, ctrlKey });
  await figure.drag([1, 1]);
  await press("я", "KeyZ", true);
  expect(await figure.get("board")).toBe("OOO");
  await press("y", "KeyZ", true);
  expect(await figure.get("board")).toBe("XOO");
  await press("ф", "KeyA");
  await expect(figure.score).toContainText("?");
});
