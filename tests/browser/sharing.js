// Working the Share dialog.

import { download, openPage } from "./support.js";

export async function share(page, hash, address) {
  const figure = await openPage(page, hash, address);
  await page.getByRole("button", { name: /^(Share|分享)$/ }).click();
  return figure;
}

/** Clicks the dialog's own buttons. Its figure may have some of the same names. */
export async function choose(page, ...names) {
  const rows = page.locator(".share > * > :is(.segments, .chapters), .share .actions");
  for (const name of names) await rows.getByRole("button", { name, exact: true }).click();
}

/** The bytes of one kind of picture, or of the HTML file. */
export async function exported(page, kind, type) {
  if (kind === "HTML") {
    await page.locator(".share [value=live]").click();
    return download(page, page.getByRole("button", { name: "HTML" }));
  }
  await choose(page, kind);
  await page.getByRole("checkbox", { name: "SVG" }).setChecked(type === "SVG");
  return download(page, page.locator(".actions .primary"));
}
