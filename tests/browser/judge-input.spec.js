import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cli, download, expect, openPage, paste, root, test } from "./support.js";

const inputs = (...path) => join(root, "tests/inputs", ...path);
const status = (page) => page.locator(".standing [role=status]");
const verdict = (page) => page.locator(".check > * > .status-line [role=status]");
const inputBox = (page) => page.getByRole("textbox", { name: "Judge input" });
const outputBox = (page) => page.getByRole("textbox", { name: "Your program’s output" });
const press = (page, name) => page.locator(".judge").getByRole("button", { name, exact: true }).click();
const clipboard = async (page) => (await page.evaluate(() => navigator.clipboard.readText())).replaceAll("\r", "");
const hasPython = Boolean(process.env.CI) || spawnSync("python3", ["--version"]).status === 0;
const THREE_CASES = "3\n3 3\nXOX\nOXO\nXOX\n1 1\nX\n2 2\nOX\nXO\n";
const openFile = (page, path) => page.locator("input[type=file]").setInputFiles(path);

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copied(page, name) {
  const button = page.getByRole("button", { name });
  await button.click();
  await expect(button).toHaveAttribute("data-done");
  return clipboard(page);
}

/** With the keys, wherever the focus is. */
async function pasteHere(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("ControlOrMeta+V");
}

async function drop(page, target, content) {
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "dropped"));
      return transfer;
    },
    Array.from(Buffer.from(content)),
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

test("every accepted file gives the judge's output", async ({ page }) => {
  await openPage(page);
  for (const name of readdirSync(inputs("accept")).filter((name) => name.endsWith(".txt"))) {
    await openFile(page, inputs("accept", name));
    expect(await copied(page, "Copy the right answers"), name).toBe(
      readFileSync(inputs("accept", name.replace(".txt", ".out")), "utf8"),
    );
    await press(page, "Clear");
  }
});

