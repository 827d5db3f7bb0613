// Trunk's first step: builds the element's own WebAssembly, which lacks what only the page needs.

import { join } from "node:path";
import { root, run, WASM_TARGET } from "./tools.js";

// In one folder, each of the two builds would overwrite the other, and have to be made again every time.
const folder = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "element");
const bound = "target/web/element/paint-grid_bg.wasm";

// Cargo only optimises across crates if it builds one kind of library, and Trunk would ask for both.
const library = ["--lib", "--crate-type=cdylib", "--no-default-features"];
run("cargo", "rustc", ...library, "--profile=web", `--target=${WASM_TARGET}`, `--target-dir=${folder}`);
const compiled = join(folder, WASM_TARGET, "web", "paint_grid.wasm");
run("wasm-bindgen", "--target=web", "--out-dir=target/web/element", "--out-name=paint-grid", compiled);
run("wasm-opt", "-Oz", "--strip-producers", bound, "-o", bound);
