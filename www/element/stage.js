// The canvas: its size, and the loop that runs the clock and draws. At rest, nothing here runs.

import { h, newContext } from "../shared/dom.js";
import { inTurn } from "../shared/pacing.js";

/**
 * @import { Point } from "paint-grid:core"
 * @import { Model } from "../engine/model.js"
 */

/** The size of the element's text at which a frame's pixel is one CSS pixel. */
const USUAL_FONT_SIZE = 15;
/** Device pixels to a CSS pixel, on paper. */
const PRINT_DENSITY = 3;
/** However far a host enlarges us, a canvas stays within what every browser allows. */
const MOST_PIXELS = 16_000_000;

/** One canvas for every figure's cells to pass through. */
const scratch = newContext();

export class Stage {
  #context = newContext();
  canvas = this.#context.canvas;
  node = h("div", { class: "canvas" }, this.canvas);
  /** The canvas in the frame's pixels, and what its size was worked out from. */
  #width = 0;
  #fittedTo = "";
  #request = 0;
  isPrinting = false;
  isOnScreen = false;
  /** @type {number | undefined} */
  #lastTick;

  /**
   * @param {Model} model
   * @param {Window & typeof globalThis} window the one that the element is in now
   * @param {AbortSignal} closing
   */
  constructor(model, window, closing) {
    this.model = model;
    this.window = window;
    this.closing = closing;
    const resizes = new window.ResizeObserver(() => inTurn(() => this.fit()));
    try {
      // Only this box tells of a move to a screen of another density. Safari does not know it.
      resizes.observe(this.node, { box: "device-pixel-content-box" });
    } catch {
      resizes.observe(this.node);
    }
    const sightings = new window.IntersectionObserver((entries) => {
      this.isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      if (!this.isOnScreen) return;
      this.fit();
      this.invalidate();
    });
    sightings.observe(this.node);
    closing.addEventListener("abort", () => {
      resizes.disconnect();
      sightings.disconnect();
      window.cancelAnimationFrame(this.#request);
      this.canvas.width = this.canvas.height = 0;
    });
  }

  /** Gives the canvas one pixel for each of the screen's, even where the host has scaled us. */
  fit() {
    const { node, canvas, window } = this;
    if (this.closing.aborted || node.offsetWidth === 0 || node.offsetHeight === 0) return;
    const style = window.getComputedStyle(node);
    const [width, height] = [style.width, style.height].map(Number.parseFloat);
    // More than 1 in full screen, where everything is larger.
    const magnification = Number.parseFloat(style.fontSize) / USUAL_FONT_SIZE;
    const enlargement = Math.max(1, Math.round((100 * node.getBoundingClientRect().width) / width) / 100);
    const wanted = this.isPrinting ? PRINT_DENSITY : window.devicePixelRatio * enlargement;
    const density = Math.min(wanted, Math.sqrt(MOST_PIXELS / (width * height)));
    const fittedTo = String([width, height, density, magnification]);
    if (fittedTo === this.#fittedTo) return;
    this.#fittedTo = fittedTo;

    // A whole number of device pixels, shown at exactly that size, is never resampled.
    [canvas.width, canvas.height] = [width, height].map((length) => Math.max(1, Math.floor(length * density)));
    canvas.style.width = `${canvas.width / density}px`;
    canvas.style.height = `${canvas.height / density}px`;
    const scale = density * magnification;
    this.#width = canvas.width / scale;
    this.model.describe({ size: [this.#width, canvas.height / scale, scale] });
    // Resizing has cleared the canvas, and waiting for the next tick would show that.
    this.draw();
  }

  /**
   * Where an event is, in the frame's pixels.
   * @param {{ clientX: number, clientY: number }} event
   * @returns {Point}
   */
  locate({ clientX, clientY }) {
    const box = this.canvas.getBoundingClientRect();
    const ratio = this.#width / box.width || 0;
    return [(clientX - box.left) * ratio, (clientY - box.top) * ratio];
  }

  /** Has the canvas drawn again soon. */
  invalidate() {
    this.#request ||= this.window.requestAnimationFrame((now) => this.#tick(now));
  }

  draw() {
    if (this.#width > 0 && !this.closing.aborted) this.model.draw(this.#context, scratch);
  }

  /** Playing waits while the figure is off screen. */
  get #isRunning() {
    const { status } = this.model;
    return status.isMoving && (this.isOnScreen || !status.isPlaying);
  }

  /** @param {number} now */
  #tick(now) {
    // A long gap means that the tab was hidden, and nobody wants to miss that part.
    const seconds = Math.min(now - (this.#lastTick ?? now), 250) / 1000;
    if (this.#isRunning) this.model.act({ tick: seconds });
    if (this.isOnScreen) this.draw();
    else inTurn(() => this.draw());
    this.#request = 0;
    this.#lastTick = this.#isRunning ? now : undefined;
    if (this.#isRunning && !this.closing.aborted) this.invalidate();
  }
}
