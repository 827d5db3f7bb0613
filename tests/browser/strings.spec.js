// Every set of strings has the same keys in both languages, and each sentence uses the same values.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, fileUrl, root, test } from "./support.js";

/** The strings with each sentence reduced to the arguments that show up in it. */
function shapeOf(value) {
  if (typeof value === "string") return "text";
  if (typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, shapeOf(inner)]));
  }
  // One that looks its argument up has no placeholders.
  if (value.name === "codeComment") return "lookup";
  const values = [7001, 7002, 7003, 7004, 7005];
  return values.filter((number) => String(value(...values)).includes(number));
}

const sets = readdirSync(join(root, "www"), { recursive: true }).filter((path) => /strings.en\.js$/.test(path));

for (const path of sets) {
  test(`${path} matches its Chinese`, async () => {
    const load = async (name) => shapeOf((await import(fileUrl(join(root, "www", name)))).default);
    expect(await load(path.replace(/en\.js$/, "zh.js"))).toEqual(await load(path));
  });
}
