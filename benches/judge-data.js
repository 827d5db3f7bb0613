// Whole processes on judge-sized cases, beside the textbook programs; and peak memory.

import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { output, run } from "../scripts/tools.js";
import { duration, inputFile, program, row, scratch, table, times } from "./support.js";

const WORK = [
  ["2,000 Flood cases of 40×40 noise", "flood --family noise --cases 2000"],
  ["600 checkerboards of 40×40", "flood --family checkerboard --cases 600"],
  [
    "20,000 Painter cases of 50×49, all four letters equally likely",
    "painter --family noise --cases 20000 --density 0.75",
  ],
  ["The same, half blank", "painter --family noise --cases 20000"],
  ["The same, of real strokes", "painter --family strokes --cases 20000"],
];

/**
 * The best of several runs with the file as standard input, and what was printed.
 * @param {string[]} command
 * @param {string} path
 */
function timeProcess([name, ...args], path) {
  let best = Infinity;
  let printed = "";
  let spent = 0;
  for (let runs = 0; runs < 2 || spent < 1.5; runs++) {
    const input = openSync(path, "r");
    const start = performance.now();
    printed = spawnSync(name, args, { stdio: [input, "pipe", "inherit"], encoding: "utf8" }).stdout;
    const seconds = (performance.now() - start) / 1000;
    best = Math.min(best, seconds);
    spent += seconds;
    closeSync(input);
  }
  return { best, printed };
}

export function judgeData() {
  if (!output("g++", "--version")) return console.log("\nThere is no g++, so the textbook programs were not timed.");
  for (const puzzle of ["flood", "painter"]) {
    run("g++", "-O2", "-w", join(process.env.BENCH_TEXTBOOK ?? "solutions", `${puzzle}.cpp`), "-o", scratch(puzzle));
  }
  table("Judge data, whole process", "Work", "Textbook C++", "`paint-grid solve`", "Ratio");
  for (const [name, recipe] of WORK) {
    const theirs = timeProcess([scratch(recipe.split(" ")[0])], inputFile(recipe));
    const ours = timeProcess([program, "solve"], inputFile(recipe));
    if (ours.printed.trim() !== theirs.printed.replaceAll("\r", "").trim())
      throw new Error(`The answers differ on ${name}.`);
    row(name, duration(theirs.best), duration(ours.best), times(theirs.best / ours.best));
  }
}

export function memory() {
  if (!output("/usr/bin/time", "--version")) return console.log("\nThere is no GNU time, so memory was not measured.");
  table("Peak memory at 4096×4096, in bytes a cell", "Board", "`solve`", "`solve --json`");
  for (const family of ["noise", "checkerboard"]) {
    const peaks = [[], ["--json"]].map((flags) => {
      const args = ["-f", "%M", program, "solve", ...flags, inputFile(`flood --family ${family} --size 4096`)];
      return ((Number(spawnSync("/usr/bin/time", args).stderr) * 1024) / 4096 ** 2).toFixed(1);
    });
    row(family, ...peaks);
  }
}
