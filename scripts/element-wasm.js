// Trunk's first step: builds the element's own WebAssembly, as small as it will go.
// docs/performance.md says what each measure is worth.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import binaryen from "binaryen";
import { root, run } from "./tools.js";

/** The standard library's ways into a panic. */
const PANICS = /^(<?core|<?std|<?alloc|__rustc).*(panic|_fail|len_mismatch|capacity_overflow|handle_(alloc_)?error)/;

// Optimising for size alone leaves even `Range::next` a call, and halves the solver's speed.
process.env.CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS = "-Cllvm-args=-inline-threshold=45";
run("trunk", "build", "--config", "www/embed.trunk.toml");

const path = join(root, "target/web/element/paint-grid_bg.wasm");
const wasm = binaryen.readBinary(readFileSync(path));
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
wasm.optimize();
wasm.optimize();
wasm.runPasses(["reorder-functions-by-name", "strip-debug", "strip-producers", "strip-target-features"]);
writeFileSync(path, wasm.emitBinary());
