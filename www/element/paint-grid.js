// <paint-grid>: its attributes, properties and life cycle. docs/embedding.md is the reference.

import { h, setAttribute } from "../shared/dom.js";
import { isEngineLoaded, loadEngine } from "../shared/engine.js";
import { NO_WASM, toError } from "../shared/faults.js";
import { fromText, KEYS, sceneFrom, toText } from "../shared/keys.js";
import { languageAmong, lineage } from "../shared/language.js";
import { Model } from "../shared/model.js";
import { inTurn } from "../shared/pacing.js";
import { solveText } from "../shared/solutions.js";
import { Announcer } from "./announcer.js";
import styles from "./styles.css";
import { View } from "./view.js";

/**
 * @import { FigureEvent, Key } from "../shared/figure.js"
 * @import { Puzzle, Scene } from "./public.js"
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

class PaintGridElement extends HTMLElement {
  static observedAttributes = [...KEYS, "z"];

  static {
    for (const key of KEYS) {
      Object.defineProperty(PaintGridElement.prototype, key, {
        /** @this {PaintGridElement} */
        get() {
          return this.#model ? this.#model.get(key) : fromText(key, this.#early.keys.get(key));
        },
        /** @this {PaintGridElement} */
        set(/** @type {unknown} */ value) {
          // "" is how the property reads with no board, and what Vue writes to take one away.
          this.#set(key, key === "board" && value === "" ? null : toText(value));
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
    /** @type {Map<Key, string | null>} */
    keys: new Map(),
    isPlaying: false,
  };
  #announcer = new Announcer(this);
  /** @type {Map<Key, string | undefined>} the keys as the attributes last had them */
  #reflected = new Map();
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
   * @param {string | null} text
   */
  #set(key, text, isFromAttribute = false) {
    if (!this.#model) this.#early.keys.set(key, text);
    this.#whenStarted((model) => {
      this.#busyAttribute = isFromAttribute ? key : undefined;
      if (key === "board") model.setBoard(text);
      else model.act({ set: [key, text] });
      this.#busyAttribute = undefined;
    });
  }

  get z() {
    return this.getAttribute("z");
  }

  set z(z) {
    setAttribute(this, "z", toText(z));
  }

  /** @returns {Scene} */
  get scene() {
    return sceneFrom((key) => Reflect.get(this, key));
  }

  /** @param {Partial<Scene> & { z?: string } | null} given */
  set scene(given) {
    const scene = { ...given };
    if (!this.#model) for (const key of KEYS) this.#early.keys.set(key, toText(scene[key]));
    this.#whenStarted((model) => Object.assign(model, { scene }));
  }

  get solution() {
    return this.#model?.solution ?? null;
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
    this.#early.keys.set("step", String(seek));
    this.#whenStarted((model) => model.act({ seek }));
  }

  /** @param {string | { z: string }} board */
  open(board) {
    return new Promise((resolve, reject) =>
      this.#whenStarted((model) =>
        model.open(board).then(resolve, (thrown) => {
          reject(thrown instanceof DOMException ? thrown : toError(thrown, model.status.language));
        }),
      ),
    );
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
   * @param {string | null} before
   * @param {string | null} text
   */
  attributeChangedCallback(name, before, text) {
    if (name === this.#busyAttribute) return;
    const board = this.getAttribute("board");
    const z = this.getAttribute("z");
    if (name !== "board" && name !== "z") this.#set(name, text, true);
    else if (z === null || (name === "board" && board !== null)) this.#set("board", board);
    else if (text !== before) this.#whenStarted((model) => model.setBoard({ z }));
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

  #start() {
    if (!this.isConnected) return;
    const isAsleep = this.#model && !this.#view;
    this.#closeView();
    const model = this.#model ?? new Model((events) => this.#changed(events));
    this.#model = model;
    const view = new View(model, this);
    this.#view = view;
    this.#root.replaceChildren(view.node);
    view.start();
    try {
      for (const call of this.#early.calls.splice(0)) call(model);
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
    const error = toError(NO_WASM, languageAmong(lineage(this)));
    this.#root.replaceChildren(h("div", { class: "fallback" }, h("slot"), h("p", {}, error.message)));
    this.dispatchEvent(new CustomEvent("error", { detail: error }));
  }

  /** @param {FigureEvent[]} events */
  #changed(events) {
    if (!this.#model) return;
    if (events.includes("scene")) this.#reflect(this.#model.keys);
    this.#view?.update();
    this.#announcer.announce(this.#model, events);
  }

  /** @param {Map<Key, string | undefined>} keys */
  #reflect(keys) {
    const cause = this.#busyAttribute;
    for (const [key, text] of keys) {
      if (UNREFLECTED.includes(key) || key === cause || text === this.#reflected.get(key)) continue;
      this.#busyAttribute = key;
      setAttribute(this, key, text ?? null);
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
    throw toError(thrown, languageAmong([document.documentElement]));
  }
}

// A post may well include the script once for each figure.
if (!customElements.get("paint-grid")) {
  globalThis.PaintGrid = { solve };
  customElements.define("paint-grid", PaintGridElement);
}
