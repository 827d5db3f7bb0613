// The entry of page.js: the element, built with the page's extra features, and the page around it.

import "../element/index.js";
import { answers, generate } from "paint-grid:core";
import { addTasks, isWorker } from "../element/jobs.js";

addTasks({ answers, generate });
if (!isWorker) import("./app.js").then(({ start }) => start());
