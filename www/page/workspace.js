// The page's one figure, and the saving of each board that it shows.

import { readLink } from "../shared/link.js";
import { isNearlyFull, save, savedBoard, savedDrawings, shrink } from "./autosave.js";
import { OPENING_BOARDS } from "./examples.js";
import { KeptBoard, LONGEST_PLAIN, sourceOf } from "./keeping/kept-board.js";
import { words } from "./keeping/strings/index.js";
import { isResize, Versions } from "./keeping/versions.js";
import { readRecord, updateRecord } from "./storage.js";
import { toast } from "./toast.js";

/**
 * @import { PaintGridElement, Puzzle } from "../element/public.js"
 * @import { Source } from "../shared/boards.js"
 * @import { Edit } from "./autosave.js"
 */

export const PUZZLES = /** @type {const} */ (["flood", "painter"]);

/** @param {Puzzle} puzzle */
const versionsFor = (puzzle) =>
  new Versions((board) => savedDrawings(puzzle).some((stored) => board.isStoredAs(stored)));

/** Fires `puzzle` when the puzzle changes, and `board` when the board does. */
export class Workspace extends EventTarget {
  /** @type {Puzzle} */
  puzzle = "flood";
  /** The board on show, without any stroke that is still being made. */
  board = new KeptBoard("");
  /**
   * The board that has been asked for and has not yet arrived. One that is only visited, as through a
   * link, is not what the page next opens with.
   * @type {{ isVisit: boolean } | undefined}
   */
  #awaited;
  /** @type {Partial<Record<Puzzle, KeptBoard>>} the latest that each puzzle was to save */
  #current = {};
  #versions = { flood: versionsFor("flood"), painter: versionsFor("painter") };
  /** @type {"notSaved" | "nearlyFull" | undefined} said once, until things change */
  #warning;
  #isFirstVisit =
    ["settings", ...PUZZLES].every((name) => readRecord(name).version === undefined) &&
    Object.keys(readLink(location.hash)).length === 0;

  /** @param {PaintGridElement} element connected, with the engine loaded */
  constructor(element) {
    super();
    this.element = element;
    // Fields in the element's slots fire `change` too.
    element.addEventListener("change", ({ target, detail }) => target === element && this.#follow(detail));
  }

  /** Whether the page was opened with nothing stored and no link. */
  get isFirstVisit() {
    return this.#isFirstVisit;
  }

  /** Gives each puzzle the board that it was left with, and shows the one that was used last. */
  async restore() {
    const order = readRecord("settings").puzzle === "painter" ? PUZZLES : [...PUZZLES].reverse();
    for (const puzzle of order) {
      try {
        await this.visit(sourceOf(savedBoard(puzzle) ?? OPENING_BOARDS[puzzle]));
        if (this.puzzle !== puzzle) await this.visit(OPENING_BOARDS[puzzle]);
      } catch (thrown) {
        if (thrown instanceof DOMException) return;
        await this.visit(OPENING_BOARDS[puzzle]);
      }
    }
  }

  /**
   * Shows a board of either puzzle, in a way that can be undone. Rejects if it is not one board.
   * @param {Source} board
   */
  async open(board) {
    await this.#show(board, false);
    // On a phone, the panel that the board was picked from is below the figure.
    this.element.scrollIntoView({ block: "nearest" });
  }

  /**
   * Shows a board without saving it.
   * @param {Source} board
   */
  async visit(board) {
    // A huge board takes long to read again.
    const isOnShow = typeof board !== "string" && board.z === this.board.z && !this.#awaited;
    if (!isOnShow) await this.#show(board, true);
  }

  /**
   * @param {Source} source
   * @param {boolean} isVisit
   */
  async #show(source, isVisit) {
    const awaited = { isVisit };
    this.#awaited = awaited;
    try {
      await this.element.open(source);
      this.board.cameFrom(source);
    } finally {
      if (this.#awaited === awaited) this.#awaited = undefined;
    }
  }

  /** @param {string} text */
  #follow(text) {
    const { puzzle, edit } = this.element.status;
    const before = this.board;
    // The user can go on drawing while a long board is being read.
    const awaited = edit === "drawn" ? undefined : this.#awaited;
    const isSamePuzzle = !puzzle || puzzle === this.puzzle;
    this.board = new KeptBoard(text);
    this.puzzle = puzzle ?? this.puzzle;

    const versions = this.#versions[this.puzzle];
    const mayBeResize = isSamePuzzle && !awaited && Math.max(before.text.length, text.length) <= LONGEST_PLAIN;
    if (awaited?.isVisit) this.#shrinkLater();
    else if (edit === "drawn") this.#keep(versions.follow(before, this.board, "drawn"));
    else if (mayBeResize && isResize(before.text, text)) this.#keep(versions.follow(before, this.board, "resized"));
    else this.#keep({});

    if (!isSamePuzzle) this.dispatchEvent(new Event("puzzle"));
    this.dispatchEvent(new Event("board"));
  }

  /** The page may have been left before it had packed this board. */
  async #shrinkLater() {
    const { puzzle, board } = this;
    await board.packing;
    shrink(puzzle, board);
  }

  /**
   * Saves the board on show before this returns, if it can be drawn on.
   * @param {Edit} edit what else changes
   */
  async #keep(edit) {
    const { puzzle, board } = this;
    this.#current[puzzle] = board;
    updateRecord("settings", { puzzle });
    let isSaved = save(puzzle, { ...edit, current: board });
    await board.packing;
    if (isSaved) shrink(puzzle, board);
    else isSaved = save(puzzle, { ...edit, current: this.#current[puzzle] === board ? board : undefined });

    if (!board.stored && board === this.board) toast(words().tooLarge);
    if (!edit.adds) return;
    if (!isSaved) this.#warn("notSaved");
    // A drawing that only changes takes no more room.
    else if (!edit.removes || this.#warning) this.#warn(isNearlyFull() ? "nearlyFull" : undefined);
  }

  /** @param {"notSaved" | "nearlyFull" | undefined} warning */
  #warn(warning) {
    if (warning && warning !== this.#warning) toast(words()[warning]);
    this.#warning = warning;
  }
}
