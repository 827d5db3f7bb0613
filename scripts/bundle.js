// Trunk's last step: turns its WebAssembly and www/ into classic scripts with everything inside,
// which work from any origin and from file://.

import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import { compress } from "lzma1";
import { root } from "./tools.js";

const staging = process.env.TRUNK_STAGING_DIR ?? "";
const built = (/** @type {string} */ name) => join(root, "target", "web", name);
const common = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: "es2022",
  charset: /** @type {const} */ ("ascii"),
};

/**
 * Every key of one language must be in the other, however deep.
 * @param {string} folder
 */
async function checkTranslations(folder) {
  /** @type {(value: unknown, path: string) => string[]} */
  const keys = (value, path) =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([key, inner]) => keys(inner, `${path}.${key}`))
      : [path];
  const load = async (/** @type {string} */ code) =>
    keys((await import(`../www/${folder}/strings/${code}.js`)).default, folder);
  const [english, chinese] = [await load("en"), await load("zh")];
  const missing = [...english, ...chinese].filter((key) => !english.includes(key) || !chinese.includes(key));
  if (missing.length > 0) throw new Error(`Missing translations: ${missing.join(", ")}`);
}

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
 */
function script(entry, name, wasmFolder) {
  // Compressed first, and harder than a server would, since base64 spoils what gzip can do later.
  const packedWasm = compress(readFileSync(join(wasmFolder, "paint-grid_bg.wasm")), 2);
  return esbuild.build({
    ...common,
    entryPoints: [entry],
    outfile: join(staging, name),
    format: "iife",
    plugins: [assets],
    loader: { ".cpp": "text", ".py": "text" },
    define: { "import.meta.url": '""' },
    alias: {
      "paint-grid:core": join(wasmFolder, "paint-grid.js"),
      // The package's entry would bring its encoder along.
      "lzma1:lib": join(root, "node_modules/lzma1/lib"),
    },
    // The script can then read its own source, and start a worker from it with no request.
    banner: { js: "/*! Paint Grid, MIT licence */(function paintGridScript(packedWasm){" },
    footer: { js: `})("${Buffer.from(packedWasm).toString("base64")}");` },
  });
}

await checkTranslations("element");
await checkTranslations("page");

mkdirSync(built("page"), { recursive: true });
for (const name of readdirSync(staging).filter((name) => name.startsWith("paint-grid"))) {
  copyFileSync(join(staging, name), join(built("page"), name));
  rmSync(join(staging, name));
}
copyFileSync(join(built("element"), "index.html"), join(staging, "embed.html"));
copyFileSync(join(root, "www/element/public.d.ts"), join(staging, "paint-grid.d.ts"));

await script("www/element/index.js", "paint-grid.js", built("element"));
await script("www/page/index.js", "page.js", built("page"));
await esbuild.build({
  ...common,
  entryPoints: ["www/embed.js", "www/page/page.css"],
  entryNames: "[name]",
  outdir: staging,
});

const size = gzipSync(readFileSync(join(staging, "paint-grid.js"))).length;
console.log(`paint-grid.js is ${(size / 1000).toFixed(1)} KB gzipped.`);