test("every refused file gets its cause, and the drawing stays", async ({ page }) => {
  const figure = await openPage(page, "board=XO");
  for (const line of readFileSync(inputs("causes.tsv"), "utf8").trim().split("\n")) {
    const [name, cause] = line.split("\t");
    await openFile(page, inputs("refuse", `${name}.txt`));
    await expect(status(page)).toContainText(cause, { ignoreCase: true });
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
  await drop(page, page.locator("h1"), "R,B\nG,.");
  await figure.poll("board").toBe("RB/G.");
  expect(await copied(page, "Copy my board as input")).toBe("1\n2\nRB\nG.\n");
});

test("a board too long to read at once is still copied as input", async ({ page }) => {
  const [figure, input] = [await openPage(page), cli("gen flood --size 600")];
  await paste(page, input);
  await expect(figure.element).toHaveJSProperty("status.rows", 600);
  expect(await copied(page, "Copy my board as input")).toBe(input);
});

test("10,000 cases build only the rows in view, and any of them plays", async ({ page }) => {
  const [figure, input] = [await openPage(page), cli("gen flood --cases 10000 --size 12")];
  await paste(page, input);
  await expect(status(page)).toContainText("10000 cases");
  await page.locator(".cases").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await page.getByRole("button", { name: "Case 10000" }).click();
  expect(await page.locator(".cases button").count()).toBeLessThan(40);
  await figure.poll("board").toBe(input.trim().split("\n").slice(-12).join("/"));
  await figure.poll("playing").toBe(true);
  expect(await copied(page, "Copy the right answers")).toBe(cli("solve", input));
});

test("Check my answers lists the cases that differ, and opens the smallest", async ({ page }) => {
  const figure = await openPage(page);
  await paste(page, THREE_CASES);
  await page.getByText("Check my answers").click();
  for (const [text, expected] of [
    ["2 0 2\n", "one answer on each line"],
    ["2\n0\n2\n", "All 3 answers are right"],
    ["2\nCase 2: 0", "Line 2 has “Case”"],
    ["2\n0", "2 answers for 3 cases. Case 3 is where the output stops."],
    ["2\n0\n2\n2", /4 answers for 3 cases.$/],
    ["3\n0\n1", "2 of 3 differ"],
  ]) {
    await outputBox(page).fill(text);
    await expect(verdict(page)).toContainText(expected);
  }
  await expect(page.locator(".cases button")).toHaveText([/Case 1.*yours: 3/, /Case 3.*yours: 1/]);
  await page.getByRole("button", { name: "Open the smallest" }).click();
  await figure.poll("board").toBe("OX/XO");
  await expect(page.locator(".diagnosis")).toHaveCount(0);
  await page.getByText("Check my answers").click();
  await expect(page.locator(".cases button")).toHaveCount(3);
});

test("the page generates the very files that the command line does", async ({ page }) => {
  await openPage(page);
  await page.getByRole("button", { name: "Judge input" }).click();
  await page.getByText("Test data settings").click();
  const form = page.locator("form.generator");
  await form.getByLabel("Cases").fill("30");
  await form.getByLabel("Seed").fill("9007199254740991");
  for (const puzzle of ["Flood", "Painter"]) {
    await page.getByRole("button", { name: puzzle }).first().click();
    await expect(form.locator("option").last()).toHaveText(puzzle === "Flood" ? /Dartboard/ : "Strokes");
    for (const family of await form.locator("option").evaluateAll((options) => options.map(({ value }) => value))) {
      await form.getByLabel("Family").selectOption(family);
      await press(page, `Make ${puzzle} test data`);
      await expect(status(page)).toContainText("Run your program");
      const file = await download(page, page.getByRole("button", { name: "Save the input" }));
      const flag = family === "mixed" ? "" : ` --family ${family}`;
      expect(file.toString()).toBe(cli(`gen ${puzzle.toLowerCase()}${flag} --cases 30 --seed 9007199254740991`));
    }
  }
});

test("a refused order keeps the list, and says why in either language", async ({ page }) => {
  await openPage(page);
  await paste(page, THREE_CASES);
  await page.getByText("Test data settings").click();
  await page.getByLabel("Cases").fill("999999");
  await press(page, "Make Flood test data");
  await expect(status(page)).toContainText("ask for 1 to 163083 cases");
  await expect(page.locator(".cases button")).toHaveCount(3);
  await page.getByRole("button", { name: "中文" }).click();
  await expect(status(page)).toContainText("1 到 163083 组");
});

test("a known mistake is named, and drawn on its smallest board", async ({ page }) => {
  const figure = await openPage(page);
  await page.getByRole("button", { name: "Painter" }).first().click();
  await page.getByRole("button", { name: "Judge input" }).click();
  await press(page, "Make Painter test data");
  await expect(status(page)).toContainText("100 cases");
  await page.getByText("Check my answers").click();
  await expect(outputBox(page)).toBeFocused();
  await pasteHere(page, cli("solve", cli("gen painter").replaceAll("G", ".")));
  await expect(page.locator(".diagnosis")).toContainText("Green cells are taken for blank");
  await expect(page.locator("figcaption")).toHaveText(["Your idea gives 0", "The answer is 2"]);
  await expect(page.locator(".diagnosis paint-grid").first()).toHaveJSProperty("mark", "1,1");
  await figure.poll("board").toBe("G");
});

test("a program that fails only at 50 columns is told that the data goes past the statement", async ({ page }) => {
  await openPage(page);
  await paste(page, `3\n1\nR\n1\n${"R".repeat(50)}\n1\nB\n`);
  await expect(status(page)).toContainText("3 cases.");
  for (const [output, count] of [
    ["1\n49\n1\n", 1],
    ["2\n49\n1\n", 0],
    ["1\n", 1],
  ]) {
    await paste(page, output);
    await expect(page.getByText("The statement promises fewer")).toHaveCount(count);
  }
});

test("each box takes its own files, new input puts old output away, and Undo brings both back", async ({ page }) => {
  await openPage(page);
  await paste(page, THREE_CASES);
  await page.getByText("Check my answers").click();
  await drop(page, outputBox(page), Buffer.from("\ufeff2\r\n0\r\n1\r\n", "utf16le"));
  await expect(verdict(page)).toContainText("1 of 3 differs");
  await expect(inputBox(page)).toHaveValue(THREE_CASES);

  await drop(page, inputBox(page), "2 1 2 XO 1 3 XOX");
  await expect(page.locator(".cases button")).toHaveCount(2);
  await expect(outputBox(page)).toHaveValue("");
  await press(page, "Undo");
  await expect(inputBox(page)).toHaveValue(THREE_CASES);
  await expect(verdict(page)).toContainText("1 of 3 differs");
  await press(page, "Redo");
  await expect(inputBox(page)).toHaveValue("2 1 2 XO 1 3 XOX");
});

test("a file that is not text is refused as that, and both texts stay", async ({ page }) => {
  const picture = Buffer.from("89504e470d0a1a0a0000000d4948445247", "hex");
  await openPage(page);
  await paste(page, THREE_CASES);
  await page.getByText("Check my answers").click();
  await outputBox(page).fill("2\n0\n2\n");
  await drop(page, inputBox(page), picture);
  await expect(status(page)).toContainText(/^This file is not text/);
  await drop(page, outputBox(page), picture);
  await expect(verdict(page)).toContainText(/^This file is not text/);
  await expect(inputBox(page)).toHaveValue(THREE_CASES);
  await expect(outputBox(page)).toHaveValue("2\n0\n2\n");
  await expect(page.locator(".cases button")).toHaveCount(3);
});

test("typos in a long text can be typed or pasted over, and Select all means all", async ({ page }) => {
  const input = cli("gen flood --family noise --cases 200");
  const selected = () => inputBox(page).evaluate((area) => area.value.slice(area.selectionStart, area.selectionEnd));
  const [first, second] = [100_000, 300_000].map((from) => input.indexOf("XXX", from) + 1);
  await openPage(page);
  const damaged = `${input.slice(0, first)}Q${input.slice(first + 1, second)}😀${input.slice(second + 1)}`;
  await paste(page, damaged.replaceAll("\n", "\r\n"));
  await expect.poll(selected).toBe("Q");
  await page.keyboard.type("X");
  await press(page, "Show me where");
  await expect.poll(selected).toBe("😀");
  await pasteHere(page, "X");
  await expect(status(page)).toContainText("200 cases");

  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.press("ControlOrMeta+C");
  await expect.poll(async () => (await clipboard(page)) === input).toBe(true);
  await page.keyboard.type("XO/OX");
  await expect(status(page)).toHaveText("1 case.");
  await press(page, "Undo");
  await expect(status(page)).toContainText("200 cases");
});

test("a long solve shows its bounds, and can be cancelled and started again", async ({ page }) => {
  await openPage(page);
  await paste(page, cli("gen flood --family dartboard --size 700 --cases 20"));
  await expect(status(page)).toContainText(/Solving case \d+ of 20: between \d+ and \d+/);
  await press(page, "Cancel");
  await expect(status(page)).toHaveText("Cancelled.");
  await expect(page.locator(".cases button").first()).toHaveText("Case 1700×700…");
  await press(page, "Start again");
  await expect(status(page)).toContainText("Solving case");
});

test("a lone board is solved once, by the figure", async ({ page }) => {
  const figure = await openPage(page);
  const input = cli("gen flood --family dartboard --size 300");
  await page.evaluate(() => {
    const sentence = document.querySelector(".standing [role=status]");
    window.said = [];
    new MutationObserver(() => said.push(sentence.textContent)).observe(sentence, { childList: true });
  });
  await paste(page, input);
  expect(await copied(page, "Copy the right answers")).toBe(cli("solve", input));
  expect((await figure.get("status")).rows).toBe(300);
  expect((await page.evaluate(() => said)).join()).not.toContain("Solving case");
});

test("both texts outlast a reload", async ({ page }) => {
  await openPage(page);
  await paste(page, THREE_CASES);
  await page.getByText("Check my answers").click();
  await outputBox(page).fill("2\n0\n1\n");
  await expect(verdict(page)).toContainText("1 of 3 differs");
  await page.reload();
  await page.getByRole("button", { name: "Judge input" }).click();
  await expect(inputBox(page)).toHaveValue(THREE_CASES);
  await expect(verdict(page)).toContainText("1 of 3 differs");
});

test("the open case is marked, and Page Down in the list only scrolls it", async ({ page }) => {
  const figure = await openPage(page);
  await paste(page, cli("gen flood --size 12 --cases 500"));
  await page.getByRole("button", { name: "Case 2 " }).first().click();
  const marked = page.locator(".cases [aria-current=true]");
  await expect(marked).toContainText("Case 2");
  await figure.element.evaluate((element) => element.pause());
  await figure.seek(0);
  const scrolled = () => page.locator(".cases").evaluate((list) => list.scrollTop);
  await expect.poll(() => page.keyboard.press("PageDown").then(scrolled)).toBeGreaterThan(1500);
  expect(await figure.get("step")).toBe(0);
  await page.locator(".cases").evaluate((list) => list.scrollTo(0, 0));
  await expect(marked).toHaveCount(1);
  await figure.element.evaluate((element) => element.open("XO"));
  await expect(marked).toHaveCount(0);
});

test("a file past the limit is refused unread", async ({ page }, info) => {
  await openPage(page);
  writeFileSync(info.outputPath("long.txt"), "");
  truncateSync(info.outputPath("long.txt"), 2 ** 28 + 1);
  await openFile(page, info.outputPath("long.txt"));
  await expect(status(page)).toContainText("256 MiB");
});

test("a paste just after folding Check my answers is input", async ({ page }) => {
  await openPage(page);
  await paste(page, THREE_CASES);
  await page.getByText("Check my answers").click();
  await page.getByText("Check my answers").click();
  await pasteHere(page, "XO/OX");
  await expect(inputBox(page)).toHaveValue("XO/OX");
});

test("an output file that is slow to read does not replace what came after it", async ({ page }) => {
  await openPage(page);
  await paste(page, THREE_CASES);
  await page.getByText("Check my answers").click();
  await page.evaluate(() => {
    const { readAsText } = FileReader.prototype;
    FileReader.prototype.readAsText = function (file) {
      window.finishReading = () =>
        new Promise((onloadend) => readAsText.call(Object.assign(this, { onloadend }), file));
    };
  });
  for (const overtake of [(text) => pasteHere(page, text), (text) => outputBox(page).fill(text)]) {
    await drop(page, outputBox(page), "9\n9\n9\n");
    await expect(verdict(page)).toHaveAttribute("aria-busy", "true");
    await outputBox(page).focus();
    await overtake("2\n0\n2\n");
    await page.evaluate(() => window.finishReading());
    await expect(verdict(page)).toHaveText("All 3 answers are right.");
    await expect(outputBox(page)).toHaveValue("2\n0\n2\n");
  }
});

test("a key pressed while a paste is on its way does not lose it", async ({ page }) => {
  const pasteThenType = (area, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    area.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    area.value = "\n";
    area.dispatchEvent(new InputEvent("input"));
  };
  await openPage(page);
  await page.getByRole("button", { name: "Judge input" }).click();
  await inputBox(page).evaluate(pasteThenType, "1 2\nXO\n".repeat(3000));
  await expect(status(page)).toContainText("3000 cases.");
});

test("a second paste replaces the first, and bare numbers are output wherever they land", async ({ page }) => {
  await openPage(page);
  await paste(page, THREE_CASES);
  await download(page, page.getByRole("button", { name: "Save the input" }));
  await pasteHere(page, "2\n0\n1\n");
  await expect(verdict(page)).toContainText("1 of 3 differs");
  await outputBox(page).click();
  await pasteHere(page, "2\n0\n2");
  await expect(verdict(page)).toHaveText("All 3 answers are right.");
  await drop(page, page.locator("h1"), "1\r\n1\r\n2\r\n");
  await expect(verdict(page)).toContainText("2 of 3 differ");
  await inputBox(page).click();
  await pasteHere(page, "2\n1 1\nX\n1 2\nXO\n");
  await expect(status(page)).toContainText("2 cases.");
});

test("each tab reloads to its own pair of texts", async ({ page, context }) => {
  const other = await context.newPage();
  const texts = [THREE_CASES, "2\n1\nR\n1\nG\n"];
  for (const [index, tab] of [page, other].entries()) {
    await openPage(tab);
    await paste(tab, texts[index]);
    await expect(status(tab)).toContainText("cases.");
  }
  await paste(page, "2\n0\n2\n");
  await expect(verdict(page)).toHaveText("All 3 answers are right.");
  for (const [index, tab] of [page, other].entries()) {
    await tab.reload();
    await tab.getByRole("button", { name: "Judge input" }).click();
    await expect(inputBox(tab)).toHaveValue(texts[index]);
  }
  await expect(verdict(page)).toHaveText("All 3 answers are right.");
});

test("where blobs cannot be stored the texts still are, and where nothing can the page says so", async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      const hasBlob = [value, ...Object.values(value)].some((part) => part instanceof Blob);
      return hasBlob || window.isFull ? this.transaction.abort() : put.call(this, value, key);
    };
  });
  await openPage(page);
  await paste(page, THREE_CASES);
  await expect(status(page)).toContainText("3 cases.");
  await page.waitForFunction(() => sessionStorage.getItem("paint-grid:judge"));
  await page.reload();
  await page.getByRole("button", { name: "Judge input" }).click();
  await expect(inputBox(page)).toHaveValue(THREE_CASES);
  await page.evaluate(() => Reflect.set(window, "isFull", true));
  await paste(page, "XO");
  await expect(page.locator(".toast")).toContainText("not keeping these texts");
});

