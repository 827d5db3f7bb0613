// The page's own long work. A worker loads this too.

import { generate } from "paint-grid:core";
import { defineJob } from "../shared/jobs.js";

export const generateJob = defineJob((/** @type {object} */ recipe) => generate(recipe));
