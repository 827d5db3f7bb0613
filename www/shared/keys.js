// A scene's keys as JavaScript values. What their text means is for src/figure/scene.rs to say.

/**
 * @import { Scene } from "../element/public.js"
 * @import { Key } from "./figure.js"
 * @typedef {Partial<Record<Key | "z", string>>} Attributes keys and their text, as in a tag or a link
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

/**
 * @param {unknown} value
 * @returns {string | null} null gives the key its default
 */
export function toText(value) {
  if (value === true) return "";
  if (value === false || value === null || value === undefined) return null;
  // A list of moves or of chapters is one word for each.
  return Array.isArray(value) ? value.join(" ") : String(value);
}

/**
 * @param {Key} key
 * @param {string | null | undefined} text
 */
export function fromText(key, text) {
  const usual = DEFAULTS[key];
  if (text === null || text === undefined) return usual;
  if (typeof usual === "boolean") return text !== "false" && text !== "0";
  return typeof usual === "number" ? Number(text) : text;
}

/**
 * The keys that differ from their defaults.
 * @param {Partial<Scene>} scene
 * @returns {Attributes}
 */
export function toAttributes(scene) {
  const pairs = KEYS.filter((key) => scene[key] !== DEFAULTS[key]).map((key) => [key, toText(scene[key])]);
  return Object.fromEntries(pairs.filter(([, text]) => text !== null));
}

/**
 * @param {(key: Key) => unknown} read
 * @returns {Scene}
 */
export const sceneFrom = (read) => ({ ...DEFAULTS, ...Object.fromEntries(KEYS.map((key) => [key, read(key)])) });
