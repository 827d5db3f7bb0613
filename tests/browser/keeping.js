// Ways to look at what the page keeps.

import { inflateRawSync } from "node:zlib";
import { SITE } from "./support.js";

export const blank = (rows, columns, letter = "O") => Array(rows).fill(letter.repeat(columns)).join("/");

export async function storeFirst(page, records) {
  await page.goto(`${SITE}embed.html`);
  await page.evaluate((records) => Object.assign(localStorage, records).length, records);
}

export const storeDrawings = (page, puzzle, drawings) =>
  storeFirst(page, { [`paint-grid:${puzzle}`]: JSON.stringify({ version: 1, drawings }) });

/** Each one's text, newest first. */
export async function storedDrawings(page, puzzle = "flood") {
  const record = await page.evaluate((puzzle) => localStorage[`paint-grid:${puzzle}`] ?? "{}", puzzle);
  const unpacked = (z) => inflateRawSync(Buffer.from(z, "base64url")).toString();
  return (JSON.parse(record).drawings ?? []).map((it) => (it.startsWith("z:") ? unpacked(it.slice(2)) : it));
}

/** Opens the panel that has the user's drawings, and gives their buttons. */
export async function showDrawings(page) {
  if (!(await page.locator(".your-drawings").isVisible())) await page.locator("nav button[value=examples]").click();
  return page.locator(".drawings .drawing");
}

export async function reload(page) {
  await page.reload();
  await page.locator("body.ready").waitFor();
}

/** As when a link is pasted into the tab that the page is open in. */
export const followLink = (page, hash) => page.evaluate((hash) => void location.assign(`#${hash}`), hash);

export async function resize(page, side, length) {
  await page.getByRole("spinbutton", { name: side }).fill(String(length));
  await page.keyboard.press("Enter");
}
