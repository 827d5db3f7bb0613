import { announce, ensureBuildTools, run } from "./tools.js";

ensureBuildTools();
announce("Building the page. Its address follows, and it reloads when a file changes.");
// Trunk adds its reloading script to what it serves, so that must not be dist/.
run("trunk", "serve", "--dist", "target/web/served", ...process.argv.slice(2));
