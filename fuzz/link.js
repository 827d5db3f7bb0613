// Any address either opens as a board, or is refused with a message. What opens can be written
// as a link again, and that link opens as the same board and view.

import assert from "node:assert";
import { readFileSync } from "node:fs";
import { caseBoard, puzzleOf } from "paint-grid:core";
import { loadEngine, toBytes, toError, unpackBoard } from "../www/element/engine.js";
import { boardAttribute, readLink, writeLink } from "../www/page/link.js";

const wasm = new WebAssembly.Module(readFileSync("target/web/page/paint-grid_bg.wasm"));

async function open(hash) {
  const { board = "", z, step: _step, ...view } = readLink(hash);
  const bytes = toBytes(z === undefined ? board : await unpackBoard(z, "en"));
  puzzleOf(bytes, "en");
  return { board: caseBoard(bytes, 0), view };
}

export async function fuzz(data) {
  await loadEngine(wasm);
  for (const hash of [data.toString(), `z=${data.toString("base64url")}`]) {
    const opened = await open(hash).catch((thrown) => {
      assert.match(toError(thrown, "en").message, /^Line \d+, column \d+: |^The compressed board is/);
    });
    const attribute = opened && (await boardAttribute(opened.board));
    const link = attribute && writeLink("", { ...attribute, ...opened.view, step: readLink(hash).step });
    if (!link) continue;
    assert.deepEqual(await open(link), opened);
    assert(!link.endsWith("."), link);
  }
}
