// Mouse, pen and touch on the canvas.

/**
 * @import { Session } from "./session.js"
 * @import { Stage } from "./stage.js"
 * @typedef {[number, number]} Point
 * @typedef {{ move(point: Point): void, end(point: Point): void, abandon(): void }} Drag
 */

/** A press that strays less than this, in pixels, is a click. */
const CLICK_SLACK = 5;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class Pointer {
  /** On a page of its own, the wheel can zoom. In someone's post it must scroll, unless Ctrl is held. */
  wheelZooms = false;
  /** @type {Map<number, Point>} the pointers that are down */
  #down = new Map();
  /** @type {Drag | undefined} */
  #drag;

  /**
   * @param {Session} session
   * @param {Stage} stage
   */
  constructor(session, stage) {
    this.session = session;
    this.stage = stage;
    const { canvas } = stage;
    canvas.onpointerdown = (event) => this.#press(event);
    canvas.onpointermove = (event) => this.#move(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => this.#release(event);
    canvas.onpointerleave = () => this.#pointAt(undefined);
    canvas.oncontextmenu = () => session.mode !== "draw";
    canvas.addEventListener("touchstart", (event) => this.#claimTouch(event), { passive: false });
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
  }

  /** Forgets a drag whose board has been swapped from under it. */
  reset() {
    this.#drag = undefined;
  }

  /**
   * A finger scrolls the page, unless it lands on a board that is there to be touched.
   * @param {TouchEvent} event
   */
  #claimTouch(event) {
    const { figure, mode } = this.session;
    const isOnBoard = figure.cellAt(...this.stage.locate(event.changedTouches[0])) !== undefined;
    if (isOnBoard && (mode !== "watch" || figure.zoom()[0] > 1)) event.preventDefault();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    if (!this.session.model.hasBoard || (event.button === 2 && this.session.mode !== "draw")) return;
    const point = this.stage.locate(event);
    if (event.isPrimary) this.#down.clear();
    this.#down.set(event.pointerId, point);
    if (event.isTrusted) this.stage.canvas.setPointerCapture(event.pointerId);
    this.#drag?.abandon();
    this.#drag = this.#down.size === 1 ? this.#beginDrag(event, point) : undefined;
  }

  /**
   * @param {PointerEvent} event
   * @param {Point} start
   * @returns {Drag}
   */
  #beginDrag(event, start) {
    const { session } = this;
    const cell = session.figure.cellAt(...start);
    if (cell !== undefined && event.button !== 1 && !event.shiftKey) {
      // The second button and a pen's eraser both rub out.
      if (session.mode === "draw") return this.#brush(cell, event.button === 0 ? session.brush : 0);
      if (session.mode === "try" && session.model.facts.puzzle === "painter") return this.#stroke(cell);
    }
    return this.#panOrClick(start);
  }

  /**
   * @param {number} cell
   * @param {number} value
   * @returns {Drag}
   */
  #brush(cell, value) {
    const { session } = this;
    let last = /** @type {number | undefined} */ (cell);
    this.#pointAt(undefined);
    session.paint(cell, cell, value);
    return {
      move(point) {
        // Leaving the board paints up to its edge, but not along it.
        const [inside, near] = [session.figure.cellAt(...point), session.figure.cellNear(...point)];
        if (near !== last && (inside ?? last) !== undefined) session.paint(last ?? near, near, value);
        last = inside;
      },
      end: () => session.endStroke(),
      abandon: () => session.abandonStroke(),
    };
  }

  /**
   * @param {number} from
   * @returns {Drag}
   */
  #stroke(from) {
    const { session, stage } = this;
    const aim = (/** @type {number | undefined} */ start, /** @type {number} */ end) => {
      session.figure.aim(start, end);
      stage.invalidate();
    };
    aim(from, from);
    return {
      move: (point) => aim(from, session.figure.cellNear(...point)),
      end: (point) => session.move(from, session.figure.cellNear(...point)),
      abandon: () => aim(undefined, from),
    };
  }

  /**
   * @param {Point} start
   * @returns {Drag}
   */
  #panOrClick(start) {
    const { session } = this;
    let [last, isClick] = [start, true];
    return {
      move: (point) => {
        isClick &&= distance(point, start) < CLICK_SLACK || (session.mode === "try" && session.figure.zoom()[0] === 1);
        if (isClick) return;
        this.#moveCamera(1, last, point);
        last = point;
      },
      end: () => {
        if (!isClick) return;
        const cell = this.#target(start);
        if (session.mode !== "try") session.choose(cell);
        else if (cell !== undefined) session.move(cell, cell);
      },
      abandon() {},
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const [point, before] = [this.stage.locate(event), this.#down.get(event.pointerId)];
    if (!before) return this.#pointAt(point);
    this.#down.set(event.pointerId, point);
    const other = [...this.#down.values()].find((held) => held !== point);
    if (other) {
      const middle = (/** @type {Point} */ [x, y]) => /** @type {Point} */ ([(x + other[0]) / 2, (y + other[1]) / 2]);
      this.#moveCamera(distance(point, other) / (distance(before, other) || 1), middle(before), middle(point));
    } else {
      this.#drag?.move(point);
    }
  }

  /** @param {PointerEvent} event */
  #release(event) {
    if (!this.#down.delete(event.pointerId)) return;
    const drag = this.#drag;
    this.#drag = undefined;
    // The browser cancels a touch that it takes for scrolling. What was drawn by then is kept.
    if (event.type === "pointerup") drag?.end(this.stage.locate(event));
    else if (this.session.mode === "draw") this.session.endStroke();
    else drag?.abandon();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    const [point, { figure }] = [this.stage.locate(event), this.session];
    const isWanted = event.ctrlKey || event.metaKey || this.wheelZooms;
    if (!isWanted || !this.session.canZoom || figure.cellAt(...point) === undefined) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    this.#moveCamera(2 ** (Math.max(-50, Math.min(50, -pixels)) / 90), point, point);
  }

  /**
   * @param {number} factor
   * @param {Point} from
   * @param {Point} to
   */
  #moveCamera(factor, from, to) {
    this.session.moveCamera(factor, to[0] - from[0], to[1] - from[1], ...from);
  }

  /** @param {Point} point */
  #target(point) {
    const { figure, player } = this.session;
    return figure.cellAt(...point) ?? figure.nodeAt(...point, player.time);
  }

  /** @param {Point | undefined} point */
  #pointAt(point) {
    const { figure, mode, model } = this.session;
    const cell = point && model.hasBoard ? this.#target(point) : undefined;
    const isOnBoard = point !== undefined && figure.cellAt(...point) !== undefined;
    const paints = isOnBoard && (mode === "draw" || (mode === "try" && model.facts.puzzle === "painter"));
    const picks = cell !== undefined && model.facts.puzzle === "flood";
    this.stage.canvas.style.cursor = paints ? "crosshair" : picks ? "pointer" : "";
    if (figure.pointAt(picks ? cell : undefined)) this.stage.invalidate();
  }
}
