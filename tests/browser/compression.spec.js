import { inflateRawSync } from "node:zlib";
import { StoredBoard } from "../../www/page/keeping/stored-board.js";
import { unpack } from "../../www/shared/compression.js";
import { expect, generated, packed, test } from "./support.js";

test("the noisiest drawing of any shape can be stored, in a form that zlib reads", () => {
  for (const size of ["512x512", "262144x1", "131072x2", "1x262144"]) {
    const board = generated(`painter --size ${size} --density 0.75`);
    const { z } = new StoredBoard(board);
    expect(inflateRawSync(Buffer.from(z, "base64url")).toString() === board, size).toBe(true);
  }
});

test("what zlib packed is read whole, and never in part", () => {
  for (const board of ["XO", generated("flood --size 30"), generated("painter --size 400")]) {
    const z = packed(board);
    expect(unpack(z, board.length) === board).toBe(true);
    expect(unpack(z, board.length - 1)).toBeUndefined();
    for (const kept of [0, 0.3, 0.7]) expect(() => unpack(z.slice(0, kept * z.length), Infinity)).toThrow();
  }
});
