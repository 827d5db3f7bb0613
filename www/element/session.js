// What a connected element is doing: watching, drawing or trying. Every action comes through here.

import { History } from "./history.js";
import { Model } from "./model.js";

/**
 * @import { Source } from "./model.js"
 * @import { Player } from "./player.js"
 * @typedef {"watch" | "draw" | "try"} Mode
 * @typedef {object} Listener
 * @property {() => void} changed anything that shows may have changed
 * @property {() => void} reacted the viewer made a move or a choice, which is to be animated
 * @property {() => void} settled the board was solved, or turned out not to be solvable
 * @property {() => void} edited the viewer changed the board
 */

export class Session {
  model = new Model(() => this.#modelChanged());
  figure = this.model.figure;
  history = new History();
  /** The value that the brush paints. */
  brush = 1;
  /** Whether the viewer's own start shows in place of the lesson. */
  chosen = false;
  /** Whether the latest edit was brushwork, as opposed to a swap for another board. */
  editWasDrawn = false;
  /** @type {[name: string, title: string, steps: number][]} */
  chapters = [];
  /** @type {Mode} */
  #mode = "watch";
  #chapterNames = "";
  /** @type {string | undefined} the board before the brush went down, once it has changed anything */
  #beforeStroke;
  /** @type {number[]} when the viewer last stepped by hand */
  #recentSteps = [];

  /**
   * @param {Player} player
   * @param {Listener} listener
   */
  constructor(player, listener) {
    this.player = player;
    this.listener = listener;
  }

  /** The mode in force. A board that is too large to touch can only be watched. */
  get mode() {
    return this.model.facts.touchable ? this.#mode : "watch";
  }

  get isTooLargeForMode() {
    return this.mode !== this.#mode;
  }

  get isSolved() {
    return this.model.state === "solved";
  }

  /** Which of the chapters is showing, or -1 before the first step. */
  get chapterIndex() {
    let stepsLeft = this.player.shownStep;
    return this.chapters.findIndex(([, , steps]) => {
      stepsLeft -= steps;
      return this.player.shownStep > 0 && stepsLeft <= 0;
    });
  }

  /** Whether large areas must be kept from flashing. Four changes in a second is under three flashes. */
  get isRapid() {
    const { player } = this;
    if (player.playing) return this.figure.isRapid(player.time, player.speed);
    const [fourthLast, last] = [this.#recentSteps.at(-4), this.#recentSteps.at(-1) ?? 0];
    return fourthLast !== undefined && last - fourthLast < 1000 && performance.now() - last < 400;
  }

  /** @param {Mode} mode */
  setMode(mode) {
    if (mode === this.#mode) return;
    this.endStroke();
    this.#mode = mode;
    this.restartGame();
  }

  /** @param {string} names */
  setChapters(names) {
    this.#chapterNames = names;
    this.figure.selectChapters(names);
    this.chapters = this.isSolved ? this.figure.chapters() : [];
    const steps = this.chapters.reduce((sum, [, , steps]) => sum + steps, 0);
    if (this.isSolved) this.player.setLesson(this.figure, steps);
    else this.player.setLesson(undefined);
    this.listener.changed();
  }

  /** @param {import("./language.js").LanguageCode} language */
  setLanguage(language) {
    this.model.language = language;
    this.figure.setLanguage(language);
    if (this.isSolved) this.chapters = this.figure.chapters();
  }

  /**
   * Shows another board, with a history of its own.
   * @param {Source} source
   */
  load(source, history = new History()) {
    [this.history, this.#beforeStroke] = [history, undefined];
    this.model.load(source);
  }

  #modelChanged() {
    this.brush = this.brush < this.figure.brushes().length ? this.brush : 1;
    this.setChapters(this.#chapterNames);
    this.restartGame();
    if (this.isSolved || this.model.error) this.listener.settled();
  }

  // Watching

  /**
   * Does something to the player, and returns to the lesson if the viewer had left it.
   * @param {(player: Player) => void} action
   */
  control(action) {
    const before = this.player.step;
    action(this.player);
    if (this.player.step !== before) this.#recentSteps = [...this.#recentSteps.slice(-3), performance.now()];
    this.choose(undefined);
  }

  togglePlay() {
    this.control((player) => (player.playing ? player.pause() : player.play()));
  }

  /** @param {number} steps */
  stepBy(steps) {
    this.control((player) => player.glideTo((steps < 0 ? player.shownStep : player.step) + steps));
  }

  /** @param {number} step */
  jumpTo(step) {
    this.control((player) => {
      player.pause();
      player.seek(step);
    });
  }

  /** @param {number | undefined} cell */
  choose(cell) {
    this.chosen = this.figure.choose(cell);
    if (this.chosen) {
      this.player.pause();
      this.listener.reacted();
    }
    this.listener.changed();
  }

  /** Small boards have no use for zoom, and leave the wheel and the pinch to the page. */
  get canZoom() {
    return this.figure.zoom()[1] >= 2.5;
  }

  /** @param {Parameters<import("paint-grid:core").Figure["moveCamera"]>} motion */
  moveCamera(...motion) {
    if (!this.canZoom && motion[0] > 1) return;
    this.figure.moveCamera(...motion);
    this.listener.changed();
  }

  // Drawing

  /** @param {number} value */
  setBrush(value) {
    this.brush = value;
    this.listener.changed();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  paint(from, to, value = this.brush) {
    this.#rewind();
    const before = this.#beforeStroke ?? this.model.text;
    if (this.figure.paint(from, to, value)) {
      this.#beforeStroke = before;
      this.model.solve();
    }
  }

  endStroke() {
    if (this.#beforeStroke === undefined) return;
    this.history.record({ board: this.#beforeStroke, drawn: true });
    this.#beforeStroke = undefined;
    this.#reportEdit(true);
  }

  /** For a touch that turns out to be the start of a pinch. */
  abandonStroke() {
    if (this.#beforeStroke !== undefined) this.load({ board: this.#beforeStroke }, this.history);
  }

  /**
   * Swaps in another board of the same puzzle, in a way that can be undone.
   * @param {string} board
   */
  replace(board) {
    this.endStroke();
    if (board === this.model.text) return this.#rewind();
    this.history.record({ board: this.model.text, drawn: false });
    this.#revise({ board, drawn: false });
  }

  /** @param {"undo" | "redo"} direction */
  travel(direction) {
    if (this.mode === "try") return direction === "undo" ? this.takeBack() : undefined;
    this.endStroke();
    const entry = this.history.travel(direction, this.model.text);
    if (entry) this.#revise(entry);
  }

  /** @param {import("./history.js").Entry} entry */
  #revise({ board, drawn }) {
    this.#rewind();
    this.load({ board }, this.history);
    this.#reportEdit(drawn);
  }

  /** @param {boolean} drawn */
  #reportEdit(drawn) {
    this.editWasDrawn = drawn;
    this.listener.edited();
  }

  #rewind() {
    this.player.pause();
    this.player.seek(0);
    this.choose(undefined);
  }

  // Trying

  restartGame() {
    this.figure.setTrying(this.mode === "try");
    if (this.mode === "try") this.player.pause();
    this.choose(undefined);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  move(from, to) {
    this.figure.aim(undefined, to);
    // The pointer's tint would hide the colour that the region has just turned.
    this.figure.pointAt(undefined);
    if (this.figure.play(from, to)) this.listener.reacted();
    this.listener.changed();
  }

  takeBack() {
    if (!this.figure.summary()?.number) return;
    this.figure.takeBack();
    this.listener.reacted();
    this.listener.changed();
  }
}
