import { build, ensureChromium } from "./tools.js";

build();
ensureChromium();
// Imported only now, since it needs the packages that were just installed.
await import("../benches/run.js");
