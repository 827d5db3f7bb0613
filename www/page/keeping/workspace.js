// The page's one figure, and the saving of each board that it shows.

import { OPENING_BOARDS } from "../../shared/levels.js";
import { readLink } from "../../shared/link.js";
import { readRecord, updateRecord } from "../common/storage.js";
import { toast } from "../common/toast.js";
import { say } from "../common/translate.js";
import { isNearlyFull, save, savedBoard, savedDrawings, shrink } from "./autosave.js";
import { StoredBoard, sourceOf } from "./stored-board.js";
import { Versions } from "./versions.js";
import { words } from "./words.js";

/**
 * @import { PaintGridElement, Puzzle } from "../../element/public.js"
 * @import { Source } from "../../shared/keys.js"
 */

export const PUZZLES = /** @type {const} */ (["flood", "painter"]);

/** Fires `puzzle` when the puzzle changes, and `board` when the board does. */
export class Workspace extends EventTarget {
  /** @type {Puzzle} */
  puzzle = readRecord("settings").puzzle === "painter" ? "painter" : "flood";
  /** What the figure's latest `change` brought, in the form that is stored. */
  latest = new StoredBoard("");
  /** Whether the page was opened with nothing stored and no link. */
  isFirstVisit =
    ["settings", ...PUZZLES].every((name) => !readRecord(name).version) &&
    Object.keys(readLink(location.hash)).length === 0;
  /** Whether it is sure to open on Flood's first level, as it was built. */
  opensOnFirstExample =
    !location.hash && this.puzzle === "flood" && (savedBoard("flood") ?? OPENING_BOARDS.flood) === OPENING_BOARDS.flood;
  /** @type {Source | undefined} a board that is on its way in, and is only to be visited */
  #visiting;
  /** @type {Partial<Record<Puzzle, StoredBoard>>} the latest that each puzzle was to save */
  #current = {};
  #versions = new Versions();
  /** @type {"notSaved" | "nearlyFull" | undefined} */
  #warning;

  /** @param {PaintGridElement} element */
  constructor(element) {
    super();
    this.element = element;
    // Fields in the element's slots fire `change` too.
    element.addEventListener("change", ({ target, detail }) => target === element && this.#follow(detail));
  }

  /** Gives each puzzle the board that it was left with, and shows the one that was used last. */
  async restore() {
    const order = readRecord("settings").puzzle === "painter" ? PUZZLES : [...PUZZLES].reverse();
    for (const puzzle of order) {
      const saved = sourceOf(savedBoard(puzzle) ?? OPENING_BOARDS[puzzle]);
      const error = await this.visit(saved).catch((thrown) => thrown);
      if (error instanceof DOMException) return;
      if (error || this.puzzle !== puzzle) await this.visit(OPENING_BOARDS[puzzle]);
    }
  }

  /**
   * Shows a board of either puzzle, in a way that can be undone. Rejects if it is not one board.
   * @param {Source} board
   */
  async open(board) {
    this.#visiting = undefined;
    await this.element.open(board);
    this.latest.cameFrom(board);
    // On a phone, the panel that the board was picked from is below the figure.
    this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows a board, such as a link's, without making it the one that the page next opens with.
   * @param {Source} board
   */
  async visit(board) {
    this.#visiting = board;
    await this.element.open(board).finally(() => {
      if (this.#visiting === board) this.#visiting = undefined;
    });
    this.latest.cameFrom(board);
  }

  /** @param {string} text */
  #follow(text) {
    const { puzzle, cause } = this.element.status;
    const before = this.latest;
    const board = new StoredBoard(text);
    const isSamePuzzle = !puzzle || puzzle === this.puzzle;
    this.latest = board;
    this.puzzle = puzzle ?? this.puzzle;

    const isListed = () => savedDrawings(this.puzzle).some((stored) => before.isStoredAs(stored));
    const edit = this.#versions.follow(before, board, cause, isListed);
    // The page may have been left before it had packed a board that it now restores.
    if (this.#visiting && cause === "swap") board.packing.then(() => puzzle && shrink(puzzle, board));
    else this.#keep(edit);

    if (!isSamePuzzle) this.dispatchEvent(new Event("puzzle"));
    this.dispatchEvent(new Event("board"));
  }

  /**
   * Saves the board on show before this returns, if it can be drawn on.
   * @param {import("./autosave.js").Edit} edit what else changes
   */
  async #keep(edit) {
    const { puzzle, latest: board } = this;
    this.#current[puzzle] = board;
    updateRecord("settings", { puzzle });
    let isSaved = save(puzzle, { ...edit, current: board });
    await board.packing;
    if (isSaved) shrink(puzzle, board);
    else isSaved = save(puzzle, { ...edit, current: this.#current[puzzle] === board ? board : undefined });

    if (!board.stored && board === this.latest) toast(say(words.tooLarge));
    const isNewDrawing = !edit.removes;
    // A drawing that only changes takes no more room, and is warned of only once.
    if (!edit.adds || (isSaved && !isNewDrawing && !this.#warning)) return;
    const warning = isSaved ? (isNearlyFull() ? "nearlyFull" : undefined) : "notSaved";
    if (warning && (isNewDrawing || warning !== this.#warning)) toast(say(words[warning]));
    this.#warning = warning;
  }
}
