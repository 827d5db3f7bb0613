// The entry of paint-grid.js, which also runs as its own worker.

import "../engine/model.js";
import "../engine/solutions.js";
import { isWorker, serveJobs } from "../engine/jobs.js";

if (isWorker) serveJobs();
// It needs a document, so on a server the script does nothing. Unlike `import()`, the bundler's
// `require` runs it at once, for a module that uses the element on its very next line.
else if (globalThis.document) require("./paint-grid.js");
