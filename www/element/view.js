// Everything that a working element shows, put together and kept in step with its session.

import { h, icon, setName, setText, setUsable } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { wordsFor } from "./language.js";
import { Pointer } from "./pointer.js";
import { Stage } from "./stage.js";
import { Toolbar } from "./toolbar.js";
import { Transport } from "./transport.js";

/** @import { Session } from "./session.js" */

export class View {
  narration = h("p", { class: "sentence", "aria-live": "polite" });
  #notice = h("p", { class: "notice" });
  #noticeButton = h("button", { class: "outlined", onclick: () => this.#solveOrCancel() });
  #spoken = h("p", { class: "unseen", "aria-live": "polite" });
  #error = h("p", { class: "error", role: "alert" });
  #zoomIn = h("button", { class: "icon", onclick: () => this.session.moveCamera(2, 0, 0) }, icon("M6 12h12M12 6v12"));
  #zoomOut = h("button", { class: "icon", onclick: () => this.session.moveCamera(0.5, 0, 0) }, icon("M6 12h12"));
  #narratedStep = -1;

  /**
   * @param {Session} session
   * @param {HTMLElement} host
   * @param {(resized: boolean) => void} onTick called after each drawing
   */
  constructor(session, host, onTick) {
    this.session = session;
    this.stage = new Stage(session, onTick);
    this.pointer = new Pointer(session, this.stage);
    this.keyboard = new Keyboard(session, (text) => setText(this.#spoken, text));
    this.toolbar = new Toolbar(session, () => this.keyboard.hint());
    this.transport = new Transport(session, host);

    const { canvas } = this.stage;
    canvas.tabIndex = 0;
    canvas.role = "application";
    // Someone who tabs to a board that can be changed needs a cursor. Someone who clicks does not.
    canvas.onfocus = () => session.mode !== "watch" && canvas.matches(":focus-visible") && this.keyboard.showCursor();
    canvas.onblur = () => this.keyboard.hideCursor();
    canvas.addEventListener("pointerdown", () => this.keyboard.hideCursor());

    const slot = (/** @type {string} */ name) => h("slot", { name });
    const { toolbar, transport } = this;
    const viewing = h("div", { class: "viewing" }, this.#zoomOut, this.#zoomIn, transport.fullScreen);
    this.node = h(
      "div",
      {
        class: "frame",
        onkeydown: (event) => this.keyboard.handle(event),
        onclick: (event) => this.takeKeysAfter(event),
      },
      h(
        "div",
        { class: "figure" },
        h("div", { class: "panel" }, toolbar.score, slot("mode"), toolbar.node, slot("tools"), transport.chapters),
        this.stage.node,
        h("div", { class: "narration" }, h("div", {}, this.narration, this.#notice), this.#noticeButton),
        transport.node,
        viewing,
        this.#spoken,
      ),
      this.#error,
    );
  }

  /**
   * After a click on a button, Space should play, not press that button again.
   * @param {MouseEvent} event
   */
  takeKeysAfter(event) {
    const isButton = /** @type {Element} */ (event.target).closest("button, .switch");
    if (isButton && event.detail > 0) setTimeout(() => this.takeKeys());
  }

  takeKeys() {
    this.stage.canvas.focus({ preventScroll: true, focusVisible: false });
  }

  #solveOrCancel() {
    const { model } = this.session;
    if (model.state === "solving") model.cancel();
    else model.solve();
  }

  /** After any change. */
  update() {
    const { model, figure, mode, canZoom, isTooLargeForMode } = this.session;
    const words = wordsFor(model.language);
    const [zoom, closest] = figure.zoom();
    Object.assign(this.node.dataset, { mode, state: model.state, standing: figure.standing() ?? "" });
    this.node.lang = model.language === "zh" ? "zh-Hans" : "en";
    this.toolbar.update(words);

    const { canvas } = this.stage;
    canvas.ariaLabel = words.board(model.facts.rows, model.facts.columns);
    // A pinch zooms a large board, and otherwise the host's page.
    canvas.style.touchAction = canZoom ? "pan-x pan-y" : "";
    setName(this.#zoomIn, words.zoomIn);
    setName(this.#zoomOut, words.zoomOut);
    this.#zoomIn.hidden = this.#zoomOut.hidden = !canZoom && zoom === 1;
    setUsable(this.#zoomIn, zoom < closest);
    setUsable(this.#zoomOut, zoom > 1);

    setText(this.#error, model.state === "invalid" ? (model.error?.message ?? "") : "");
    setText(this.#notice, isTooLargeForMode ? figure.touchLimit() : "");
    setText(this.#noticeButton, model.state === "solving" ? words.cancel : words.solve);
    this.#noticeButton.hidden = !["solving", "cancelled", "failed"].includes(model.state);
    this.#narratedStep = -1;
    this.updateTime();
  }

  /** After time alone has moved. */
  updateTime() {
    const { model, player, isRapid } = this.session;
    this.transport.update(wordsFor(model.language));
    const step = player.shownStep;
    if (step === this.#narratedStep) return;
    this.#narratedStep = step;
    // A screen reader could not keep up with a rush of steps, or get a word in past a loop.
    this.narration.ariaLive = player.playing && (isRapid || player.loop) ? "off" : "polite";
    setText(this.narration, this.#sentence(step));
  }

  /** @param {number} step */
  #sentence(step) {
    const { state, bounds, error, language, figure } = this.session.model;
    const words = wordsFor(language);
    if (state === "solved") return figure.narration(step);
    if (state === "cancelled") return words.cancelled;
    return error?.message ?? (bounds ? words.between(bounds[0], bounds[1]) : words.solving);
  }
}
