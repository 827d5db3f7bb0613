// Keys. They reach here only while the element has the focus, or when the page passes them on.

/** @import { Session } from "./session.js" */

/** @type {Record<string, [down: number, right: number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const PAN_PIXELS = 60;

export class Keyboard {
  /** @type {number | undefined} the cell under the cursor, while there is one */
  #cursor;
  /** @type {number | undefined} where the stroke that is being made began */
  #anchor;
  #lastCursor = 0;

  /**
   * @param {Session} session
   * @param {(text: string) => void} announce tells a screen reader
   */
  constructor(session, announce) {
    this.session = session;
    this.announce = announce;
  }

  /** @param {KeyboardEvent} event */
  handle(event) {
    const target = /** @type {HTMLElement} */ (event.composedPath()[0]);
    if (event.altKey || event.defaultPrevented || !this.session.model.hasBoard) return;
    // Controls keep their own keys, except a clicker's, and a button has no use for arrows.
    const isClicker = event.key.startsWith("Page") && !target.matches("textarea");
    if (!isClicker && target.matches("input:not([type=range], [type=checkbox]), select, textarea")) return;
    if (["Enter", " "].includes(event.key) && target.matches("button, a, summary, [type=checkbox]")) return;
    const action = this.#actionFor(event, target.matches("canvas"));
    if (!action) return;
    event.preventDefault();
    // A slide deck around us must not turn its page too.
    event.stopPropagation();
    action();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {boolean} isOnBoard
   * @returns {(() => void) | false | undefined}
   */
  #actionFor({ key, ctrlKey, metaKey, shiftKey, repeat }, isOnBoard) {
    const { session } = this;
    const { mode, player } = session;
    const arrow = ARROWS[key];
    if (ctrlKey || metaKey) {
      const direction = { z: shiftKey ? "redo" : "undo", y: "redo" }[key.toLowerCase()];
      return mode !== "watch" && !!direction && (() => session.travel(direction === "undo" ? "undo" : "redo"));
    }
    if (arrow && isOnBoard && (this.#cursor !== undefined || mode === "try"))
      return () => this.#moveCursor(arrow, shiftKey);
    if (arrow && shiftKey) return () => session.moveCamera(1, -arrow[1] * PAN_PIXELS, -arrow[0] * PAN_PIXELS);
    if (key === "Enter" || (key === " " && mode === "try")) return isOnBoard && (() => repeat || this.#useCursor());
    if (key === "Escape") return (this.#cursor !== undefined || session.chosen) && (() => this.#escape());
    const zoom = { "+": 1.5, "=": 1.5, "-": 1 / 1.5, 0: 0 }[key];
    if (zoom !== undefined) return session.canZoom && (() => session.moveCamera(zoom, 0, 0));
    if (mode === "try") return key.toLowerCase() === "h" && (() => this.hint());
    const brush = session.figure.brushes().findIndex(([letter]) => letter === key.toUpperCase());
    if (mode === "draw" && brush >= 0) return () => session.setBrush(brush);
    const steps = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
    if (steps) return () => session.stepBy(steps);
    return { " ": () => session.togglePlay(), Home: () => session.jumpTo(0), End: () => session.jumpTo(player.steps) }[
      key
    ];
  }

  /** Shows a hint, and takes the cursor there if it is in use. */
  hint() {
    const cell = this.session.figure.hint();
    if (cell === undefined) return;
    this.session.figure.setCursor(cell);
    this.#anchor = undefined;
    this.#place(this.#cursor === undefined ? undefined : cell);
  }

  showCursor() {
    this.#place(this.#lastCursor);
  }

  hideCursor() {
    if (this.#cursor === undefined) return;
    this.#anchor = undefined;
    this.#place(undefined);
  }

  #escape() {
    if (this.session.chosen) return this.session.choose(undefined);
    const keepsCursor = this.#anchor !== undefined;
    this.hideCursor();
    if (keepsCursor) this.showCursor();
  }

  /** @param {number | undefined} cell */
  #place(cell) {
    const { figure, model, listener } = this.session;
    this.#cursor = cell === undefined ? undefined : Math.min(cell, model.facts.rows * model.facts.columns - 1);
    this.#lastCursor = this.#cursor ?? this.#lastCursor;
    figure.setCursor(this.#cursor);
    figure.aim(this.#anchor, this.#lastCursor);
    if (this.#cursor !== undefined) this.announce(figure.describe(this.#cursor));
    listener.changed();
  }

  /**
   * @param {[number, number]} arrow
   * @param {boolean} paints
   */
  #moveCursor([down, right], paints) {
    const [from, { rows, columns }] = [this.#cursor, this.session.model.facts];
    if (from === undefined) return this.showCursor();
    const within = (/** @type {number} */ place, /** @type {number} */ count) =>
      Math.max(0, Math.min(count - 1, place));
    const to = within(Math.floor(from / columns) + down, rows) * columns + within((from % columns) + right, columns);
    if (paints && this.session.mode === "draw") this.#paint(from, to);
    this.#place(to);
  }

  #useCursor() {
    const [cell, { session }] = [this.#cursor, this];
    if (cell === undefined) return this.showCursor();
    if (session.mode === "draw") {
      this.#paint(cell, cell);
    } else if (session.mode === "watch") {
      session.choose(cell);
    } else if (session.model.facts.puzzle === "painter" && this.#anchor === undefined) {
      this.#anchor = cell;
    } else {
      session.move(this.#anchor ?? cell, cell);
      this.#anchor = undefined;
    }
    this.#place(cell);
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #paint(from, to) {
    this.session.paint(from, to);
    this.session.endStroke();
  }
}
