import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli, download, expect, openPage, paste, root, test } from "./support.js";

const inputs = (...path) => join(root, "tests/inputs", ...path);
const status = (page) => page.locator(".judge > [role=status]");
const openFile = (page, path) => page.locator("input[type=file]").setInputFiles(path);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(page, name) {
  await page.getByRole("button", { name }).click();
  return (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r", "");
}

test("every accepted file gives the judge's output", async ({ page }) => {
  await openPage(page);
  for (const name of readdirSync(inputs("accept")).filter((name) => name.endsWith(".txt"))) {
    await openFile(page, inputs("accept", name));
    expect(await copied(page, "Copy the output"), name).toBe(
      readFileSync(inputs("accept", name.replace(".txt", ".out")), "utf8"),
    );
  }
});

test("every refused file gets its cause, and the drawing stays", async ({ page }) => {
  const figure = await openPage(page, "board=XO");
  for (const line of readFileSync(inputs("causes.tsv"), "utf8").trim().split("\n")) {
    const [name, cause] = line.split("\t");
    await openFile(page, inputs("refuse", `${name}.txt`));
    await expect(status(page)).toContainText(cause);
  }
  expect(await figure.get("board")).toBe("XO");
});

test("an error selects its character, in short texts and long ones", async ({ page }) => {
  await openPage(page);
  const selected = () =>
    page.evaluate(({ value, selectionStart, selectionEnd } = document.activeElement) =>
      value?.slice(selectionStart, selectionEnd),
    );
  await paste(page, "\ufeff样例 😀\r\n1\r\n2 2\r\nXO\r\nOQ\r\n");
  await expect.poll(selected).toBe("Q");
  await expect(status(page)).toContainText("Line 5, column 2");
  await expect(page.getByRole("textbox", { name: "Judge input" })).toHaveValue(/OQ\n$/);
  await paste(page, cli("gen flood --family noise --cases 400").replace(/.\n$/, "Z\n"));
  await expect.poll(selected).toBe("Z");
  await page.getByRole("button", { name: "中文" }).click();
  await expect(status(page)).toContainText("第 16401 行第 40 列");
});

test("typing and dropping work, and the board goes back out as input", async ({ page }) => {
  const figure = await openPage(page);
  await page.getByRole("button", { name: "Judge input" }).click();
  await page.getByRole("textbox", { name: "Judge input" }).pressSequentially("2 1 2 XO 1 3 XOX");
  await expect(page.locator(".cases button")).toHaveText(["Case 11×21", "Case 21×31"]);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["R,B\nG,."], "sheet.csv"));
    return transfer;
  });
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await figure.poll("board").toBe("RB/G.");
  expect(await copied(page, "Copy my board as input")).toBe("1\n2\nRB\nG.\n");
});

test("10,000 cases build only the rows in view, and any of them plays", async ({ page }) => {
  const [figure, input] = [await openPage(page), cli("gen flood --cases 10000 --size 12")];
  await paste(page, input);
  await expect(status(page)).toContainText("10000 cases");
  await page.locator(".cases").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await page.getByRole("button", { name: "Case 10000" }).click();
  expect(await page.locator(".cases button").count()).toBeLessThan(40);
  expect([await figure.get("board"), await figure.get("playing")]).toEqual([
    input.trim().split("\n").slice(-12).join("/"),
    true,
  ]);
  expect(await copied(page, "Copy the output")).toBe(cli("solve", input));
});

test("Check my answers lists the cases that differ, and opens the smallest", async ({ page }) => {
  const figure = await openPage(page);
  await paste(page, "3\n3 3\nXOX\nOXO\nXOX\n1 1\nX\n2 2\nOX\nXO\n");
  await page.getByText("Check my answers").click();
  const output = page.getByRole("textbox", { name: "Your program’s output" });
  for (const [text, verdict] of [
    ["2\n0\n2\n", "All 3 answers are right"],
    ["2\nCase 2: 0", "Line 2 has “Case”"],
    ["2\n0", "2 answers for 3 cases"],
    ["2\n0\n2\n2", /4 answers for 3 cases. $/],
    ["3\n0\n1", "2 of 3 differ"],
  ]) {
    await output.fill(text);
    await expect(page.locator("details [role=status]")).toContainText(verdict);
  }
  await expect(page.locator(".cases button")).toHaveText([/Case 1.*yours: 3/, /Case 3.*yours: 1/]);
  await page.getByRole("button", { name: "Open the smallest" }).click();
  expect(await figure.get("board")).toBe("OX/XO");
});

test("the page generates the very files that the command line does", async ({ page }) => {
  await openPage(page);
  await page.getByRole("button", { name: "Judge input" }).click();
  await page.getByText("Make test data").click();
  const form = page.locator("form");
  await form.getByLabel("Cases").fill("3");
  await form.getByLabel("Seed").fill("9007199254740991");
  for (const puzzle of ["Flood", "Painter"]) {
    await page.getByRole("button", { name: puzzle }).first().click();
    for (const family of await form.locator("option").evaluateAll((options) => options.map(({ value }) => value))) {
      await form.getByLabel("Family").selectOption(family);
      await page.getByRole("button", { name: "Generate" }).click();
      const file = await download(page, page.getByRole("button", { name: "Save the input" }));
      expect(file.toString()).toBe(
        cli(`gen ${puzzle.toLowerCase()} --family ${family} --cases 3 --seed 9007199254740991`),
      );
    }
  }
  await form.getByLabel("Rows").fill("999999");
  await page.getByRole("button", { name: "Generate" }).click();
  await expect(status(page)).toContainText("The limit is 16777216 cells");
});

test("a file past the limit is refused unread", async ({ page }, info) => {
  await openPage(page);
  writeFileSync(info.outputPath("long.txt"), "");
  truncateSync(info.outputPath("long.txt"), 2 ** 28 + 1);
  await openFile(page, info.outputPath("long.txt"));
  await expect(status(page)).toContainText("256 MiB");
});
