// Everything that a working element shows, put together and kept in step with its figure's status.

import { h, SVG, setText } from "../shared/dom.js";
import { sayIn } from "../shared/language.js";
import { handleKey } from "./keyboard.js";
import { listenToPointers } from "./pointer.js";
import { Stage } from "./stage.js";
import { Surroundings } from "./surroundings.js";
import { newTimeline } from "./timeline.js";
import { newScore, newToolbar } from "./toolbar.js";
import { newTransport } from "./transport.js";
import { words } from "./words.js";

/**
 * @import { Action, Chip, Status } from "paint-grid:core"
 * @import { Model } from "../engine/model.js"
 */

/** The chapters whose sentences are short, and need less room kept for them. */
const TERSE_CHAPTERS = ["layers", "flips", "strokes", "moves"];

/**
 * Writes a sentence in which each region's letter looks like its dot.
 * @param {HTMLElement} node
 * @param {string} text
 * @param {Chip[]} chips
 */
function setSentence(node, text, chips) {
  // A live region announces every write, so the same words are not written again for a new colour.
  if (node.textContent !== text) {
    const isChip = (/** @type {string} */ word) => chips.some(({ letter }) => letter === word);
    const words = text.split(/\b([A-Z]+)\b/);
    node.replaceChildren(...words.map((word) => (isChip(word) ? h("span", { class: "chip" }, word) : word)));
  }
  for (const span of node.querySelectorAll("span")) {
    const chip = chips.find(({ letter }) => letter === span.textContent);
    Object.assign(span.style, { background: chip?.fill, color: chip?.ink });
  }
}

export class View {
  #sentence = h("p", { class: "sentence", dir: "auto", "aria-live": "polite" });
  #aside = h("p", { class: "aside", "aria-live": "polite" });
  #offer = h("button", { class: "outlined", onclick: () => this.#takeOffer() });
  #spoken = h("p", { class: "unseen", "aria-live": "polite" });
  #error = h("p", { class: "error", role: "alert" });
  #figure = h("div", { class: "figure" });
  #frame = h("div", { class: "frame" }, this.#error);
  /** A host that shrinks to fit takes its width from this, which gives way to any narrower column. */
  #strut = document.createElementNS(SVG, "svg");
  #closing = new AbortController();
  /** @type {Status["theme"] | undefined} */
  #theme;
  #isShown = false;

