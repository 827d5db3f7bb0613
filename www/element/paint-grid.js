// <paint-grid>: its attributes, properties, events and life cycle. docs/embedding.md is the reference.

import { h } from "./dom.js";
import { isEngineLoaded, loadEngine, toBytes, toError } from "./engine.js";
import { runJob } from "./jobs.js";
import { languageOf, wordsFor } from "./language.js";
import { Player, reducedMotion } from "./player.js";
import { Session } from "./session.js";
import styles from "./styles.css";
import { View } from "./view.js";

/**
 * @import { Source } from "./model.js"
 * @typedef {{ session: Session, view: View, stop: AbortController }} Workings
 */

/** Seconds that an autoplaying figure shows its board first. */
const AUTOPLAY_REST = 0.8;

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);
export const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @type {WeakMap<HTMLElement, Workings>} The page is built on the element, and reaches inside through this. */
export const workingsOf = new WeakMap();

class PaintGridElement extends HTMLElement {
  static observedAttributes = ["board", "z", "mode", "chapters", "step", "autoplay", "loop", "speed", "lang", "theme"];

  #root = this.attachShadow({ mode: "open" });
  /** Outlives the workings, so it can take calls before they exist and after they are released. */
  #player = new Player(() => queueMicrotask(() => this.#emit("ended", this.step)));
  /** @type {Source | undefined} */
  #source;
  #reportedStep = 0;
  /** Counts solves, so that one that is superseded at once goes unreported. */
  #solves = 0;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    this.#root.append(h("slot"));
  }

  get #workings() {
    return workingsOf.get(this);
  }

  get board() {
    const model = this.#workings?.session.model;
    if (model?.hasBoard) return model.text;
    return this.#source && "board" in this.#source ? this.#source.board : "";
  }

  set board(board) {
    this.#setSource({ board: String(board) });
  }

  get solution() {
    return this.#workings?.session.model.solution ?? null;
  }

  get step() {
    return this.#player.step;
  }

  set step(step) {
    this.seek(step);
  }

  get steps() {
    return this.#workings?.session.isSolved ? this.#player.steps : 0;
  }

  get playing() {
    return this.#player.playing;
  }

  play() {
    if (this.#workings?.session.mode !== "try") this.#command(() => this.#player.play());
  }

  pause() {
    this.#command(() => this.#player.pause());
  }

  /** @param {number} step */
  seek(step) {
    this.#command(() => this.#player.seek(Number(step)));
  }

  /** @param {() => void} action */
  #command(action) {
    action();
    this.#workings?.session.choose(undefined);
  }

  connectedCallback() {
    // A property that was set before the element was defined hides the real one.
    for (const name of ["board", "step"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (isEngineLoaded()) this.#start();
    else
      loadEngine().then(
        () => this.#start(),
        () => this.#fallBack(),
      );
  }

  disconnectedCallback() {
    // An element that is only being moved is back in the document by then.
    queueMicrotask(() => this.isConnected || this.#release());
  }

  /**
   * @param {string} name
   * @param {string | null} _before
   * @param {string | null} value
   */
  attributeChangedCallback(name, _before, value) {
    if (name === "board" || name === "z") {
      const [board, z] = ["board", "z"].map((key) => this.getAttribute(key));
      if (z !== null && (name === "z" || board === null)) this.#setSource({ z });
      else this.#setSource({ board: board ?? "" });
    } else if (name === "step") {
      if (value !== null) this.seek(Number(value));
    } else if (name === "autoplay") {
      this.#command(() => this.#autoplay());
    } else {
      this.#configure();
      // A framework may set `step` first, when it is past the end of the old chapters.
      if (name === "chapters" && this.hasAttribute("step")) this.seek(Number(this.getAttribute("step")));
    }
  }

  /** @param {Source} source */
  #setSource(source) {
    // The first board keeps whatever was asked of the player while it was awaited.
    if (this.#source) {
      this.#player.setLesson(undefined);
      this.#player.pause();
      this.#player.seek(Number(this.getAttribute("step")));
      this.#autoplay();
    }
    this.#source = source;
    this.#workings?.view.pointer.reset();
    this.#workings?.session.figure.moveCamera(0, 0, 0);
    this.#workings?.session.load(source);
  }

  #autoplay() {
    const isWanted = this.hasAttribute("autoplay") && this.getAttribute("mode") !== "try";
    if (isWanted && !reducedMotion.matches) this.#player.play(AUTOPLAY_REST);
  }

  /** Applies the attributes that are settings. */
  #configure() {
    const speed = Number(this.getAttribute("speed"));
    this.#player.speed = speed > 0 ? Math.min(Math.max(speed, 0.1), 16) : 1;
    this.#player.loop = this.hasAttribute("loop");
    if (!this.#workings) return;
    const { session, view } = this.#workings;
    const [mode, theme, language] = [this.getAttribute("mode"), this.getAttribute("theme"), languageOf(this)];
    const needsNewMessage = language !== session.model.language && session.model.state === "invalid";
    session.setLanguage(language);
    session.setMode(mode === "draw" || mode === "try" ? mode : "watch");
    session.setChapters(this.getAttribute("chapters") ?? "");
    view.stage.setTheme(view.node, theme === "dark" || (theme !== "light" && prefersDark.matches));
    if (needsNewMessage && this.#source) session.load(this.#source);
  }

  #start() {
    if (!this.isConnected || this.#workings) return this.#configure();
    const session = new Session(this.#player, {
      changed: () => {
        view.update();
        view.stage.invalidate();
        this.#reportStep();
      },
      reacted: () => view.stage.react(),
      settled: () => this.#reportOutcome(session),
      edited: () => {
        view.update();
        this.#emit("change", this.board);
      },
    });
    const view = new View(session, this, (resized) => {
      if (resized) view.update();
      else view.updateTime();
      this.#reportStep();
    });
    const stop = new AbortController();
    const hostLanguage = new MutationObserver(() => this.#configure());
    hostLanguage.observe(document.documentElement, { attributeFilter: ["lang"] });
    stop.signal.addEventListener("abort", () => hostLanguage.disconnect());
    prefersDark.addEventListener("change", () => this.#configure(), { signal: stop.signal });

    workingsOf.set(this, { session, view, stop });
    this.#root.replaceChildren(view.node);
    this.#configure();
    if (this.#source) session.load(this.#source);
    if (this.autofocus) view.takeKeys();
  }

  /** Gives back the canvas and the WebAssembly memory, and keeps only what it takes to start again. */
  #release() {
    if (!this.#workings) return;
    const { session, view, stop } = this.#workings;
    if (session.model.hasBoard) this.#source = { board: session.model.text };
    // Taking the view out of the document may send it a last event, so the figure goes last.
    this.#root.replaceChildren(h("slot"));
    workingsOf.delete(this);
    stop.abort();
    view.stage.free();
    this.#player.setLesson(undefined);
    session.model.free();
  }

  /** Leaves the tag's children showing, such as a picture of the figure. */
  #fallBack() {
    const message = wordsFor(languageOf(this)).noWasm;
    this.#root.replaceChildren(h("div", { class: "fallback" }, h("slot"), h("p", {}, message)));
    this.#emit("error", new Error(message));
  }

  #reportStep() {
    if (this.step === this.#reportedStep || !this.#workings?.session.isSolved) return;
    this.#reportedStep = this.step;
    this.#emit("step", this.step);
  }

  /**
   * A moment late, so that a listener added just after setting the board still hears.
   * @param {Session} session
   */
  #reportOutcome({ model: { error, solution } }) {
    const solve = ++this.#solves;
    queueMicrotask(() => solve === this.#solves && this.#emit(error ? "error" : "solve", error ?? solution));
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #emit(type, detail) {
    // An error event that bubbled would reach the host's own error reporting.
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}

/** @param {string} text */
async function solve(text) {
  const language = languageOf(document.documentElement);
  await loadEngine();
  try {
    const bytes = toBytes(String(text), language);
    return await runJob("solve", [bytes, language], { size: bytes.length });
  } catch (thrown) {
    throw toError(thrown, language);
  }
}

// A post may well include the script once for each figure.
if (!customElements.get("paint-grid")) {
  globalThis.PaintGrid = { solve };
  customElements.define("paint-grid", PaintGridElement);
}
