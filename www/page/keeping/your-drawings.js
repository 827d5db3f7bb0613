// The user's own drawings, each with a thumbnail.

import { h, icon, setName } from "../../shared/dom.js";
import { breaks, pause } from "../../shared/pacing.js";
import { drawingEvents, isNearlyFull, saveDrawings, savedDrawings } from "../autosave.js";
import { settings } from "../settings.js";
import { thumbnail } from "../thumbnail.js";
import { toast } from "../toast.js";
import { text } from "../translate.js";
import { openSavedButton, saveAllButton } from "./drawings-file.js";
import { readDrawing, sourceOf } from "./kept-board.js";
import { phrases, words } from "./strings/index.js";

/**
 * @import { Puzzle } from "../../element/public.js"
 * @import { Workspace } from "../workspace.js"
 */

/** Few enough to leave what comes after them in reach. */
const SHOWN_AT_FIRST = 4;
const SHOWN_WITH_MORE = 100;
const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";

/**
 * @param {Workspace} workspace
 * @param {string} stored
 */
export function openDrawing(workspace, stored) {
  workspace.open(sourceOf(stored)).catch((thrown) => thrown instanceof DOMException || toast(thrown.message));
}

/**
 * @param {Puzzle} puzzle
 * @param {string} stored
 */
function deleteDrawing(puzzle, stored) {
  const drawings = savedDrawings(puzzle);
  const place = drawings.indexOf(stored);
  const others = drawings.filter((drawing) => drawing !== stored);
  saveDrawings(puzzle, others);
  function putBack() {
    const now = savedDrawings(puzzle);
    now.splice(place, 0, stored);
    if (!saveDrawings(puzzle, now)) toast(words().notSaved);
  }
  toast(words().deleted, { label: words().putBack, onclick: putBack });
}

class Tile {
  /**
   * @param {() => void} onOpen
   * @param {() => void} onDelete
   */
  constructor(onOpen, onDelete) {
    this.open = h("button", { class: "drawing", onclick: onOpen });
    this.delete = h("button", { class: "delete", onclick: onDelete }, icon(BIN));
    this.node = h("li", {}, this.open, this.delete);
  }

  /** @param {number} number */
  name(number) {
    setName(this.open, words().drawing(number));
    setName(this.delete, words().deleteDrawing(number));
  }

  /** @param {string} stored */
  async paint(stored) {
    const board = await readDrawing(stored);
    this.open.replaceChildren(board ? thumbnail(board.text()) : "?");
    board?.free();
  }
}

class DrawingList {
  #list = h("ul", { class: "drawings" });
  #more = h("button", { class: "outlined", onclick: () => this.#showMore() });
  #warning = h("p", { class: "problem" }, text(phrases.nearlyFull));
  /** @type {Map<string, Tile>} by stored form; a tile that stays is not painted again */
  #tiles = new Map();
  #most = SHOWN_AT_FIRST;
  #count = 0;
  #isOnScreen = false;
  #isStale = false;
  #isBusy = false;

  /** @param {Workspace} workspace */
  constructor(workspace) {
    this.workspace = workspace;
    this.saveAll = saveAllButton(workspace);
    this.openSaved = openSavedButton(workspace);
    const heading = h("div", { class: "row" }, h("h3", {}, text(phrases.yourDrawings)), this.saveAll, this.openSaved);
    this.node = h("div", { class: "your-drawings" }, heading, this.#warning, this.#list, this.#more);
    this.#warning.hidden = this.#more.hidden = this.saveAll.hidden = true;

    new ResizeObserver(([{ contentRect }]) => {
      const wasOnScreen = this.#isOnScreen;
      this.#isOnScreen = contentRect.width > 0;
      if (!wasOnScreen) this.#refresh();
    }).observe(this.node);
    drawingEvents.addEventListener("change", () => this.#refresh());
    workspace.addEventListener("puzzle", () => {
      this.#most = SHOWN_AT_FIRST;
      this.#refresh();
    });
    settings.addEventListener("change", () => {
      this.#tiles.clear();
      this.#refresh();
    });
  }

  #showMore() {
    this.#most += SHOWN_WITH_MORE;
    this.#refresh();
  }

  /** The work is done in tasks of its own, which a save does not wait for. */
  async #refresh() {
    this.#isStale = true;
    if (this.#isBusy) return;
    this.#isBusy = true;
    while (this.#isStale && this.#isOnScreen) {
      await pause();
      this.#isStale = false;
      this.#arrange();
      await this.#paint();
    }
    this.#isBusy = false;
  }

  #arrange() {
    const { workspace } = this;
    const { puzzle } = workspace;
    const drawings = [...new Set(savedDrawings(puzzle))];
    const newTile = (/** @type {string} */ stored) =>
      new Tile(
        () => openDrawing(workspace, stored),
        () => deleteDrawing(puzzle, stored),
      );
    const focused = [...this.#list.children].findIndex((node) => node.contains(document.activeElement));
    const shown = drawings.slice(0, this.#most);
    this.#tiles = new Map(shown.map((stored) => [stored, this.#tiles.get(stored) ?? newTile(stored)]));
    const tiles = [...this.#tiles.values()];
    for (const [index, tile] of tiles.entries()) tile.name(index + 1);
    this.#list.replaceChildren(...tiles.map((tile) => tile.node));
    if (focused >= 0) ((tiles[focused] ?? tiles.at(-1))?.open ?? this.openSaved).focus();

    this.#more.textContent = words().more(drawings.length - shown.length);
    this.#more.hidden = drawings.length === shown.length;
    this.saveAll.hidden = drawings.length === 0;
    if (drawings.length !== this.#count) this.#warning.hidden = drawings.length === 0 || !isNearlyFull();
    this.#count = drawings.length;
  }

  async #paint() {
    const takeBreak = breaks();
    for (const [stored, tile] of this.#tiles) {
      await takeBreak();
      if (this.#isStale) return;
      if (!tile.open.hasChildNodes()) await tile.paint(stored);
    }
  }
}

/**
 * It keeps itself up to date, wherever it is put.
 * @param {Workspace} workspace
 */
export const yourDrawings = (workspace) => new DrawingList(workspace).node;
