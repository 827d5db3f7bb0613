// The canvas: its size, its colours, and the loop that draws on it. At rest, nothing here runs.

import { themeColors } from "paint-grid:core";
import { h } from "./dom.js";
import { reducedMotion } from "./player.js";

/** @import { Session } from "./session.js" */

/** The size of the element's text at which a frame's pixel is one CSS pixel. */
const USUAL_FONT_SIZE = 15;
/** Seconds for the response to a move. A win goes on for four times as long, for its confetti. */
const REACTION_SECONDS = 0.5;

/** @param {CanvasRenderingContext2DSettings} [settings] */
export const newContext = (settings) =>
  /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d", settings));

/** One canvas for every element's cells to pass through. */
export const scratch = newContext();
const swatch = newContext({ willReadFrequently: true });

export class Stage {
  context = newContext();
  canvas = this.context.canvas;
  /** One for each colour. The browser resolves the host's custom properties on these. */
  #probes = themeColors(false).map(() => h("i"));
  node = h("div", { class: "canvas" }, this.canvas, ...this.#probes);
  #resizes = new ResizeObserver(([entry]) => this.#resize(entry));
  #sightings = new IntersectionObserver((entries) => {
    this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
    this.invalidate();
  });
  #isOnScreen = false;
  /** CSS pixels to a frame's pixel. More than 1 in full screen, where everything is larger. */
  #magnification = 1;
  #reaction = Infinity;
  #request = 0;
  /** @type {number | undefined} */
  #lastTick;
  #drawn = "";

  /**
   * @param {Session} session
   * @param {(resized: boolean) => void} onTick called after each drawing
   */
  constructor(session, onTick) {
    this.session = session;
    this.onTick = onTick;
    // The probes have a transition, so a change of colour from any cause announces itself.
    this.node.addEventListener("transitionend", () => this.readColors());
    try {
      // Only this box tells of a move to a screen of another density. Safari does not know it.
      this.#resizes.observe(this.node, { box: "device-pixel-content-box" });
    } catch {
      this.#resizes.observe(this.node);
    }
    this.#sightings.observe(this.node);
  }

  free() {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    cancelAnimationFrame(this.#request);
    this.canvas.width = this.canvas.height = 0;
  }

  /**
   * @param {HTMLElement} frame takes the colours as variables, for the controls too
   * @param {boolean} dark
   */
  setTheme(frame, dark) {
    frame.style.colorScheme = dark ? "dark" : "light";
    for (const [index, [name, usual]] of themeColors(dark).entries()) {
      frame.style.setProperty(`--${name}`, `var(--paint-grid-${name}, ${usual})`);
      this.#probes[index].style.color = `var(--${name})`;
    }
    this.readColors();
  }

  readColors() {
    const bytes = this.#probes.flatMap((probe) => {
      const { color } = getComputedStyle(probe);
      if (color.startsWith("rgb(")) return [...color.slice(4, -1).split(",").map(Number), 255];
      // Any other notation is turned into bytes by painting with it.
      swatch.clearRect(0, 0, 1, 1);
      swatch.fillStyle = color;
      swatch.fillRect(0, 0, 1, 1);
      return [...swatch.getImageData(0, 0, 1, 1).data];
    });
    this.session.figure.setColors(Uint8Array.from(bytes));
    this.invalidate();
  }

  /** @param {ResizeObserverEntry} entry */
  #resize({ contentRect: { width, height } }) {
    if (width === 0 || height === 0) return;
    this.#magnification = Number.parseFloat(getComputedStyle(this.node).fontSize) / USUAL_FONT_SIZE;
    const { canvas } = this;
    // A whole number of device pixels, shown at exactly that size, is never resampled.
    [canvas.width, canvas.height] = [width, height].map((length) => Math.max(1, Math.floor(length * devicePixelRatio)));
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    canvas.style.height = `${canvas.height / devicePixelRatio}px`;
    const scale = devicePixelRatio * this.#magnification;
    this.session.figure.resize(canvas.width / scale, canvas.height / scale, scale);
    this.readColors();
    // Resizing has cleared the canvas, and waiting for the next tick would show that.
    this.#draw();
    this.onTick(true);
  }

  /**
   * Where an event is, in the frame's pixels. The host may have scaled us, as slide decks do.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {[number, number]}
   */
  locate({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const ratio = this.canvas.width / devicePixelRatio / this.#magnification / box.width;
    return [(clientX - box.left) * ratio, (clientY - box.top) * ratio];
  }

  /** Starts the animation that answers a move. */
  react() {
    this.#reaction = reducedMotion.matches ? Infinity : 0;
  }

  /** Has the canvas drawn again soon. */
  invalidate() {
    this.#drawn = "";
    this.#request ||= requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    const { session } = this;
    // A long gap means that the tab was hidden, and nobody wants to miss that part.
    const seconds = Math.min(now - (this.#lastTick ?? now), 250) / 1000;
    const wasRapid = session.isRapid;
    if (this.#isOnScreen || !session.player.playing) session.player.advance(seconds);
    this.#reaction += seconds / REACTION_SECONDS;
    if (this.#reaction > (session.figure.standing() === "won" ? 4 : 1)) this.#reaction = Infinity;
    this.#draw();
    const isBusy = this.#reaction < Infinity || session.player.isMoving || wasRapid;
    const goesOn = isBusy && (this.#isOnScreen || !session.player.playing);
    this.#lastTick = goesOn ? now : undefined;
    this.#request = goesOn ? requestAnimationFrame((next) => this.#tick(next)) : 0;
    // Last, because a listener may remove the element.
    this.onTick(false);
  }

  #draw() {
    const { figure, player, model, isRapid } = this.session;
    // Much of playing is the rest between steps, when the picture stands still.
    const moment = `${player.time} ${this.#reaction} ${isRapid}`;
    if (moment === this.#drawn || !model.hasBoard || !this.canvas.style.width) return;
    this.#drawn = moment;
    figure.draw(this.context, scratch, player.time, this.#reaction, isRapid);
  }
}
