// The browser's storage, which may be blocked, full, damaged, or written by another tab.

import { attempt } from "../../shared/faults.js";

const VERSION = 1;

/** @typedef {"localStorage" | "sessionStorage"} Area a name, since even reaching for blocked storage throws */

/** @type {(area: Area, key: string) => any} undefined if there is nothing that can be read */
const read = (area, key) => attempt(() => JSON.parse(window[area].getItem(key) ?? ""));

/** @type {(area: Area, key: string, text: string) => boolean} whether it was stored */
function write(area, key, text) {
  const isStored = attempt(() => {
    window[area].setItem(key, text);
    return true;
  });
  return isStored ?? false;
}

/**
 * @param {string} name
 * @returns {Record<string, unknown>} empty if there is none that this release can read
 */
export function readRecord(name) {
  const key = `paint-grid:${name}`;
  const record = read("localStorage", key);
  if (record?.version === VERSION) return record;
  // It is about to be overwritten, and someone may yet want what is in it.
  const stored = attempt(() => localStorage.getItem(key));
  if (stored) write("localStorage", `${key}:unreadable`, stored);
  return {};
}

/** @type {(name: string, changes: Record<string, unknown>) => boolean} whether it was stored */
export const updateRecord = (name, changes) =>
  write("localStorage", `paint-grid:${name}`, JSON.stringify({ ...readRecord(name), ...changes, version: VERSION }));

/**
 * Browsers do not say how much room is left, so this tries it.
 * @param {number} characters
 */
export function hasRoomFor(characters) {
  const key = "paint-grid:trial";
  const fits = write("localStorage", key, " ".repeat(characters));
  if (fits) localStorage.removeItem(key);
  return fits;
}

/** @param {string} key in the tab's own storage */
export const readSession = (key) => read("sessionStorage", key);

/** @type {(key: string, value: unknown) => boolean} whether it was stored */
export const writeSession = (key, value) => write("sessionStorage", key, JSON.stringify(value));
