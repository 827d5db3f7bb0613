// Any address either opens as a figure, or is refused with a message. What opens can be written
// as a link again, and that link opens as the same scene.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import { loadEngine } from "../www/engine/load.js";
import { Model } from "../www/engine/model.js";
import { readLink, withBoardPacked, writeLink } from "../www/shared/link.js";

const wasm = new WebAssembly.Module(readFileSync("target/web/page/paint-grid_bg.wasm"));

/** The scene, or undefined if it is refused. */
function open(hash) {
  const { board = "", z, ...keys } = readLink(hash);
  const model = new Model(() => {});
  model.setBoard(z === undefined ? board : { z });
  for (const pair of Object.entries(keys)) model.act({ set: pair });
  model.act("cancel");
  const { status } = model;
  const scene = Object.fromEntries(Object.entries(model.keys).filter(([, text]) => text !== undefined));
  model.figure.free();
  assert(!status.fault?.message.en.includes("a bug of its own"), hash);
  return status.state === "solved" ? scene : undefined;
}

export async function fuzz(data) {
  await loadEngine(wasm);
  for (const hash of [data.toString(), `board=XO/OO&${data}`, `z=${data.toString("base64url")}`]) {
    const scene = open(hash);
    const attributes = scene && withBoardPacked(scene);
    const link = attributes && writeLink("", attributes);
    if (!link || "autoplay" in scene) continue;
    assert.deepEqual(open(link), scene);
    assert(!link.endsWith("."), link);
  }
}
