// Pictures and facts that the build writes into pages. They come from the WebAssembly that it has just made.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./tools.js";

const folder = join(root, "target", "web", "page");
/** @type {typeof import("paint-grid:core")} */
const core = await import(pathToFileURL(join(folder, "paint-grid.js")).href);
core.initSync({ module: readFileSync(join(folder, "paint-grid_bg.wasm")) });

/** Each theme's colours, by name. */
export const themes = {
  light: Object.fromEntries(core.themeColors(false)),
  dark: Object.fromEntries(core.themeColors(true)),
};

/** @param {Record<string, string>} keys */
function figureOf(keys) {
  const figure = new core.Figure();
  for (const [key, text] of Object.entries(keys)) {
    figure.apply({ set: [/** @type {import("paint-grid:core").Key} */ (key), text] });
  }
  return figure;
}

/** @type {(keys: Record<string, string>, size: [number, number], title: string, colors?: Record<string, string>) => string} an SVG */
export function draw(keys, size, title, colors = themes.light) {
  const figure = figureOf(keys);
  const codes = Object.values(colors).map((color) => Number.parseInt(color.slice(1), 16));
  figure.apply({ surroundings: { size: [...size, 1] } });
  figure.apply({ surroundings: { colors: codes } });
  return new TextDecoder().decode(figure.svg(title));
}

/** @param {Record<string, string>} keys of a figure that shows `bfs` */
export function traces(keys) {
  const { steps } = figureOf(keys).status();
  return Array.from({ length: steps }).flatMap(
    (_, index) => figureOf({ ...keys, step: `${index + 1}` }).status().trace ?? [],
  );
}
