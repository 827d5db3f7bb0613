import { build } from "./tools.js";

build();
