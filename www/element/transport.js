// The playback controls, and the list of chapters.

import { h, icon, setAttribute, setName, setText, setUsable } from "./dom.js";

/**
 * @import { Session } from "./session.js"
 * @typedef {typeof import("./strings/en.js").default} Words
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const PLAY = "M8 5.5v13l10.5-6.5z";
const PAUSE = "M7.5 6h2v12h-2zM14.5 6h2v12h-2z";

export class Transport {
  #play = h("button", { class: "primary play", onclick: () => this.session.togglePlay() });
  #buttons = {
    first: this.#button("M6 6v12M18 6l-6 6 6 6", () => this.session.jumpTo(0)),
    previous: this.#button("M15 6l-6 6 6 6", () => this.session.stepBy(-1)),
    next: this.#button("M9 6l6 6-6 6", () => this.session.stepBy(1)),
    last: this.#button("M18 6v12M6 6l6 6-6 6", () => this.session.jumpTo(this.session.player.steps)),
    fullScreen: this.#button("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () => this.#toggleFullScreen()),
  };
  #range = h("input", { type: "range", min: 0, oninput: () => this.session.jumpTo(this.#range.valueAsNumber) });
  #marks = h("div", { class: "marks" });
  #scrubber = h("div", { class: "scrubber" }, this.#marks, this.#range);
  #counter = h("span", { class: "counter" });
  #speed = h("select", { onchange: () => this.host.setAttribute("speed", this.#speed.value) });
  #chapterList = h("div", { class: "chapter-list" });
  #fullLesson = h("input", { type: "checkbox", role: "switch", onchange: () => this.#toggleFullLesson() });
  #fullLessonLabel = h("span");
  /** What the rarely changing parts were last built from. */
  #builtFrom = "";
  /** @type {string | null} what Full lesson goes back to */
  #authorsChapters = null;

  node = h(
    "div",
    { class: "transport" },
    this.#buttons.first,
    this.#buttons.previous,
    this.#play,
    this.#buttons.next,
    this.#buttons.last,
    this.#scrubber,
    this.#counter,
    this.#speed,
  );
  chapters = h(
    "div",
    { class: "chapters" },
    this.#chapterList,
    h("label", { class: "switch" }, this.#fullLesson, this.#fullLessonLabel),
  );
  fullScreen = this.#buttons.fullScreen;

  /**
   * @param {Session} session
   * @param {HTMLElement} host whose attributes the controls change
   */
  constructor(session, host) {
    this.session = session;
    this.host = host;
    for (const [name, button] of Object.entries(this.#buttons)) button.classList.add(name);
    this.fullScreen.hidden = !document.fullscreenEnabled;
  }

  /**
   * @param {string} path
   * @param {() => void} onclick
   */
  #button(path, onclick) {
    return h("button", { class: "icon", onclick }, icon(path));
  }

  #toggleFullScreen() {
    if (this.host.matches(":fullscreen")) document.exitFullscreen();
    else this.host.requestFullscreen();
  }

  #toggleFullLesson() {
    const { checked } = this.#fullLesson;
    if (checked) this.#authorsChapters = this.host.getAttribute("chapters");
    setAttribute(this.host, "chapters", checked ? "all" : this.#authorsChapters || null);
    this.session.jumpTo(0);
  }

  /** @param {Words} words */
  update(words) {
    const { player, chapters, isSolved } = this.session;
    const steps = isSolved ? player.steps : 0;
    const source = JSON.stringify([words.play, chapters, player.playing, player.speed]);
    if (source !== this.#builtFrom) this.#rebuild(words, steps);
    this.#builtFrom = source;

    this.#range.value = String(player.step);
    this.#scrubber.style.setProperty("--done", String(Math.min(1, player.time / steps) || 0));
    this.#fullLesson.checked = this.host.getAttribute("chapters") === "all";
    const shown = Math.min(steps, player.shownStep);
    setText(this.#counter, `${shown} / ${steps}`);
    for (const button of [this.#buttons.first, this.#buttons.previous]) setUsable(button, shown > 0);
    for (const button of [this.#buttons.next, this.#buttons.last]) setUsable(button, player.step < steps);
    for (const [index, button] of [...this.#chapterList.children].entries()) {
      button.ariaCurrent = index === this.session.chapterIndex ? "step" : null;
    }
  }

  /**
   * @param {Words} words
   * @param {number} steps
   */
  #rebuild(words, steps) {
    const { player, chapters } = this.session;
    for (const [name, button] of Object.entries(this.#buttons)) setName(button, Reflect.get(words, name));
    setName(this.#range, words.step);
    setName(this.#speed, words.speed);
    setText(this.#fullLessonLabel, words.fullLesson);
    const action = player.playing ? words.pause : words.play;
    this.#play.replaceChildren(icon(player.playing ? PAUSE : PLAY), h("span", {}, action));
    this.#play.ariaLabel = action;
    setUsable(this.#play, steps > 0);
    this.#range.max = String(steps);
    this.#counter.style.minWidth = `${2 * String(steps).length + 2}ch`;
    const speeds = [...new Set([...SPEEDS, player.speed])].sort((a, b) => a - b);
    this.#speed.replaceChildren(
      ...speeds.map((value) => h("option", { value, selected: value === player.speed }, `${value}×`)),
    );

    // Buttons are kept where they can be, so that one does not lose the focus by being pressed.
    while (this.#chapterList.children.length > chapters.length) this.#chapterList.lastChild?.remove();
    this.#marks.replaceChildren();
    let start = 0;
    for (const [index, [, title, length]] of chapters.entries()) {
      const button = /** @type {HTMLElement} */ (
        this.#chapterList.children[index] ?? this.#chapterList.appendChild(h("button"))
      );
      const first = start + 1;
      setText(button, title);
      button.hidden = length === 0;
      button.onclick = () => this.session.control((player) => player.glideTo(first));
      if (start > 0 && length > 0) this.#marks.appendChild(h("i")).style.left = `${(100 * start) / steps}%`;
      start += length;
    }
  }
}
