// Every check, quickest first.

import { announce, build, ensureBuildTools, ensureChromium, output, run } from "./tools.js";

ensureBuildTools();
if (!output("cargo", "clippy", "--version") || !output("cargo", "fmt", "--version")) {
  announce("Adding clippy and rustfmt.");
  run("rustup", "component", "add", "clippy", "rustfmt");
}
ensureChromium();

announce("Linting.");
run("cargo", "fmt", "--check");
run("rustfmt", "--check", "--edition=2024", "fuzz/reader.rs", "benches/peers/exact_sum_sweep.rs");
run("biome", "ci", "--error-on-warnings");
run("cargo", "clippy", "--locked", "--all-targets", "--", "-Dwarnings");
for (const features of ["", "page"]) {
  const wasm = ["--target=wasm32-unknown-unknown", "--no-default-features", `--features=${features}`];
  run("cargo", "clippy", "--locked", ...wasm, "--", "-Dwarnings");
}
process.env.RUSTDOCFLAGS = "-Dwarnings";
run("cargo", "doc", "--locked", "--no-deps");

announce("Testing the Rust.");
run("cargo", "test", "--locked");

build();
announce("Checking types.");
run("tsc");
announce("Testing in browsers.");
run("playwright", "test");
