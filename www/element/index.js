// The entry of paint-grid.js, which also runs as its own worker.

import { isWorker, serveJobs } from "./jobs.js";

if (isWorker) serveJobs();
// Imported late, because it needs a document. On a server, the script does nothing.
else if (globalThis.document) import("./paint-grid.js");
