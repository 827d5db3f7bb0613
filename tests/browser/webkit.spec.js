// A smoke test in Safari's engine: WebKitGTK, driven over plain WebDriver on a virtual screen.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { webkitDriverPath } from "../../scripts/browsers.js";
import { dist, fileUrl, packed } from "./support.js";

test.skip(!webkitDriverPath && !process.env.CI, "there is no WebKitWebDriver on PATH or in WEBKIT_DRIVER");
// In order, so that all share one browser.
test.describe.configure({ mode: "default" });

let driver;
let address;
let session;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function request(method, path, body) {
  const response = await fetch(`${address}/${path}`, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
  return value;
}

const command = (name, body) => request("POST", `session/${session}/${name}`, body);
const evaluate = (action, ...args) => command("execute/sync", { script: `return (${action})(...arguments)`, args });
const property = (name) => evaluate((name) => document.querySelector("paint-grid")?.[name], name);
const answer = async () => (await property("solution"))?.answer;

async function open(file, hash) {
  await command("url", { url: "about:blank" });
  await command("url", { url: `${fileUrl(dist(file))}#${hash}` });
  await expect.poll(answer).toBeDefined();
}

function clickAt({ x, y }) {
  const actions = [
    { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
    { type: "pointerDown", button: 0 },
    { type: "pointerUp", button: 0 },
  ];
  return command("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
}

/** Clicks the first button on show, in the page or in a figure, whose name begins with `name`. */
async function press(name) {
  const middleOfButton = (name) => {
    const roots = [document, ...[...document.querySelectorAll("paint-grid")].map((figure) => figure.shadowRoot)];
    const buttons = roots.flatMap((root) => [...root.querySelectorAll("button")]);
    const isNamed = (button) => (button.getAttribute("aria-label") ?? button.textContent).trim().startsWith(name);
    const button = buttons.find((button) => isNamed(button) && button.offsetWidth > 0);
    if (!button) throw new Error(`No button is called ${name}.`);
    button.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = button.getBoundingClientRect();
    return { x: left + width / 2, y: top + height / 2 };
  };
  await expect(async () => clickAt(await evaluate(middleOfButton, name))).toPass({ timeout: 20_000 });
}

test.beforeAll(async () => {
  const port = await freePort();
  address = `http://127.0.0.1:${port}`;
  const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
  // In a process group of its own, so that the screen and the browser end with it.
  driver = spawn("xvfb-run", [...screen, webkitDriverPath, `--port=${port}`], { detached: true, stdio: "ignore" });
  await once(driver, "spawn");
  await expect(() => request("GET", "status")).toPass({ timeout: 20_000 });
  session = (await request("POST", "session", { capabilities: {} })).sessionId;
  await command("window/rect", { width: 1280, height: 900 });
});

test.afterAll(() => {
  if (driver?.pid) process.kill(-driver.pid);
});

test("WebKit draws a cell", async () => {
  await open("embed.html", "board=OOO/OOO/OOO&mode=draw");
  // Whether the board is alone or has the graph beside it, it is left of the middle.
  await clickAt(await evaluate(() => ({ x: 0.35 * innerWidth, y: 0.45 * innerHeight })));
  await expect.poll(() => property("board")).toMatch(/^[O/]*X[O/]*$/);
  await expect.poll(answer).toBe(1);
});

test("WebKit plays a lesson to its end", async () => {
  await open("index.html", "board=XOX/OXO/XOX&speed=8");
  expect(await property("step")).toBe(0);
  await press("Play");
  await expect.poll(() => property("step")).toBe(5);
});

test("in WebKit, Space goes to a figure whose Play button was clicked", async () => {
  await open("embed.html", "board=XOX/OXO/XOX&speed=0.1");
  await evaluate(() => document.activeElement.shadowRoot.activeElement.blur());
  await press("Play");
  await expect.poll(() => evaluate(() => document.activeElement.localName)).toBe("paint-grid");
  const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: " " }));
  await command("actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  await expect.poll(() => property("playing")).toBe(false);
});

test("WebKit opens a z link to a large board", async () => {
  const rows = Array.from({ length: 600 }, (_, row) => (row % 2 ? "XO" : "OX").repeat(300));
  await open("index.html", `z=${packed(rows.join("/"))}`);
  await expect.poll(answer).toBe(600);
});

test("WebKit reads a long text, on file://", async () => {
  await open("embed.html", "board=X");
  await evaluate(() => {
    document.querySelector("paint-grid").board = `${"XO".repeat(300)}\n`.repeat(600);
  });
  await expect.poll(answer).toBe(300);
});

test("WebKit answers a long paste and a long file, on file://", async () => {
  await open("index.html", "board=X");
  const standing = () => evaluate(() => document.querySelector(".standing [role=status]").textContent);
  await evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "1 2\nXO\n".repeat(3000));
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await expect.poll(standing).toContain("3000 cases.");
  await evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["1 2\nXO\n".repeat(4000)], "input.txt"));
    document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect.poll(standing).toContain("4000 cases.");
  await expect.poll(() => evaluate(() => document.querySelector(".cases strong").textContent)).toBe("1");
});

test("WebKit exports a GIF", async () => {
  await open("index.html", "board=XOX/OXO/XOX");
  // WebDriver cannot see a download, so catch the file on its way to the preview.
  await evaluate(() => {
    URL.createObjectURL = (file) => {
      window.exported = file;
      return "#";
    };
  });
  await press("Share");
  await expect.poll(() => evaluate(() => window.exported?.slice(0, 6).text())).toBe("GIF89a");
});
