// <paint-grid>: its attributes, properties and life cycle. docs/element.md is the reference.

import { isEngineLoaded, loadEngine, loadingFault, toFault } from "../engine/load.js";
import { Model } from "../engine/model.js";
import { solveText } from "../engine/solutions.js";
import { h } from "../shared/dom.js";
import { toError } from "../shared/faults.js";
import { fromText, KEYS, toText } from "../shared/keys.js";
import { languageOfTag } from "../shared/language.js";
import { inTurn, takeAllTurns } from "../shared/pacing.js";
import { wholeScript } from "../shared/whole-script.js";
import { Announcer } from "./announcer.js";
import styles from "./styles.css";
import { languageTag, lineage } from "./surroundings.js";
import { View } from "./view.js";

/**
 * @import { Event as FigureEvent, Key } from "paint-grid:core"
 * @import { Attributes, Source } from "../shared/keys.js"
 * @import { Mode, Puzzle, Scene } from "./public.js"
 */

/** Like an input's `value`, these move on from their attributes. The rest write their attributes back. */
const UNREFLECTED = ["board", "start", "moves", "step"];

/** @type {WeakMap<Document, CSSStyleSheet>} A sheet only works in the document that made it. */
const sheets = new WeakMap();

/** @param {Document} document */
function sheetFor(document) {
  let sheet = sheets.get(document);
  if (!sheet) {
    sheet = new (document.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(document, sheet);
  }
  return sheet;
}

/** @type {(element: Element, thrown: unknown) => Error} in the language around that element */
const errorAt = (element, thrown) => toError(toFault(thrown), languageOfTag(languageTag(lineage(element))));

class PaintGridElement extends HTMLElement {
  static observedAttributes = [...KEYS, "z"];

  static {
    for (const key of KEYS) {
      Object.defineProperty(PaintGridElement.prototype, key, {
        /** @this {PaintGridElement} */
        get() {
          return fromText(key, (this.#model ?? this.#early).keys[key]);
        },
        /** @this {PaintGridElement} */
        set(/** @type {unknown} */ value) {
          this.#set(key, value);
        },
      });
    }
  }

  #root = this.attachShadow({ mode: "open" });
  /** @type {Model | undefined} from when the element first starts */
  #model;
  /** @type {View | undefined} while it is in a document */
  #view;
  /** What has been asked of the element before it has started. */
  #early = {
    /** @type {((model: Model) => unknown)[]} */
    calls: [],
    /** @type {Attributes} */
    keys: {},
    isPlaying: false,
  };
  #announcer = new Announcer(this);
  /** @type {Attributes} the keys as the attributes last had them */
  #reflected = {};
  /** @type {string | undefined} the attribute that is being read or written, which must not echo */
  #busyAttribute;

  constructor() {
    super();
    this.#root.append(h("slot"));
  }

  /** @param {(model: Model) => unknown} call */
  #whenStarted(call) {
    if (this.#model) call(this.#model);
    else this.#early.calls.push(call);
  }

  /**
   * @param {Key} key
   * @param {unknown} value
   */
  #set(key, value, isFromAttribute = false) {
    if (!this.#model) this.#early.keys[key] = toText(key, value);
    this.#whenStarted((model) => {
      this.#busyAttribute = isFromAttribute ? key : undefined;
      if (key === "board" && value === "" && isFromAttribute) model.setBoard(value);
      else model.set(key, value);
      this.#busyAttribute = undefined;
    });
  }

  get z() {
    return this.getAttribute("z");
  }

  set z(z) {
    if (z) this.setAttribute("z", z);
    else this.removeAttribute("z");
  }

  get scene() {
    return Object.fromEntries(KEYS.map((key) => [key, Reflect.get(this, key)]));
  }

  /** @param {Partial<Scene> & { z?: string } | null} given */
  set scene(given) {
    const scene = { ...given };
    if (!this.#model) for (const key of KEYS) this.#early.keys[key] = toText(key, scene[key]);
    this.#whenStarted((model) => model.setScene(scene));
  }

  get solution() {
    return this.#announcer.solutionOf(this.#model);
  }

  get steps() {
    return this.#model?.status.steps ?? 0;
  }

  get playing() {
    return this.#model?.status.isPlaying ?? this.#early.isPlaying;
  }

  get status() {
    return this.#announcer.statusOf(this.#model);
  }

  play() {
    this.#early.isPlaying = true;
    this.#whenStarted((model) => model.act("play"));
  }

  pause() {
    this.#early.isPlaying = false;
    this.#whenStarted((model) => model.act("pause"));
  }

  /** @param {number} step */
  seek(step) {
    const seek = Math.min(Math.max(0, Math.floor(step) || 0), 2 ** 31);
    this.#early.keys.step = String(seek);
    this.#whenStarted((model) => model.act({ seek }));
  }

  /** @param {Source} board */
  async open(board) {
    try {
      if (!this.#model) await loadEngine().catch(() => Promise.reject(loadingFault()));
      this.#startModel().open(board);
    } catch (thrown) {
      throw errorAt(this, thrown);
    }
  }

  /** @param {Mode | "lesson"} place */
  enter(place) {
    this.#whenStarted((model) => model.act({ enter: place }));
  }

  /** @param {Puzzle} puzzle */
  switchTo(puzzle) {
    this.#whenStarted((model) => model.act({ switchTo: puzzle }));
  }

  /**
   * @param {number} rows
   * @param {number} columns
   */
  resize(rows, columns) {
    this.#whenStarted((model) => model.act({ resizeBoard: [rows >>> 0, columns >>> 0] }));
  }

  undo() {
    this.#whenStarted((model) => model.act("undo"));
  }

  focus() {
    this.#view?.takeKeys();
  }

  /**
   * @param {Key | "z"} name
   * @param {string | null} _before
   * @param {string | null} text
   */
  attributeChangedCallback(name, _before, text) {
    if (name === this.#busyAttribute) return;
    const board = this.getAttribute("board");
    const z = this.getAttribute("z");
    if (name !== "board" && name !== "z") this.#set(name, text, true);
    else if (z === null || (name === "board" && board !== null)) this.#set("board", board, true);
    else this.#whenStarted((model) => model.setBoard({ z }));
  }

  connectedCallback() {
    this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument)];
    // A property that was set before the element was defined hides the real one.
    for (const name of ["scene", "z", ...KEYS].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    const start = () => inTurn(() => this.#start());
    if (isEngineLoaded()) start();
    else loadEngine().then(start, () => this.#fallBack());
  }

  disconnectedCallback() {
    // An element that is only being moved is back in a document by then.
    queueMicrotask(() => {
      if (this.isConnected || !this.#view) return;
      this.#closeView();
      this.#model?.act("sleep");
    });
  }

  /** It needs no document, so a board can be opened in an element that is in none. */
  #startModel() {
    this.#model ??= new Model((events) => this.#changed(events));
    for (const call of this.#early.calls.splice(0)) call(this.#model);
    return this.#model;
  }

  #start() {
    if (!this.isConnected) return;
    const isAsleep = !this.#view;
    this.#closeView();
    this.#model ??= new Model((events) => this.#changed(events));
    const view = new View(this.#model, this);
    this.#view = view;
    this.#root.replaceChildren(view.node);
    view.start();
    try {
      const model = this.#startModel();
      if (isAsleep) model.act("resume");
    } finally {
      view.show();
    }
    if (this.autofocus) this.focus();
  }

  #closeView() {
    const view = this.#view;
    this.#view = undefined;
    view?.close();
    this.#root.replaceChildren(h("slot"));
  }

  /** Leaves the tag's children showing, such as a picture of the figure. */
  #fallBack() {
    const error = errorAt(this, loadingFault());
    this.#root.replaceChildren(h("div", { class: "fallback" }, h("slot"), h("p", {}, h("small", {}, error.message))));
    this.dispatchEvent(new CustomEvent("error", { detail: error }));
  }

  /** @param {FigureEvent[]} events */
  #changed(events) {
    if (!this.#model) return;
    if (events.includes("scene")) this.#reflect(this.#model.keys);
    this.#view?.update();
    this.#announcer.announce(this.#model, events);
  }

  /** @param {Attributes} keys */
  #reflect(keys) {
    const cause = this.#busyAttribute;
    for (const key of KEYS) {
      const text = keys[key];
      if (UNREFLECTED.includes(key) || key === cause || text === this.#reflected[key]) continue;
      this.#busyAttribute = key;
      if (text === undefined) this.removeAttribute(key);
      else this.setAttribute(key, text);
    }
    this.#busyAttribute = cause;
    this.#reflected = keys;
  }
}

/** @param {string} text */
async function solve(text) {
  await loadEngine();
  try {
    return await solveText(String(text));
  } catch (thrown) {
    throw errorAt(document.documentElement, thrown);
  }
}

// A post may well include the script once for each figure.
if (!customElements.get("paint-grid")) {
  globalThis.PaintGrid = { solve, script: () => wholeScript(paintGridScript, packedWasm) };
  addEventListener("beforeprint", takeAllTurns, { capture: true });
  customElements.define("paint-grid", PaintGridElement);
}
