// One large Flood board, text to answer: natively, in the browser, and by the best of libraries.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { announce, output, root, run } from "../scripts/tools.js";
import { duration, inputFile, row, scratch, table, target, times } from "./support.js";

const BOARDS = [
  ["Noise, 50%", "--size 2048"],
  ["Noise, 30%", "--size 2048 --density 0.3"],
  ["Checkerboard", "--size 2048 --family checkerboard"],
  ["Checkerboard, 5% flipped", "--size 2048 --family checkerboard --density 0.05"],
  ["Blobs", "--size 2048 --family blobs"],
  ["Rings", "--size 2048 --family rings"],
  ["Diagonal stripes", "--size 2048 --family stripes"],
  ["Globe, 512×512", "--size 512 --family globe"],
  ["Dartboard, 512×512", "--size 512 --family dartboard"],
];
/** The peer is stopped after this long, and the table then says "over". */
const PEER_PATIENCE_SECONDS = 70;

const peers = join(target, "peers");
const python = join(peers, "python", process.platform === "win32" ? "Scripts" : "bin", "python");

function installPeers() {
  announce("Installing the peers.");
  run("python3", "-m", "venv", join(peers, "python"));
  run(python, "-m", "pip", "install", "--quiet", "connected-components-3d", "numpy");
  run("cargo", "build", "--release", "--examples", "--manifest-path=benches/peers/Cargo.toml", `--target-dir=${peers}`);
}

/**
 * Seconds for the peers, with whichever of ExactSumSweep's two rules is faster.
 * @param {string} path
 * @param {number} answer
 */
function timePeers(path, answer) {
  const labelling = Number(output(python, "benches/peers/region_graph.py", path, scratch("edges")));
  let best = PEER_PATIENCE_SECONDS;
  for (const rule of ["total", "first"]) {
    const timeout = Math.round(1000 * (best + 15));
    const { status, stdout } = spawnSync(
      join(peers, "release", "examples", "exact-sum-sweep"),
      [scratch("edges"), rule],
      {
        timeout,
      },
    );
    if (status !== 0) continue;
    const [radius, seconds] = String(stdout).split(" ").map(Number);
    if (radius !== answer) throw new Error(`The peer's answer is ${radius}, and ours ${answer}.`);
    best = Math.min(best, seconds);
  }
  return labelling + best;
}

/**
 * Best seconds for the embed's whole solution, from bytes that are already in the browser.
 * @param {import("@playwright/test").Browser} browser
 * @param {string} path
 */
async function timeInBrowser(browser, path) {
  const page = await browser.newPage();
  const glue = readFileSync(join(root, "target/web/element/paint-grid.js"), "base64");
  const wasm = readFileSync(join(root, "target/web/element/paint-grid_bg.wasm"), "base64");
  const seconds = await page.evaluate(
    async ({ glue, wasm, text }) => {
      const core = await import(`data:text/javascript;base64,${glue}`);
      await core.default({ module_or_path: `data:application/wasm;base64,${wasm}` });
      const bytes = new TextEncoder().encode(text);
      const began = performance.now();
      let best = Infinity;
      for (let runs = 0; runs < 2 || performance.now() - began < 1500; runs++) {
        const start = performance.now();
        core.solve(bytes);
        best = Math.min(best, performance.now() - start);
      }
      return best / 1000;
    },
    { glue, wasm, text: readFileSync(path, "utf8") },
  );
  await page.close();
  return seconds;
}

/**
 * @param {import("@playwright/test").Browser} browser
 * @param {boolean} withPeers
 */
export async function largeBoards(browser, withPeers) {
  if (withPeers) installPeers();
  run("cargo", "bench", "--no-run", "--bench=native");
  table(
    "One Flood board of 2048×2048",
    "Board",
    "Native",
    "Peers",
    "Peers ÷ native",
    "With proof: native",
    "Embed ÷ native",
  );
  const ratios = [];
  for (const [name, recipe] of BOARDS) {
    const path = inputFile(`flood ${recipe}`);
    const [answer, answering, solving] = (output("cargo", "bench", "--bench=native", "--", path) ?? "")
      .split(" ")
      .map(Number);
    const peer = withPeers ? timePeers(path, answer) : undefined;
    const embedded = await timeInBrowser(browser, path);
    if (peer) ratios.push(peer / answering);
    const over = peer && peer >= PEER_PATIENCE_SECONDS ? "over " : "";
    const beside = peer ? [over + duration(peer), over + times(peer / answering)] : ["–", "–"];
    row(name, duration(answering), ...beside, duration(solving), times(embedded / solving));
  }
  const mean = Math.exp(ratios.reduce((sum, ratio) => sum + Math.log(ratio), 0) / ratios.length);
  console.log(
    withPeers ? `\nGeometric mean against the peers: ${times(mean)}.` : "\nAdd `-- --peers` to time the peers.",
  );
}
