// Keeps the two texts through a reload. They are stored as a pair, so an output never meets another input.

import { readSession, writeSession } from "../common/storage.js";

/** @import { Texts } from "./history.js" */

const STORE = "texts";
/** Names the pair that this tab saved last. A pair's key is the time at which it was saved. */
const OWN_KEY = "paint-grid:judge";
/** Tabs do not say when they close, so only the latest pairs are kept. */
const MOST_PAIRS = 8;

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let database;

async function openStore() {
  if (!database) {
    const request = indexedDB.open("paint-grid:judge", 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    database = resultOf(request);
  }
  const store = (await database).transaction(STORE, "readwrite").objectStore(STORE);
  const times = (await resultOf(store.getAllKeys())).filter((key) => typeof key === "number");
  return { store, times };
}

/**
 * This tab's own, or else the latest. Rejects if storage is blocked.
 * @returns {Promise<Texts>}
 */
export async function savedTexts() {
  const { store, times } = await openStore();
  const key = times.find((time) => time === readSession(OWN_KEY)) ?? times.at(-1);
  if (key) return resultOf(store.get(key));
  // Version 1 had one blob for each text.
  const blobs = await Promise.all(["input", "output"].map((name) => resultOf(store.get(name))));
  const [input = "", output = ""] = await Promise.all(blobs.map((blob) => blob?.text()));
  return { input, output };
}

/**
 * Rejects if storage is blocked or full.
 * @param {Texts} texts
 */
export async function saveTexts(texts) {
  const { store, times } = await openStore();
  const key = Math.max(Date.now(), (times.at(-1) ?? 0) + 1);
  const own = readSession(OWN_KEY) ?? key;
  const others = times.filter((time) => time !== own);
  for (const stale of [own, "input", "output", ...others.slice(0, 1 - MOST_PAIRS)]) store.delete(stale);
  store.put(texts, key);
  await new Promise((resolve, reject) => Object.assign(store.transaction, { oncomplete: resolve, onabort: reject }));
  writeSession(OWN_KEY, key);
}
