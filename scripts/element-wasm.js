// Trunk's first step: builds the element's own WebAssembly, which lacks what only the page needs.

import { join } from "node:path";
import { root, run } from "./tools.js";

// In one folder, each of the two builds would overwrite the other, and have to be made again every time.
process.env.CARGO_TARGET_DIR = join(process.env.CARGO_TARGET_DIR ?? join(root, "target"), "element");
run("trunk", "build", "--config", "www/embed.trunk.toml");