test("cancelling a lone board on the figure cancels it here, for good", async ({ page }) => {
  const figure = await openPage(page);
  await paste(page, cli("gen flood --family dartboard --size 1400"));
  await expect(status(page)).toContainText("being solved on the board");
  await figure.button("Cancel").click();
  await expect(status(page)).toHaveText("Cancelled.");
  await figure.element.evaluate((element) => element.open("XO"));
  await figure.solved();
  await expect(status(page)).toHaveText("Cancelled.");
});

test("a connection that drops gets a message and another try, with the paste kept", async ({ page }) => {
  await page.route("**/tools.js", (route) => route.abort());
  await openPage(page);
  await paste(page, THREE_CASES);
  await expect(status(page)).toContainText("Check the connection");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.locator("dialog .problem")).toContainText("Check the connection");
  await page.keyboard.press("Escape");
  await page.unroute("**/tools.js");
  await press(page, "Start again");
  await expect(status(page)).toContainText("3 cases.");
});

/** Makes mixed data, and pastes all that a program prints for it. */
async function checkProgram(page, puzzle, ...command) {
  await page.getByRole("button", { name: puzzle }).first().click();
  await page.getByRole("button", { name: "Code" }).click();
  await page.locator(".code").getByRole("button", { name: "Check my program" }).click();
  await press(page, `Make ${puzzle} test data`);
  await expect(status(page)).toContainText("100 cases");
  const { stdout, stderr } = spawnSync(command[0], command.slice(1), { input: await copied(page, "Copy the input") });
  await outputBox(page).fill(`${stdout}${stderr}`);
}

