// The page's boards: one for each puzzle, each with its own undo history, and one of them on show.

import { puzzleOf } from "paint-grid:core";
import { toBytes } from "../element/engine.js";
import { History } from "../element/history.js";
import { workingsOf } from "../element/paint-grid.js";
import { save, savedBoard } from "./autosave.js";
import { EXAMPLES } from "./examples.js";
import { settings } from "./settings.js";
import { readRecord, updateRecord } from "./storage.js";
import { toast } from "./toast.js";
import { currentWords } from "./translate.js";

/** @typedef {(typeof PUZZLES)[number]} Puzzle */

export const PUZZLES = /** @type {const} */ (["flood", "painter"]);

/** Fires `puzzle` when the puzzle changes, `board` when the board does, and `saved` after a drawing is stored. */
export class Workspace extends EventTarget {
  /** @type {Puzzle} */
  puzzle = "flood";
  #desks = {
    flood: { board: EXAMPLES.flood.islands, history: new History() },
    painter: { board: EXAMPLES.painter.crossings, history: new History() },
  };
  #hasWarned = false;

  /** @param {import("../element/public.js").PaintGridElement} element connected, with the engine loaded */
  constructor(element) {
    super();
    const { session, view } = /** @type {import("../element/paint-grid.js").Workings} */ (workingsOf.get(element));
    this.element = element;
    this.session = session;
    this.view = view;
    // Fields in the element's slots fire `change` too.
    element.addEventListener("change", ({ target }) => target === element && this.#keep(session.editWasDrawn));
  }

  get board() {
    return this.#desks[this.puzzle].board;
  }

  async restore() {
    for (const puzzle of PUZZLES) this.#desks[puzzle].board = (await savedBoard(puzzle)) ?? this.#desks[puzzle].board;
    this.#show(readRecord("settings").puzzle === "painter" ? "painter" : "flood");
  }

  /** @param {Puzzle} puzzle */
  switchTo(puzzle) {
    if (puzzle === this.puzzle) return;
    updateRecord("settings", { puzzle });
    this.#show(puzzle);
  }

  /**
   * Shows a board of either puzzle, in a way that can be undone. Throws if it is not one board.
   * @param {string} text
   * @param {{ isVisitor?: boolean }} [options] a visitor is not what the next visit opens with
   */
  open(text, { isVisitor = false } = {}) {
    const puzzle = puzzleOf(toBytes(text, settings.language), settings.language);
    const { board: before, history } = this.#desks[puzzle];
    this.#show(puzzle, text);
    // On a phone, the panel that the board was picked from is below the figure.
    if (!isVisitor) this.element.scrollIntoView({ block: "nearest" });
    if (this.board === before) return;
    history.record({ board: before, drawn: false });
    this.view.update();
    if (isVisitor) return;
    updateRecord("settings", { puzzle });
    save(puzzle, this.board);
  }

  /** @param {Puzzle} puzzle */
  #show(puzzle, text = this.#desks[puzzle].board) {
    this.session.endStroke();
    const [desk, isSwitch] = [this.#desks[puzzle], puzzle !== this.puzzle];
    this.puzzle = puzzle;
    this.element.board = text;
    this.session.history = desk.history;
    this.view.update();
    desk.board = this.element.board;
    if (isSwitch) this.dispatchEvent(new Event("puzzle"));
    this.dispatchEvent(new Event("board"));
  }

  /** @param {boolean} wasDrawn */
  async #keep(wasDrawn) {
    const [desk, before] = [this.#desks[this.puzzle], this.board];
    desk.board = this.element.board;
    this.dispatchEvent(new Event("board"));
    updateRecord("settings", { puzzle: this.puzzle });
    const isSaved = await save(this.puzzle, desk.board, wasDrawn ? before : undefined);
    if (!wasDrawn) return;
    if (isSaved) this.dispatchEvent(new Event("saved"));
    else if (!this.#hasWarned) toast(currentWords().notSaved);
    this.#hasWarned = !isSaved;
  }
}
