// The entry of tools.js: an engine that can also make test data, check answers and export pictures.
// The page loads it when it first needs one of those. It also runs as its own worker.

import * as core from "paint-grid:core";
import { defineJob, isWorker, serveJobs, textJob } from "../engine/jobs.js";
import { loadEngine, toBytes, toFault } from "../engine/load.js";
import { pictureFile } from "./pictures.js";

/** @typedef {typeof tools} Tools each rejects with a fault */

const tools = {
  generate: defineJob((/** @type {object} */ order) => core.generate(order)),
  listCases: textJob(core.listCases),
  answer: textJob(core.answer),
  review: defineJob(
    (/** @type {{ lines: string, answers: Uint32Array, output: string }} */ { lines, answers, output }) =>
      core.review(toBytes(lines), answers, toBytes(output)),
  ),
  judgeInput: defineJob(core.judgeInput),
  pictureFile,

  /** @type {(file: File) => Promise<string>} */
  readFile: (file) =>
    new Promise((resolve, reject) => {
      core.checkLength(file.size);
      // Unlike `file.text()`, a FileReader heeds a UTF-16 byte-order mark.
      const reader = new FileReader();
      reader.onload = () => resolve(String(reader.result));
      reader.onerror = () => reject(toFault(reader.error));
      reader.readAsText(file);
    }),
};

if (isWorker) serveJobs();
else globalThis.paintGridTools = loadEngine().then(() => tools);
