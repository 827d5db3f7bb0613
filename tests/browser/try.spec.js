import { expect, openPage, openPost, test } from "./support.js";

test("Flood: lost, undone, hinted and won", async ({ page }) => {
  const figure = await openPost(page, `<paint-grid board="OXOXO" mode="try"></paint-grid>`);
  await figure.drag([1, 1]);
  await expect(figure.sentence).toContainText("2 is out of reach now");
  await expect.poll(() => figure.letters()).toBe("XXOXO");
  for (const cell of [
    [1, 1],
    [1, 4],
  ])
    await figure.drag(cell);
  await expect(figure.sentence).toContainText("Done in 3, but 2 would do");
  await figure.button("Undo").click();
  await expect(figure.score).toHaveText("2 moves the best is 2");
  await figure.button("Start again").click();
  await figure.button("Hint").click();
  await expect(figure.sentence).toContainText("row 1, column 3");
  await figure.drag([1, 3]);
  await expect(figure.sentence).toContainText("still in reach");
  await figure.drag([1, 3]);
  await expect(figure.sentence).toContainText("Perfect");
  expect(await figure.get("board")).toBe("OXOXO");
});

test("Painter: refused, lost and won", async ({ page }) => {
  const figure = await openPage(page, "board=R.B/.G./B..&mode=try");
  await figure.drag([1, 1], [1, 3]);
  await expect(figure.sentence).toContainText("along a diagonal");
  await figure.drag([1, 1], [3, 3]);
  await expect(figure.sentence).toContainText("no red at row 3, column 3");
  await expect(figure.score).toContainText("0 moves");
  for (const stroke of [
    [[1, 1]],
    [[2, 2]],
    [
      [3, 1],
      [1, 3],
    ],
  ])
    await figure.drag(...stroke);
  await expect(figure.sentence).toContainText("Done in 3, but 2 would do");
  await figure.button("Start again").click();
  await figure.drag([1, 3], [3, 1]);
  await expect.poll(() => figure.letters()).toBe("..B/.B./B..");
  await figure.drag([2, 2], [1, 1]);
  await expect(figure.sentence).toContainText("Perfect");
});

for (const [board, keys] of [
  ["XOX/OXO/XOX", "Enter ArrowDown ArrowRight Enter Enter"],
  ["R./.R", "ArrowUp Enter ArrowDown ArrowRight Enter"],
]) {
  test(`${board} is won by keyboard alone`, async ({ page }) => {
    const figure = await openPost(page, `<paint-grid board="${board}" mode="try"></paint-grid>`);
    await figure.canvas.focus();
    await page.keyboard.press("Escape");
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await expect(figure.sentence).toContainText("Perfect");
  });
}
