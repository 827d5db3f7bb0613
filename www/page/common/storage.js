// Versioned records in localStorage, which may be blocked, full, damaged, or written by another tab.

const VERSION = 1;

/**
 * @param {string} name
 * @returns {Record<string, unknown>} empty if there is none that this release can read
 */
export function readRecord(name) {
  const key = `paint-grid:${name}`;
  try {
    const stored = localStorage.getItem(key);
    const record = parse(stored);
    if (record?.version === VERSION) return record;
    // It is about to be overwritten, and someone may yet want what is in it.
    if (stored !== null) localStorage.setItem(`${key}:unreadable`, stored);
  } catch {
    // Blocked storage is as good as empty.
  }
  return {};
}

/** @param {string | null} stored */
function parse(stored) {
  try {
    return JSON.parse(stored ?? "");
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} changes
 * @returns {boolean} whether it was stored
 */
export function updateRecord(name, changes) {
  try {
    localStorage.setItem(`paint-grid:${name}`, JSON.stringify({ ...readRecord(name), ...changes, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

/**
 * Browsers do not say how much room is left, so this tries it.
 * @param {number} characters
 */
export function hasRoomFor(characters) {
  const key = "paint-grid:trial";
  try {
    localStorage.setItem(key, " ".repeat(characters));
    localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} key in the tab's own storage */
export function readSession(key) {
  try {
    return parse(sessionStorage.getItem(key));
  } catch {
    return undefined;
  }
}

/** @type {(key: string, value: unknown) => boolean} whether it was stored */
export function writeSession(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
