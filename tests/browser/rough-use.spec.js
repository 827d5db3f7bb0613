import { expect, openPage, test, watchWasm } from "./support.js";

/** Runs in the page, so that thousands of actions take seconds. Returns the faults that it saw. */
async function rampage({ seed, actions }) {
  let state = seed;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (count) => Math.floor(random() * count);
  const pick = (items) => items[below(items.length)];
  const element = document.querySelector("main > paint-grid");
  const inside = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const click = (nodes) => pick([...nodes].filter((node) => node.checkVisibility()))?.click();
  const [canvas] = inside("canvas");
  const someBoard = (letters = pick(["XO", ".RBG"]), columns = 1 + below(14)) =>
    Array.from({ length: 1 + below(14) }, () => Array.from({ length: columns }, () => pick(letters)).join("")).join(
      "/",
    );
  const pointer = (type) => {
    const box = canvas.getBoundingClientRect();
    const at = { clientX: box.left + random() * box.width * 0.7, clientY: box.top + random() * box.height };
    canvas.dispatchEvent(new PointerEvent(type, { ...at, isPrimary: true, pointerId: 1 }));
  };
  const key = (key, more) =>
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true, ...more }));
  const faults = [];

  const ACTIONS = {
    async draw() {
      const before = element.board;
      for (const type of ["pointerdown", "pointermove", "pointermove", "pointerup"]) pointer(type);
      const after = element.board;
      if (after === before) return;
      await new Promise((resume) => setTimeout(resume));
      const saved = JSON.parse(localStorage[`paint-grid:${element.solution.puzzle}`]);
      if (saved.current !== after || saved.drawings[0] !== after) faults.push(`not saved: ${after}`);
      key("z", { ctrlKey: true });
      if (element.board !== before) faults.push(`undo lost ${before}`);
      key("y", { ctrlKey: true });
      if (element.board !== after) faults.push(`redo lost ${after}`);
    },
    tap: () => ["pointerdown", "pointerup", "pointermove"].map(pointer),
    resize() {
      const input = pick(document.querySelectorAll(".size input"));
      input.value = pick([1, 2, 7, 12, 30, 0, ""]);
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },
    control: () => click(inside("button:not(.fullScreen), [role=switch]")),
    page: () =>
      click(
        document.querySelectorAll(
          "header button, main > paint-grid button, nav button[value], .examples button, .drawings button, .cases button",
        ),
      ),
    seek: () => element.seek(below(element.steps + 3) - 1),
    keys: () =>
      key(pick([" ", "Enter", "Escape", "ArrowLeft", "ArrowRight", "ArrowDown", "End", "h", "x", "g", "+", "0"]), {
        shiftKey: random() < 0.2,
      }),
    undo: () => key(pick("zy"), { ctrlKey: true }),
    paste() {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", pick([someBoard(), `${someBoard()}Q`, "2 1 2 XO 1 3 XOX"]));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    add() {
      const extra = Object.assign(document.createElement("paint-grid"), {
        board: pick([someBoard(), "?"]),
        className: "extra",
      });
      extra.style = "position:fixed;top:0;width:300px;height:300px";
      extra.setAttribute("mode", pick(["watch", "draw", "try"]));
      document.body.append(extra);
      extra.play();
      if (document.querySelectorAll(".extra").length > 2) document.querySelector(".extra").remove();
    },
    async export() {
      if (random() < 0.8) return;
      document.querySelector("nav button:last-child").click();
      click(document.querySelectorAll(".downloads button"));
      await new Promise((resume) => setTimeout(resume, 60));
      document.querySelector("dialog").close();
    },
  };

  for (let done = 0; done < actions; done++) {
    const name = pick(Object.keys(ACTIONS));
    await ACTIONS[name]();
    if (done % 4 === 0) await new Promise(requestAnimationFrame);
    const { board, solution, step, steps } = element;
    const shown =
      element.mode === "try" || element.show ? solution.answer : Number(inside(".score strong")[0].textContent);
    const [fresh] = await PaintGrid.solve(board);
    if (JSON.stringify(fresh) !== JSON.stringify(solution) || shown !== fresh.answer)
      faults.push(`stale after ${name}: ${board}`);
    if (!(step >= 0 && step <= steps)) faults.push(`step ${step} of ${steps} after ${name}`);
  }
  return faults;
}

test("thousands of random actions leave no error, stale answer, lost drawing or leak", async ({ page }) => {
  test.setTimeout(600_000);
  await watchWasm(page);
  await openPage(page);
  const megabytes = [];
  for (const seed of [1, 2, 3, 4]) {
    expect(await page.evaluate(rampage, { seed, actions: 1000 })).toEqual([]);
    megabytes.push(await page.evaluate(() => wasmMemories[0].buffer.byteLength / 2 ** 20));
  }
  // One more export than before may need room for a frame or two, but nothing may pile up.
  expect(megabytes[3] - megabytes[1], `${megabytes}`).toBeLessThan(8);
});
