// Trunk's last step: turns its WebAssembly and www/ into classic scripts with everything inside,
// which work from any origin and from file://.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { worksheetPages } from "../www/worksheet/pages.js";
import { notices } from "./notices.js";
import { root } from "./tools.js";

const COPYRIGHT = readFileSync(join(root, "LICENSE"), "utf8").match(/^Copyright.*/m)?.[0];
/** Chromium then compiles the script as it arrives, off the page's thread. It must come first. */
const COMPILE_HINT = "//# allFunctionsCalledOnLoad";
const staging = process.env.TRUNK_STAGING_DIR ?? "";
const built = (/** @type {string} */ name) => join(root, "target", "web", name);
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: "es2022",
  charset: /** @type {const} */ ("ascii"),
};

/** @type {esbuild.Plugin} */
const assets = {
  name: "assets",
  setup(build) {
    build.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await esbuild.build({ ...common, entryPoints: [path], write: false });
      return { contents: outputFiles[0].text, loader: "text" };
    });
    build.onResolve({ filter: /^paint-grid:script$/ }, () => ({ path: "paint-grid.js", namespace: "source" }));
    build.onLoad({ filter: /./, namespace: "source" }, ({ path }) => ({
      contents: readFileSync(join(staging, path)),
      loader: "text",
    }));
  },
};

/**
 * @param {string} entry
 * @param {string} name
 * @param {string} wasmFolder
 * @param {string[]} features those that the WebAssembly was built with
 */
function script(entry, name, wasmFolder, features) {
  // Compressed first, since base64 spoils what a server's gzip can do later.
  const packedWasm = deflateRawSync(readFileSync(join(wasmFolder, "paint-grid_bg.wasm")), { level: 9 });
  return esbuild.build({
    ...common,
    entryPoints: [entry],
    outfile: join(staging, name),
    format: "iife",
    plugins: [assets],
    loader: { ".cpp": "text", ".py": "text" },
    define: { "import.meta.url": '""' },
    alias: { "paint-grid:core": join(wasmFolder, "paint-grid.js") },
    // The script can then read its own source, and start a worker from it with no request.
    banner: {
      js: `${COMPILE_HINT}\n/*! Paint Grid, MIT licence. ${COPYRIGHT}\n\n${notices(features)} */(function paintGridScript(packedWasm){`,
    },
    footer: { js: `})("${packedWasm.toString("base64")}");` },
  });
}

mkdirSync(built("page"), { recursive: true });
for (const name of readdirSync(staging).filter((name) => name.startsWith("paint-grid"))) {
  copyFileSync(join(staging, name), join(built("page"), name));
  rmSync(join(staging, name));
}
copyFileSync(join(built("element"), "index.html"), join(staging, "embed.html"));
copyFileSync(join(root, "www/element/public.d.ts"), join(staging, "paint-grid.d.ts"));

await script("www/element/index.js", "paint-grid.js", built("element"), []);
await script("www/page/index.js", "page.js", built("page"), ["page"]);
await esbuild.build({
  ...common,
  entryPoints: ["www/embed.js", "www/page/page.css"],
  entryNames: "[name]",
  outdir: staging,
});

mkdirSync(join(staging, "worksheet"), { recursive: true });
copyFileSync(join(root, "www/worksheet/worksheet.css"), join(staging, "worksheet/worksheet.css"));
for (const { file, html } of worksheetPages()) writeFileSync(join(staging, "worksheet", file), html);

const size = gzipSync(readFileSync(join(staging, "paint-grid.js"))).length;
console.log(`paint-grid.js is ${(size / 1000).toFixed(1)} KB gzipped.`);
