// Every phrase has both languages, and they print the same values.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { languageOfTag, sayIn } from "../../www/shared/language.js";
import { expect, fileUrl, root, test } from "./support.js";

const phrasesIn = (value) => ("en" in value || "zh" in value ? [value] : Object.values(value).flatMap(phrasesIn));
const valuesIn = (text) => [...new Set(text.match(/{\w+}/g))].sort();

for (const path of readdirSync(join(root, "www"), { recursive: true }).filter((path) => path.endsWith("words.js"))) {
  test(`${path} matches its Chinese`, async () => {
    const phrases = phrasesIn({ ...(await import(fileUrl(join(root, "www", path)))) });
    expect(phrases.length).toBeGreaterThan(5);
    for (const { en, zh } of phrases) expect(valuesIn(zh), en).toEqual(valuesIn(en));
  });
}

test("a phrase takes values and picks forms, and a value stays as it is", () => {
  const phrase = { en: "{count} {count|case|cases}: {reason}" };
  expect(sayIn(phrase, "en", { count: 1, reason: "{count} $&" })).toBe("1 case: {count} $&");
  expect(sayIn(phrase, "en", { count: 0, reason: "" })).toBe("0 cases: ");
  expect(["zh", "ZH-cn", "zh_CN", "zha", "fr"].map(languageOfTag)).toEqual(["zh", "zh", "zh", "en", "en"]);
});
