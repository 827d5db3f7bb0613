// The entry of page.js: the element, built with the page's extra features, and the page around it.

import "../element/index.js";
import "./jobs.js";
import "./judge/jobs.js";
import "./keeping/file-jobs.js";
import { isWorker } from "../shared/jobs.js";

if (!isWorker) import("./app.js").then(({ start }) => start());
