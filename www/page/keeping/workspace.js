// The page's one figure, and the saving of each board that it shows.

import { OPENING_BOARDS } from "../../shared/levels.js";
import { readLink } from "../../shared/link.js";
import { readRecord, updateRecord } from "../common/storage.js";
import { toast } from "../common/toast.js";
import { say } from "../common/translate.js";
import { isNearlyFull, save, savedBoard, savedDrawings } from "./autosave.js";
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
  /** @type {{ source: Source, isVisit: boolean } | undefined} the board that is on its way in */
  #opening;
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
      const error = await this.open(saved, { isVisit: true }).catch((thrown) => thrown);
      if (error || this.puzzle !== puzzle) await this.open(OPENING_BOARDS[puzzle], { isVisit: true });
    }
  }

  /**
   * Shows a board of either puzzle, in a way that can be undone. Rejects if it is not one board.
   * @param {Source} source
   * @param {{ isVisit?: boolean }} [how] a board that is visited, as a link's is, is not saved as the current one
   */
  async open(source, { isVisit = false } = {}) {
    this.#opening = { source, isVisit };
    await this.element.open(source).finally(() => {
      this.#opening = undefined;
    });
    // On a phone, the panel that the board was picked from is below the figure.
    if (!isVisit) this.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} text */
  #follow(text) {
    const { puzzle, cause } = this.element.status;
    const before = this.latest;
    const board = new StoredBoard(text, this.#opening?.source);
    const isSamePuzzle = !puzzle || puzzle === this.puzzle;
    this.latest = board;
    this.puzzle = puzzle ?? this.puzzle;

    const isListed = () => savedDrawings(this.puzzle).some((stored) => before.isStoredAs(stored));
    const edit = this.#versions.follow(before, board, cause, isListed);
    if (!this.#opening?.isVisit) this.#keep(edit);

    if (!isSamePuzzle) this.dispatchEvent(new Event("puzzle"));
    this.dispatchEvent(new Event("board"));
  }

  /** @param {import("./autosave.js").Edit} edit what changes besides the current board */
  #keep(edit) {
    const { puzzle, latest: board } = this;
    updateRecord("settings", { puzzle });
    const isSaved = save(puzzle, board, edit);
    if (!board.stored) toast(say(words.tooLarge));
    const isNewDrawing = !edit.removes;
    // A drawing that only changes takes no more room, and is warned of only once.
    if (!edit.adds || (isSaved && !isNewDrawing && !this.#warning)) return;
    const warning = isSaved ? (isNearlyFull() ? "nearlyFull" : undefined) : "notSaved";
    if (warning && (isNewDrawing || warning !== this.#warning)) toast(say(words[warning]));
    this.#warning = warning;
  }
}
