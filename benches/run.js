// Prints the tables of docs/performance.md. Name some of the parts below to run only those.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumPath } from "../scripts/browsers.js";
import { ensureBuildTools, ensureChromium, run } from "../scripts/tools.js";
import { judgeData, memory } from "./judge-data.js";
import { largeBoards } from "./large-boards.js";
import { longTasks, panelTasks } from "./long-tasks.js";
import { everyday, firstLoads } from "./on-a-phone.js";
import { features, playback } from "./on-the-page.js";
import { seed } from "./support.js";

const args = process.argv.slice(2);
ensureBuildTools();
ensureChromium();
run("cargo", "build", "--release");
const browser = await chromium.launch({ executablePath: chromiumPath });
const parts = {
  judge: judgeData,
  large: () => largeBoards(browser, args.includes("--peers")),
  memory,
  playback: () => playback(browser),
  tasks: () => longTasks(browser),
  panel: () => panelTasks(browser),
  start: () => firstLoads(browser),
  everyday: () => everyday(browser),
  features: () => features(browser),
};

console.log(`Seed ${seed}; ${cpus().length} cores of ${cpus()[0].model}; Chromium ${browser.version()}.`);
const named = Object.entries(parts).filter(([name]) => args.includes(name));
for (const [, part] of named.length > 0 ? named : Object.entries(parts)) await part();
await browser.close();