test("the answers before a crash are judged, and name the mistake", async ({ page }) => {
  test.skip(!hasPython, "needs python3");
  await openPage(page);
  await checkProgram(page, "Painter", "python3", join(root, "tests/wrong/sighted/square-board.1.py"));
  await expect(verdict(page)).toContainText(/Traceback.*Case \d+ is where the output stops/);
  await expect(page.locator(".diagnosis")).toContainText("taken to be square");
});

test("a mistake about the size in an unknown form is shown on a case that the program failed", async ({ page }) => {
  test.skip(!hasPython, "needs python3");
  const figure = await openPage(page);
  await checkProgram(page, "Painter", "python3", join(root, "tests/wrong/sighted/square-board.5.py"));
  await expect(page.locator(".diagnosis")).toContainText("right on square boards");
  await expect(figure.element).toHaveJSProperty("status.rows", 1);
  await expect(page.locator("figcaption")).toHaveText(["Your idea gives 1", "The answer is 2"]);
});

test("no case is offered that the program never reached, or that the one before spoilt", async ({ page }) => {
  await openPage(page);
  await paste(page, "3\n1 1\nX\n1 2\nXO\n1 1\nX\n");
  await expect(status(page)).toContainText("3 cases.");
  for (const [output, advice] of [
    ["0\n1\n1\n", "Cases 1 and 3 are the same board"],
    ["0\n", "-DONLINE_JUDGE"],
  ]) {
    await paste(page, output);
    await expect(page.locator(".check")).toContainText(advice);
    await expect(page.getByRole("button", { name: "Open the smallest" })).toBeHidden();
  }
});

test("a family makes one case, and the saved input has no headings", async ({ page }) => {
  await openPage(page);
  await paste(page, `Sample Input\n${THREE_CASES}Sample Output\n2\n0\n2\n`);
  expect(String(await download(page, page.getByRole("button", { name: "Save the input" })))).toBe(THREE_CASES);
  await page.getByText("Test data settings").click();
  await page.getByLabel("Family").selectOption("rings");
  await press(page, "Make Flood test data");
  await expect(inputBox(page)).toHaveValue(cli("gen flood --family rings"));
});

test("while the figure hides its answer, so does the list", async ({ page }) => {
  const figure = await openPage(page);
  await paste(page, THREE_CASES);
  await expect(page.locator(".cases strong")).toHaveText(["2", "0", "2"]);
  await figure.element.evaluate((element) => element.setAttribute("show", "board graph"));
  await expect(page.locator(".cases strong")).toHaveText(["?", "?", "?"]);
  await expect(page.locator(".cases button").first()).toHaveAccessibleName(/3×3\s*\?$/);
  await figure.element.evaluate((element) => element.removeAttribute("show"));
  await expect(page.locator(".cases strong")).toHaveText(["2", "0", "2"]);
});
