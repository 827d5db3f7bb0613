// Redraws the README's pictures with the command line, in both languages.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { OPENING_BOARDS } from "../www/shared/levels.js";
import { root } from "./tools.js";

const CAPTION = { en: "The longest route has 4 edges. How many flips?", zh: "最长的路有 4 条边。要翻几次？" };

/** @param {"en" | "zh"} lang */
const pictures = (lang) => [
  { name: "lesson", board: OPENING_BOARDS.flood, flags: ["--chapters=flips layers"] },
  { name: "queue", board: OPENING_BOARDS.flood, flags: ["--chapters=bfs", "--step=3"] },
  {
    name: "story",
    board: "XOX/OXO/XOX",
    flags: ["--mark=1,1-3,3", "--show=board graph caption", `--caption=${CAPTION[lang]}`, "--step=0"],
  },
];

for (const lang of /** @type {const} */ (["en", "zh"])) {
  for (const { name, board, flags } of pictures(lang)) {
    const command = ["run", "--quiet", "--locked", "--", "svg", `--lang=${lang}`, ...flags];
    const svg = execFileSync("cargo", command, { cwd: root, input: board });
    writeFileSync(join(root, "docs", "pictures", `${name}.${lang}.svg`), svg);
  }
}
