// The page's one figure, and the autosave of its boards.

import { readLink } from "../shared/link.js";
import { save, savedBoard } from "./autosave.js";
import { OPENING_BOARDS } from "./examples.js";
import { readRecord, updateRecord } from "./storage.js";
import { toast } from "./toast.js";
import { currentWords } from "./translate.js";

/** @import { PaintGridElement, Puzzle } from "../element/public.js" */

export const PUZZLES = /** @type {const} */ (["flood", "painter"]);

/** Fires `puzzle` when the puzzle changes, `board` when the board does, and `saved` after a drawing is stored. */
export class Workspace extends EventTarget {
  /** @type {Puzzle} */
  puzzle = "flood";
  /** The board before the latest change. */
  #previous = "";
  /** A board that is only being looked at is not what the next visit opens with. */
  #isVisiting = false;
  #hasWarned = false;
  #isFirstVisit =
    ["settings", ...PUZZLES].every((name) => readRecord(name).version === undefined) &&
    Object.keys(readLink(location.hash)).length === 0;

  /** @param {PaintGridElement} element connected, with the engine loaded */
  constructor(element) {
    super();
    this.element = element;
    // Fields in the element's slots fire `change` too.
    element.addEventListener("change", ({ target }) => target === element && this.#keep());
  }

  /** Whether the page was opened with nothing stored and no link. */
  get isFirstVisit() {
    return this.#isFirstVisit;
  }

  async restore() {
    const shown = readRecord("settings").puzzle === "painter" ? "painter" : "flood";
    for (const puzzle of PUZZLES) await this.visit((await savedBoard(puzzle)) ?? OPENING_BOARDS[puzzle]);
    this.#isVisiting = true;
    this.element.switchTo(shown);
    this.#isVisiting = false;
  }

  /**
   * Shows a board of either puzzle, in a way that can be undone. Rejects if it is not one board.
   * @param {string} board
   */
  async open(board) {
    await this.element.open(board);
    // On a phone, the panel that the board was picked from is below the figure.
    this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string | { z: string }} board */
  async visit(board) {
    this.#isVisiting = true;
    try {
      await this.element.open(board);
    } finally {
      this.#isVisiting = false;
    }
  }

  async #keep() {
    const { board, status } = this.element;
    const before = this.#previous;
    this.#previous = board;
    if (status.puzzle && status.puzzle !== this.puzzle) {
      this.puzzle = status.puzzle;
      this.dispatchEvent(new Event("puzzle"));
    }
    this.dispatchEvent(new Event("board"));
    if (this.#isVisiting) return;
    updateRecord("settings", { puzzle: this.puzzle });
    const wasDrawn = status.edit === "drawn";
    const isSaved = await save(this.puzzle, board, wasDrawn ? before : undefined);
    if (!wasDrawn) return;
    if (isSaved) this.dispatchEvent(new Event("saved"));
    else if (!this.#hasWarned) toast(currentWords().notSaved);
    this.#hasWarned = !isSaved;
  }
}
