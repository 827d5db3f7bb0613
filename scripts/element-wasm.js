// Trunk's first step: builds the element's own WebAssembly, as small as it will go.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { root, run } from "./tools.js";

/** The standard library's ways into a panic. */
const PANICS = /^(<?core|<?std|<?alloc|__rustc).*(panic|_fail|len_mismatch|capacity_overflow|handle_(alloc_)?error)/;

/**
 * Blanks the file, line and column that each panic would have named. Rust stores those as four
 * 32-bit numbers, the first two being the address and the length of a path that ends in ".rs".
 * @param {Buffer} bytes
 */
function withoutPanicLocations(bytes) {
  /** @type {any} The package's declarations are behind its code here. */
  const wasm = binaryen.readBinary(bytes);
  const segment = wasm.getDataSegmentInfo(wasm.getDataSegmentByIndex(0));
  const before = Buffer.from(segment.data);
  const after = bytes.subarray(bytes.indexOf(before));
  for (let at = 0; at + 16 <= before.length; at += 4) {
    const start = before.readUInt32LE(at) - segment.offset;
    const end = start + before.readUInt32LE(at + 4);
    if (start >= 0 && before.toString("latin1", end - 3, end) === ".rs") after.fill(0, start, end).fill(0, at, at + 16);
  }
  return bytes;
}

// Optimising for size alone leaves even `Range::next` a call, and halves the solver's speed.
process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS = "-Cllvm-args=-inline-threshold=35";
run("trunk", "build", "--config", "www/embed.trunk.toml");

const path = join(root, "target/web/element/paint-grid_bg.wasm");
const wasm = binaryen.readBinary(withoutPanicLocations(readFileSync(path)));
const { BulkMemory, BulkMemoryOpt, Multivalue, MutableGlobals, NontrappingFPToInt, ReferenceTypes, SignExt, SIMD128 } =
  binaryen.Features;
wasm.setFeatures(
  BulkMemory | BulkMemoryOpt | Multivalue | MutableGlobals | NontrappingFPToInt | ReferenceTypes | SignExt | SIMD128,
);

// Every check stays, and still stops the program. Only the code that words the message goes; the
// page's build has it.
for (let index = 0; index < wasm.getNumFunctions(); index++) {
  const definition = wasm.getFunctionByIndex(index);
  if (PANICS.test(binaryen.getFunctionInfo(definition).name))
    Reflect.get(binaryen, "Function").setBody(definition, wasm.unreachable());
}

binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
binaryen.setZeroFilledMemory(true);
binaryen.setLowMemoryUnused(true);
// Small functions that are alike compress better apart, and better still side by side.
binaryen.setOneCallerInlineMaxSize(0);
for (const pass of ["local-cse", "merge-similar-functions"]) binaryen.addPassToSkip(pass);
wasm.optimize();
wasm.optimize();
wasm.runPasses(["flatten", "rereloop"]);
wasm.optimize();
wasm.optimize();
wasm.runPasses(["reorder-functions-by-name", "strip-debug", "strip-producers", "strip-target-features"]);
writeFileSync(path, wasm.emitBinary());
