import { blank, followLink, reload, resize, showDrawings, storedDrawings } from "./keeping.js";
import { expect, openPage, test, touch, watchWasm } from "./support.js";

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
      if (saved.current !== after) faults.push(`not saved: ${after}`);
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
      click(document.querySelectorAll(".share .segments button, .share .chapters button"));
      await new Promise((resume) => setTimeout(resume, 260));
      document.querySelector("dialog").close();
    },
  };

  for (let done = 0; done < actions; done++) {
    const name = pick(Object.keys(ACTIONS));
    await ACTIONS[name]();
    if (done % 4 === 0) await new Promise(requestAnimationFrame);
    const { board, solution, step, steps } = element;
    const shown = inside(".score strong")[0].textContent;
    const { status, show, moves } = element;
    const [fresh] = await PaintGrid.solve(board);
    const answer = show?.includes("answer") === false && shown === "?" ? "?" : fresh.answer;
    const due = status.mode === "try" ? (moves?.split(" ").length ?? 0) : answer;
    if (JSON.stringify(fresh) !== JSON.stringify(solution) || shown !== String(due))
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
    megabytes.push(
      await page.evaluate(() => wasmMemories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) / 2 ** 20),
    );
  }
  // One more export than before may need room for a frame or two, but nothing may pile up.
  expect(megabytes[3] - megabytes[1], `${megabytes}`).toBeLessThan(8);
});

/** A user with an unsteady hand, who keeps track of the drawings that they expect to find again. */
class Fumbler {
  /** The latest version of each drawing. */
  drawings = new Set();
  /** The boards that drawings began as. Rubbing out a whole drawing leaves nothing to keep. */
  beginnings = new Set();
  /** The board at each place in the tab's history, up to this one. */
  places = [];

  constructor(figure, seed) {
    this.figure = figure;
    this.page = figure.page;
    this.state = seed;
  }

  random() {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return this.state / 2 ** 32;
  }

  below = (count) => Math.floor(this.random() * count);
  pick = (items) => items[this.below(items.length)];
  board = () => this.figure.get("board");

  async #intoDraw() {
    await this.figure.set("mode", "draw");
    await this.figure.seek(0);
  }

  /** Runs `change`, which makes the next version of the drawing on show, or else a new drawing. */
  async #edit(change) {
    const before = await this.board();
    await change();
    const after = await this.board();
    if (after === before) return;
    if (!this.drawings.delete(before)) this.beginnings.add(before);
    if (!this.beginnings.has(after)) this.drawings.add(after);
  }

  async #shakyPath() {
    await this.#intoDraw();
    await this.page.locator(".toast").dispatchEvent("click");
    const { rows, columns } = await this.figure.get("status");
    const cell = () => [1 + this.below(rows), 1 + this.below(columns)];
    const [from, to] = await this.figure.points(cell(), cell());
    const along = (axis, share) => from[axis] + (to[axis] - from[axis]) * share + 8 * (this.random() - 0.5);
    return [0, 0.3, 0.6, 1].map((share) => ({ x: along("x", share), y: along("y", share) }));
  }

  async mouse() {
    const [first, ...rest] = await this.#shakyPath();
    const { mouse } = this.page;
    await this.#edit(async () => {
      await mouse.move(first.x, first.y);
      await mouse.down();
      for (const { x, y } of rest) await mouse.move(x, y);
      await mouse.up();
      await mouse.move(0, 0);
    });
  }

  async finger() {
    const path = await this.#shakyPath();
    await this.#edit(() => touch(this.page, ...path.map((point) => [point])));
  }

  async undoStroke() {
    const before = await this.board();
    await this.mouse();
    if ((await this.board()) !== before) await this.#edit(() => this.figure.button("Undo").click());
  }

  async resize() {
    await this.#intoDraw();
    const before = await this.board();
    await resize(this.page, this.pick(["Rows", "Columns"]), 5 + this.below(6));
    // Only a run of resizes may drop a size on its way.
    if (before === this.resized) this.drawings.delete(before);
    else if (!this.drawings.has(before)) return;
    this.resized = await this.board();
    this.drawings.add(this.resized);
  }

  async link() {
    this.places.push(await this.board());
    const board = blank(5 + this.below(6), 5 + this.below(6), this.pick("O."));
    await followLink(this.page, `board=${board}&mode=${this.pick(["draw", "watch", "try"])}`);
    await this.figure.poll("board").toBe(board);
  }

  async back() {
    if (this.places.length === 0) return;
    await this.page.goBack();
    await this.figure.poll("board").toBe(this.places.pop());
  }

  async reload() {
    const board = await this.board();
    await reload(this.page);
    expect(await this.board()).toBe(board);
  }

  async expectAllStored(doing) {
    const stored = [...(await storedDrawings(this.page, "flood")), ...(await storedDrawings(this.page, "painter"))];
    expect(stored, `after ${doing}`).toEqual(expect.arrayContaining([...this.drawings]));
  }

  /** Opens each drawing that the page lists. */
  async reachable() {
    const boards = [];
    const buttons = await showDrawings(this.page);
    for (const puzzle of ["flood", "painter"]) {
      await this.page.locator(`header button[value=${puzzle}]`).click();
      const count = new Set(await storedDrawings(this.page, puzzle)).size;
      if (count > 4) await this.page.getByRole("button", { name: "Show more" }).click();
      await expect(buttons).toHaveCount(count);
      for (const button of await buttons.all()) {
        await button.dispatchEvent("click");
        boards.push(await this.board());
      }
    }
    return boards;
  }
}

test.describe(() => {
  test.use({ hasTouch: true });

  for (const seed of [1, 2]) {
    test(`shaky strokes, links, reloads and Back at random lose no drawing (seed ${seed})`, async ({ page }) => {
      const user = new Fumbler(await openPage(page, `board=${blank(8, 8)}`), seed);
      const ACTIONS = ["mouse", "mouse", "finger", "finger", "undoStroke", "resize", "link", "link", "back", "reload"];
      for (let done = 0; done < 60; done++) {
        const action = user.pick(ACTIONS);
        await user[action]();
        await user.expectAllStored(`${action}, number ${done}`);
      }
      expect(user.drawings.size).toBeGreaterThan(4);
      expect(await user.reachable()).toEqual(expect.arrayContaining([...user.drawings]));
    });
  }
});
