// Finds the tools that the build needs, and installs any that are missing.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromiumPath } from "./browsers.js";

/** The oldest that will do. */
const TRUNK_VERSION = "0.21.14";
export const WASM_TARGET = "wasm32-unknown-unknown";

/** The tools run for under a second, so optimising them would cost far more than it saved. */
const QUICK_TO_COMPILE = ["opt-level=0", "lto=false", "codegen-units=16"].map(
  (setting) => `--config=profile.release.${setting}`,
);

/** Trunk locks a libdeflate whose AVX-512 code GCC 16 refuses. These flags leave that code out. */
const WITHOUT_AVX512 = ["AVX512VNNI", "VPCLMULQDQ"].map((name) => `-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_${name}`);

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Outside the checkout, because these take minutes to compile and serve every clone. */
const cache =
  process.env.PAINT_GRID_TOOLS ??
  join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? join(homedir(), ".cache"), "paint-grid");

/** npm's programs are batch files on Windows, and only a shell runs those. */
const needsShell = (/** @type {string} */ command) =>
  process.platform === "win32" && ["npm", "biome", "tsc", "playwright", "wasm-opt"].includes(command);

/**
 * Runs a command in the checkout, and stops the script if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  // Standard output is left clear, since `npm pack` prints its result there.
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: ["inherit", 2, 2],
    shell: needsShell(command),
  });
  if (status !== 0) {
    console.error(`\n"${command} ${args.join(" ")}" failed${error ? `: ${error.message}` : "."}`);
    process.exit(status ?? 1);
  }
}

/**
 * What a command prints, or undefined if it fails or is missing.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, ...args) {
  const { status, stdout } = spawnSync(command, args, {
    cwd: root,
    encoding: "utf8",
    maxBuffer: Infinity,
    shell: needsShell(command),
  });
  return status === 0 ? stdout.trim() : undefined;
}

/** @param {string} message */
export function announce(message) {
  console.error(`\n==> ${message}`);
}

/** @param {string} folder */
function addToPath(folder) {
  process.env.PATH = folder + delimiter + process.env.PATH;
}

/**
 * @param {string} crate
 * @param {string} program
 * @param {string} version the one to install, if PATH has none that will do
 * @param {(found: string) => boolean} willDo
 */
function ensureCrate(crate, program, version, willDo) {
  const folder = join(cache, `${crate}-${version}`);
  addToPath(join(folder, "bin"));
  const found = output(program, "--version")?.split(" ")[1];
  if (found && willDo(found)) return;
  announce(`Installing ${program} ${version} into ${folder}. This takes a few minutes, once.`);
  const cFlags = JSON.stringify([process.env.CFLAGS ?? "", ...WITHOUT_AVX512].join(" "));
  const settings = [...QUICK_TO_COMPILE, `--config=env.CFLAGS.value=${cFlags}`, "--config=env.CFLAGS.force=true"];
  const options = ["--locked", "--no-default-features", ...settings];
  run("cargo", "install", ...options, "--root", folder, "--bin", program, `${crate}@${version}`);
}

function ensurePackages() {
  const read = (/** @type {string} */ folder) => JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
  const isCurrent = Object.entries(read(".").devDependencies).every(
    ([name, version]) =>
      existsSync(join(root, "node_modules", name)) && read(`node_modules/${name}`).version === version,
  );
  if (!isCurrent) {
    announce("Installing the npm packages.");
    // `npm pack --dry-run` would otherwise pass its flag down, and nothing would be installed.
    run("npm", "ci", "--ignore-scripts", "--include=dev", "--dry-run=false", "--no-audit", "--no-fund");
  }
  addToPath(join(root, "node_modules", ".bin"));
}

/** Afterwards, Trunk and everything that it calls are on PATH. */
export function ensureBuildTools() {
  const libraries = output("rustc", "--print", "target-libdir", "--target", WASM_TARGET);
  if (libraries === undefined) {
    console.error("Paint Grid needs Rust. Install it from https://rustup.rs and run this again.");
    process.exit(1);
  }
  if (!existsSync(libraries)) {
    announce("Adding Rust's WebAssembly target.");
    run("rustup", "target", "add", WASM_TARGET);
  }
  ensurePackages();
  // The tool and the library must be of exactly the same version.
  const locked = readFileSync(join(root, "Cargo.lock"), "utf8").match(/name = "wasm-bindgen"\s+version = "(.+)"/);
  const version = locked?.[1] ?? "";
  ensureCrate("wasm-bindgen-cli", "wasm-bindgen", version, (found) => found === version);
  const isNewEnough = (/** @type {string} */ found) => found.localeCompare(TRUNK_VERSION, "en", { numeric: true }) >= 0;
  ensureCrate("trunk", "trunk", TRUNK_VERSION, isNewEnough);
  // Trunk takes only "true" or "false" here, and refuses to start on the usual "1".
  if (process.env.NO_COLOR) process.env.NO_COLOR = "true";
  process.env.TRUNK_SKIP_VERSION_CHECK = "true";
}

export function ensureChromium() {
  if (chromiumPath) return;
  announce("There is no Chromium on PATH or in CHROMIUM, so installing Playwright's own.");
  run("playwright", "install", "chromium");
}

export function build() {
  ensureBuildTools();
  announce("Building dist/.");
  run("trunk", "build");
}
