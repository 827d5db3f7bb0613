// A scene's keys as JavaScript values. What their text means is for src/figure/keys.rs to say.

/**
 * @import { Scene } from "../element/public.js"
 * @import { Key } from "paint-grid:core"
 * @typedef {Partial<Record<Key | "z", string>>} Attributes keys and their text, as in a tag or a link
 * @typedef {string | { z: string }} Source a board's text, or the same compressed
 */

/**
 * The keys, in the order that they are written. An element must know them before the WebAssembly is ready.
 * @type {Scene}
 */
const DEFAULTS = {
  board: "",
  mode: "watch",
  chapters: null,
  start: null,
  moves: null,
  mark: null,
  show: null,
  caption: null,
  speed: 1,
  autoplay: false,
  loop: false,
  controls: null,
  lang: "",
  theme: "auto",
  step: 0,
};

export const KEYS = /** @type {Key[]} */ (Object.keys(DEFAULTS));
/** The board may be huge, so it is often handled apart. */
export const KEYS_BUT_BOARD = KEYS.filter((key) => key !== "board");

/**
 * @param {Key} key
 * @param {unknown} value
 * @returns {string | undefined} undefined gives the key its default
 */
export function toText(key, value) {
  // "" is how `board` reads when there is none, and what Vue writes to take one away.
  if (value === false || value === null || value === undefined || (key === "board" && value === "")) return undefined;
  // A list is one word for each item, but two numbers are a cell, such as a solution's centre.
  if (Array.isArray(value) && typeof value[0] !== "number") return value.join(" ");
  return value === true ? "" : String(value);
}

/**
 * @param {Key} key
 * @param {string | undefined} text as the figure writes it
 */
export function fromText(key, text) {
  const usual = DEFAULTS[key];
  if (text === undefined) return usual;
  if (typeof usual === "boolean") return text !== "false" && text !== "0";
  return typeof usual === "number" ? Number(text) : text;
}

/**
 * The keys that differ from their defaults.
 * @param {Partial<Scene>} scene
 * @returns {Attributes}
 */
export function toAttributes(scene) {
  const pairs = KEYS.filter((key) => scene[key] !== DEFAULTS[key]).map((key) => [key, toText(key, scene[key])]);
  return Object.fromEntries(pairs.filter(([, text]) => text !== undefined));
}
