// The page's own long work. A worker loads this too.

import { answers, generate } from "paint-grid:core";
import { defineJob } from "../shared/jobs.js";

export const answersJob = defineJob((/** @type {Uint8Array} */ text) => answers(text));
export const generateJob = defineJob((/** @type {object} */ recipe) => generate(recipe));
