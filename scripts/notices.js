// The licence notices that have to travel with other people's code in our scripts.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { output, root, WASM_TARGET } from "./tools.js";

/** The licences that we take code under, and where each one's terms begin and end in a file. */
const TERMS = {
  MIT: /Permission is hereby granted[^.]* of this software .*? DEALINGS IN THE SOFTWARE\./,
  "Unicode-3.0": /Permission is hereby granted[^.]* of data files .*? authorization of the copyright holder\./,
};

/** @typedef {{ name: string, licences: string[], copyrights: string[], text: string }} Library */

/**
 * Cargo does not list it. These are the parts that reach WebAssembly: the library itself, its Unicode
 * tables and hashbrown, from the toolchain's COPYRIGHT-library.html, and libm, from that crate.
 * @type {Library}
 */
const STANDARD_LIBRARY = {
  name: "Rust's standard library",
  licences: ["MIT", "Unicode-3.0"],
  copyrights: [
    "Copyright The Rust Project Developers",
    "Copyright 1991-2024 Unicode, Inc",
    "Copyright (c) 2016 Amanieu d'Antras",
    "Copyright (c) 2018 Jorge Aparicio",
    "Copyright (c) 2005-2020 Rich Felker, et al.",
  ],
  text: "",
};

/** The one npm package that is bundled. */
const FFLATE = { name: "fflate", license: "MIT", manifest_path: join(root, "node_modules/fflate/package.json") };

/**
 * Text for a comment, in ASCII: the libraries, each copyright line, and each licence's terms once.
 * @param {string[]} [features] the crate's features, in a script that has the crate
 */
export function notices(features) {
  const rust = features ? [STANDARD_LIBRARY, ...linkedCrates(features).map(readPackage)] : [];
  const libraries = [...rust, readPackage(FFLATE)];
  const sections = Object.entries(TERMS).flatMap(([licence, pattern]) => {
    const names = libraries.filter(({ licences }) => licences.includes(licence)).map(({ name }) => name);
    if (names.length === 0) return [];
    const terms = libraries.map(({ text }) => text.match(pattern)?.[0]).find(Boolean);
    if (!terms) throw new Error(`No crate has the terms of the ${licence} licence.`);
    return `${licence} licence, for ${names.join(", ")}:\n${terms}`;
  });
  const copyrights = new Set(libraries.flatMap((library) => library.copyrights));
  const text = ["Includes code by others.", ...copyrights, ...sections].join("\n");
  // Accents come off, and what still is not ASCII goes, since the script may be read as any charset.
  const ascii = text
    .replaceAll("©", "(c)")
    .normalize("NFD")
    .replace(/[^\n -~]/g, "");
  return ascii.replaceAll("*/", "* /");
}

/** @typedef {{ name: string, version: string, license: string | null, manifest_path: string, source: string | null }} Crate */

/**
 * What the linker is given. Macros and build scripts only run in the compiler, so are left out.
 * @param {string[]} features
 * @returns {Crate[]}
 */
function linkedCrates(features) {
  const cargo = (/** @type {string[]} */ ...args) => {
    const printed = output("cargo", ...args, "--locked", "--no-default-features", `--features=${features}`);
    if (!printed) throw new Error(`"cargo ${args[0]}" failed, so the licence notices cannot be written.`);
    return printed;
  };
  const tree = cargo("tree", `--target=${WASM_TARGET}`, "--edges=normal,no-proc-macro", "--prefix=none").split("\n");
  /** @type {{ packages: Crate[] }} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version=1", `--filter-platform=${WASM_TARGET}`));
  return packages.filter(({ name, version, source }) => source && tree.includes(`${name} v${version}`));
}

/**
 * @param {Pick<Crate, "name" | "license" | "manifest_path">} crate or an npm package
 * @returns {Library}
 */
function readPackage({ name, license, manifest_path }) {
  // Every part of an "AND" applies, and each part may offer a choice.
  const licences = (license ?? "").split(" AND ").map((choice) => {
    const known = choice.split(/[ ()/]/).find((licence) => licence in TERMS);
    if (!known) throw new Error(`${name} is under "${license}". Add a licence that it offers to scripts/notices.js.`);
    return known;
  });
  const folder = dirname(manifest_path);
  const files = readdirSync(folder).filter((file) => /^licen[cs]e(?!.(apache|zlib))/i.test(file));
  const text = files
    .toSorted()
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
  const copyrights = text.match(/Copyright (\(c\)|©|\d).*/g) ?? [];
  return { name, licences, copyrights: copyrights.map((line) => line.trim()), text: text.replace(/\s+/g, " ") };
}
