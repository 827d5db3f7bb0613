// Keeps the two texts through a reload. IndexedDB takes a blob of any size without holding up the
// page. If it is blocked or full, the panel just opens empty.

/** @typedef {keyof import("./history.js").Texts} Name */

const STORE = "texts";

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

function open() {
  const request = indexedDB.open("paint-grid:judge", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return resultOf(request);
}

/** @param {(store: IDBObjectStore) => IDBRequest} ask */
async function inStore(ask) {
  try {
    database ??= open();
    return await resultOf(ask((await database).transaction(STORE, "readwrite").objectStore(STORE)));
  } catch {
    return undefined;
  }
}

/** @param {Name} name */
export async function savedText(name) {
  const text = await inStore((store) => store.get(name));
  return text instanceof Blob ? text : new Blob();
}

/**
 * @param {Name} name
 * @param {Blob} text
 */
export function saveText(name, text) {
  // By itself, so that if the new text does not fit, an old one cannot come back in its place.
  inStore((store) => store.delete(name));
  inStore((store) => store.put(text, name));
}
