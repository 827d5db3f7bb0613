// Finds the browsers that the tests and the benchmark drive.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * @param {string} setting the environment variable that may name the program
 * @param {string[]} names what it may be called on PATH
 */
function find(setting, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const paths = names.flatMap((name) => folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]));
  return process.env[setting] ?? paths.find((path) => existsSync(path));
}

/** Undefined leaves Playwright to use its own. */
export const chromiumPath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "chrome"]);
export const firefoxPath = find("FIREFOX", ["firefox-esr", "firefox"]);
export const webkitDriverPath = find("WEBKIT_DRIVER", ["WebKitWebDriver"]);