  /**
   * @param {Model} model
   * @param {HTMLElement} host
   */
  constructor(model, host) {
    this.model = model;
    this.host = host;
    const act = (/** @type {Action} */ action) => model.act(action);
    this.stage = new Stage(model, host.ownerDocument.defaultView ?? window, this.#closing.signal);
    this.surroundings = new Surroundings(model, host, this.#frame, this.stage);
    const score = newScore(act);
    const toolbar = newToolbar(act);
    const timeline = newTimeline(act);
    const transport = newTransport(act, () => this.#toggleFullScreen());
    this.controls = [score, toolbar, timeline, transport];
    this.speedList = transport.speedList;

    /** @type {(name: string, ...fallback: Node[]) => Node} */
    const slot = (name, ...fallback) => h("slot", { name }, ...fallback);
    this.#figure.append(
      h("div", { class: "panel" }, score.node, slot("mode", toolbar.door), toolbar.node, slot("tools")),
      this.stage.node,
      h("div", { class: "row narration" }, h("div", {}, this.#sentence, this.#aside), this.#offer, slot("offers")),
      transport.node,
      timeline.node,
      transport.rate,
      transport.viewing,
      this.#spoken,
    );
    this.#frame.append(...this.surroundings.probes);
    this.#strut.setAttribute("aria-hidden", "true");
    this.node = h("div", { class: "outer" }, this.#strut, this.#frame, this.surroundings.hostProbe);
  }

  /** Once it is in the document. */
  start() {
    const { signal } = this.#closing;
    // Reading colours lays the page out, which is quick while the frame is empty.
    this.surroundings.watch(signal);
    this.#frame.prepend(this.#figure);
    listenToPointers(this.model, this.stage, {
      takesWheel: () => this.#isStandalone,
      onHold: (isDown) => this.#hold(isDown),
    });
    this.#listenToKeys(signal);
    this.host.ownerDocument.addEventListener("fullscreenchange", () => this.update(), { signal });
  }

  /** Once the figure has its first keys. Until then, nothing is worth writing. */
  show() {
    this.#isShown = !this.#closing.signal.aborted;
    this.update();
    this.stage.fit();
  }

  close() {
    this.#closing.abort();
  }

  get #isStandalone() {
    return this.host.hasAttribute("standalone");
  }

  /** A figure that is the whole page takes the page along, so that its other parts stay in reach. */
  get #fullScreenTarget() {
    return this.#isStandalone ? this.host.ownerDocument.documentElement : this.host;
  }

  #toggleFullScreen() {
    if (this.#fullScreenTarget.matches(":fullscreen")) this.host.ownerDocument.exitFullscreen();
    else this.#fullScreenTarget.requestFullscreen();
  }

  /** @param {AbortSignal} signal */
  #listenToKeys(signal) {
    const { model } = this;
    const { canvas } = this.stage;
    const document = this.host.ownerDocument;
    this.#frame.onkeydown = (event) => handleKey(model, event);
    const isPageOurs = () => this.#isStandalone && !document.querySelector("dialog[open]");
    document.addEventListener("keydown", (event) => isPageOurs() && handleKey(model, event), { signal });

    canvas.tabIndex = 0;
    canvas.role = "application";
    // Someone who tabs to a board that can be changed needs a cursor. Someone who clicks does not.
    canvas.onkeyup = ({ key }) => {
      if (key === "Tab" && model.status.mode !== "watch") model.act({ moveCursor: [[0, 0], false] });
    };
    canvas.onblur = () => signal.aborted || model.act("hideCursor");

    // After a click on a control, Space should play, not work that control again.
    const afterClick = (/** @type {MouseEvent} */ { target, detail }) => {
      const isControl = /** @type {Element} */ (target).closest("button, .timeline");
      if (isControl && detail > 0) setTimeout(() => this.takeKeys());
    };
    this.#frame.addEventListener("click", afterClick, { capture: true });
    // Arrows go through the speeds one by one, so for them the list must keep the focus.
    let isArrowDown = false;
    const noteArrows = (/** @type {Event} */ event) => {
      isArrowDown = event.type === "keydown" && /** @type {KeyboardEvent} */ (event).key.startsWith("Arrow");
    };
    for (const type of ["keydown", "keyup", "blur"]) this.speedList.addEventListener(type, noteArrows);
    this.speedList.addEventListener("change", () => isArrowDown || this.takeKeys());
  }

  takeKeys() {
    this.stage.canvas.focus({ preventScroll: true, focusVisible: false });
  }

  /**
   * Nothing moves under a pointer that is down, whatever the score and the sentence come to say.
   * @param {boolean} isDown
   */
  #hold(isDown) {
    // A field that is being typed in takes effect as it loses the focus, and must do so before the press.
    if (isDown) this.takeKeys();
    const { gridTemplateRows, gridTemplateColumns } = this.stage.window.getComputedStyle(this.#figure);
    this.#figure.style.gridTemplateRows = isDown ? gridTemplateRows : "";
    this.#figure.style.gridTemplateColumns = isDown ? gridTemplateColumns : "";
  }

  #takeOffer() {
    const { offer } = this.model.status;
    if (offer) this.model.act(offer === "whyNotFewer" ? { enter: offer } : offer);
  }

  /** After any change. */
  update() {
    if (!this.#isShown) return;
    if (this.model.status.theme !== this.#theme) {
      this.#theme = this.model.status.theme;
      this.surroundings.applyTheme();
    }
    const { status } = this.model;
    /** @type {import("./words.js").Say} */
    const say = (name, values) => sayIn(words[name], status.language, values);
    this.#updateFrame(status);
    for (const { update } of this.controls) update(status, say);

    const { canvas } = this.stage;
    const { rows, columns } = status;
    canvas.ariaLabel = say("canvas", { rows, columns, playing: status.isQuestion ? "" : say("playingKeys") });
    canvas.style.cursor = status.pointerShape;
    // A pinch zooms a large board, and otherwise the host's page.
    canvas.style.touchAction = status.zoom[1] > 1 ? "pan-x pan-y" : "";

    // A screen reader could not keep up with a rush of steps, or get a word in past a loop.
    this.#sentence.ariaLive = status.isRushed ? "off" : "polite";
    setSentence(this.#sentence, status.sentence, status.chips);
    setSentence(this.#aside, status.aside, status.chips);
    setText(this.#spoken, status.cursor ?? "");
    setText(this.#error, status.state === "invalid" ? (status.fault?.message[status.language] ?? "") : "");
    setText(this.#offer, status.offer ? say(status.offer) : "");
    this.#offer.hidden = !status.offer;
    this.stage.invalidate();
  }

  /** @param {Status} status */
  #updateFrame({ mode, state, standing, show, hasControls, language, rows, columns, chapters }) {
    const frame = this.#frame;
    const isBare = !hasControls && !show.graph && !show.answer && !show.caption && state !== "invalid";
    const isWordy = chapters.some(([name]) => !TERSE_CHAPTERS.includes(name)) || !show.answer;
    Object.assign(frame.dataset, { mode, state, standing: standing ?? "" });
    // Writing it has every style worked out again, even if it is the same.
    const tag = language === "zh" ? "zh-Hans" : "en";
    if (frame.lang !== tag) frame.lang = tag;
    frame.classList.toggle("bare", isBare);
    frame.classList.toggle("wordy", isWordy && hasControls);
    frame.classList.toggle("no-controls", !hasControls);
    frame.classList.toggle("no-caption", !show.caption && state === "solved");
    frame.classList.toggle("large", this.#fullScreenTarget.matches(":fullscreen"));

    // A board by itself is as large as its shape asks, within reason.
    const shape = Math.max(0.5, Math.min(8, columns / rows || 1));
    frame.style.aspectRatio = isBare ? String(shape) : "";
    const width = String(isBare ? Math.max(120, Math.min(40 * columns, 360 * shape, 640)) : 640);
    if (this.#strut.getAttribute("width") !== width) this.#strut.setAttribute("width", width);
  }
}
