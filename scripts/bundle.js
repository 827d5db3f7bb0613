// Trunk's last step: turns its WebAssembly and www/ into classic scripts with everything inside,
// which work from any origin and from file://.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { deflateAsync } from "@gfx/zopfli";
import * as esbuild from "esbuild";
import { standIn } from "../www/shared/board-picture.js";
import { OPENING_BOARDS } from "../www/shared/levels.js";
import { wholeScript } from "../www/shared/whole-script.js";
import { notices } from "./notices.js";
import { root } from "./tools.js";

const COPYRIGHT = readFileSync(join(root, "LICENSE"), "utf8").match(/^Copyright.*/m)?.[0];
const staging = process.env.TRUNK_STAGING_DIR ?? "";
const built = (/** @type {string} */ name) => join(root, "target", "web", name);
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  format: /** @type {const} */ ("iife"),
  target: ["chrome111", "firefox121", "safari16.6"],
  charset: /** @type {const} */ ("ascii"),
};

/** @param {string[]} [features] */
const licences = (features) => `/*! Paint Grid, MIT licence. ${COPYRIGHT}\n\n${notices(features)} */`;

/** @type {esbuild.Plugin} */
const styles = {
  name: "styles",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => ({ contents: await bundle(path), loader: "text" }));
  },
};

/** @type {(entry: string, more?: esbuild.BuildOptions) => Promise<string>} */
async function bundle(entry, more) {
  const { outputFiles } = await esbuild.build({ ...common, ...more, entryPoints: [entry], write: false });
  return outputFiles[0].text;
}

/**
 * @param {string} entry
 * @param {string} wasmFolder
 * @param {string[]} features those that the WebAssembly was built with
 */
async function scriptWithEngine(entry, wasmFolder, features) {
  // Compressed first, since base64 spoils what a server's gzip can do later.
  const packedWasm = Buffer.from(await deflateAsync(readFileSync(join(wasmFolder, "paint-grid_bg.wasm")), {}));
  const alias = { "paint-grid:core": join(wasmFolder, "paint-grid.js") };
  const code = await bundle(entry, { plugins: [styles], define: { "import.meta.url": '""' }, alias });
  return wholeScript(
    `function paintGridScript(packedWasm){${licences(features)}${code}}`,
    packedWasm.toString("base64"),
  );
}

/** @type {(name: string, content: string) => void} */
const write = (name, content) => writeFileSync(join(staging, name), content);
/** @type {(name: string, change: (text: string) => string) => void} */
const rewrite = (name, change) => write(name, change(readFileSync(join(staging, name), "utf8")));

mkdirSync(built("page"), { recursive: true });
for (const name of readdirSync(staging).filter((name) => name.startsWith("paint-grid"))) {
  copyFileSync(join(staging, name), join(built("page"), name));
  rmSync(join(staging, name));
}
copyFileSync(join(root, "www/embed.html"), join(staging, "embed.html"));
copyFileSync(join(root, "www/element/public.d.ts"), join(staging, "paint-grid.d.ts"));

// These run the WebAssembly that has just been put in place.
const { draw, themes } = await import("./stills.js");
const { worksheetPages } = await import("../www/worksheet/pages.js");

write("paint-grid.js", await scriptWithEngine("www/element/index.js", built("element"), []));
write("tools.js", await scriptWithEngine("www/tools/index.js", built("page"), ["page"]));
write("embed.js", await bundle("www/embed.js"));

/** @type {(colors: Record<string, string>) => string} */
const variables = ({ background, text, accent }) => `--paper:${background};--text:${text};--accent:${accent}`;
const palette = `:root{${variables(themes.light)}}[data-theme=dark]{${variables(themes.dark)}}`;

// The page comes in one piece, so that it can show a board before the engine has arrived.
const define = { THEME_COLORS: JSON.stringify(themes) };
const loader = /** @type {const} */ ({ ".cpp": "text", ".py": "text" });
const opening = { board: OPENING_BOARDS.flood, show: "board" };
/** @type {Record<string, string>} */
const parts = {
  styles: `<style>${palette}${await bundle("www/page/page.css")}</style>`,
  boards: Object.values(themes)
    .map((colors) => draw(opening, [408, 408], "", colors))
    .join(""),
  script: `<script>${licences()}${await bundle("www/page/index.js", { define, loader })}</script>`,
};
rewrite("index.html", (html) => html.replace(/<!-- (\w+) -->/g, (_, name) => parts[name]));

const EMPTY_TAG = /(<paint-grid board="([^"]+)"[^>]*>)(?=<\/paint-grid>)/g;
for (const name of ["post/index.html", "post/zh.html"]) {
  rewrite(name, (html) => html.replace(EMPTY_TAG, (_, tag, board) => tag + standIn(board, themes.light)));
}

mkdirSync(join(staging, "worksheet"), { recursive: true });
write("worksheet/worksheet.css", palette + (await bundle("www/worksheet/worksheet.css")));
for (const { file, html } of worksheetPages()) write(join("worksheet", file), html);

const size = gzipSync(readFileSync(join(staging, "paint-grid.js"))).length;
console.log(`paint-grid.js is ${(size / 1000).toFixed(1)} KB gzipped.`);
