import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { closeSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "../scripts/tools.js";

export const target = process.env.CARGO_TARGET_DIR ?? join(root, "target");
export const program = join(target, "release", "paint-grid");
/** Fresh for every run, so that nothing can be tuned to the boards. */
export const seed = Number(process.env.BENCH_SEED ?? randomInt(1e9));

/** @param {string} name */
export function scratch(name) {
  mkdirSync(join(target, "bench"), { recursive: true });
  return join(target, "bench", name);
}

/** @type {Map<string, string>} */
const files = new Map();

/**
 * The path of a file from `paint-grid gen`.
 * @param {string} recipe
 */
export function inputFile(recipe) {
  const path = files.get(recipe) ?? scratch(`input-${files.size}.txt`);
  if (!files.has(recipe)) {
    const file = openSync(path, "w");
    execFileSync(program, `gen ${recipe} --seed ${seed}`.split(" "), { stdio: ["ignore", file, "inherit"] });
    closeSync(file);
    files.set(recipe, path);
  }
  return path;
}

/**
 * One generated board, with `/` between its rows.
 * @param {string} recipe
 */
export const boardOf = (recipe) => readFileSync(inputFile(recipe), "utf8").trim().split("\n").slice(2).join("/");

/**
 * The address of a post that has the element's script.
 * @param {string} body
 * @param {string} [dist] the build to use
 */
export function postWith(body, dist = join(root, "dist")) {
  const script = pathToFileURL(join(dist, "paint-grid.js"));
  writeFileSync(scratch("post.html"), `<!doctype html><script src="${script}" defer></script>${body}`);
  return pathToFileURL(scratch("post.html")).href;
}

/** @param {number} seconds */
export const duration = (seconds) =>
  seconds >= 1 ? `${seconds.toFixed(2)} s` : `${(seconds * 1000).toFixed(seconds < 0.02 ? 1 : 0)} ms`;

/** @param {number} value */
export const times = (value) => `${value.toFixed(value < 3 ? 2 : value < 30 ? 1 : 0)}×`;

/** @param {string[]} cells */
export const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

/**
 * @param {string} title
 * @param {string[]} headings
 */
export function table(title, ...headings) {
  console.log(`\n### ${title}\n`);
  row(...headings);
  row(...headings.map(() => "---"));
}
