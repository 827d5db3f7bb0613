// The playback controls, and those for looking closer.

import { h, icon, setName, setText, setUsable } from "../shared/dom.js";

/**
 * @import { Action, Status } from "paint-grid:core"
 * @import { Say } from "./words.js"
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const PLAY = "M8 5.5v13l10.5-6.5z";
const PAUSE = "M7.5 6h2v12h-2zM14.5 6h2v12h-2z";

export class Transport {
  #playIcon = icon(PLAY);
  #playLabel = h("span");
  #play = h(
    "button",
    { class: "primary play", onclick: () => this.act("togglePlay") },
    this.#playIcon,
    this.#playLabel,
  );
  #buttons = {
    first: this.#button("M6 6v12M18 6l-6 6 6 6", () => this.act({ jumpTo: 0 })),
    previous: this.#button("M15 6l-6 6 6 6", () => this.act({ stepBy: -1 })),
    next: this.#button("M9 6l6 6-6 6", () => this.act({ stepBy: 1 })),
    last: this.#button("M18 6v12M6 6l6 6-6 6", () => this.act({ jumpTo: 2 ** 31 })),
    zoomOut: this.#button("M6 12h12", () => this.act({ zoom: [0.5, undefined, [0, 0]] })),
    zoomIn: this.#button("M6 12h12M12 6v12", () => this.act({ zoom: [2, undefined, [0, 0]] })),
    fullScreen: this.#button("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () => this.toggleFullScreen()),
  };
  #counter = h("span", { class: "counter" });
  speed = h("select", { onchange: () => this.act({ set: ["speed", this.speed.value] }) });

  node = h(
    "div",
    { class: "transport" },
    this.#buttons.first,
    this.#buttons.previous,
    this.#play,
    this.#buttons.next,
    this.#buttons.last,
  );
  rate = h("div", { class: "rate" }, this.#counter, this.speed);
  viewing = h("div", { class: "viewing" }, this.#buttons.zoomOut, this.#buttons.zoomIn, this.#buttons.fullScreen);

  /**
   * @param {(action: Action) => void} act
   * @param {() => void} toggleFullScreen
   */
  constructor(act, toggleFullScreen) {
    this.act = act;
    this.toggleFullScreen = toggleFullScreen;
    for (const [name, button] of Object.entries(this.#buttons)) button.classList.add(name);
    this.#buttons.fullScreen.hidden = !document.fullscreenEnabled;
  }

  /**
   * @param {string} path
   * @param {() => void} onclick
   */
  #button(path, onclick) {
    return h("button", { class: "icon", onclick }, icon(path));
  }

  /**
   * @param {Status} status
   * @param {Say} say
   */
  update(status, say) {
    const { step, shownStep, steps, isPlaying } = status;
    const { first, previous, next, last, zoomIn, zoomOut } = this.#buttons;
    for (const [name, button] of Object.entries(this.#buttons)) setName(button, say(name));
    for (const button of [first, previous]) setUsable(button, shownStep > 0);
    for (const button of [next, last]) setUsable(button, step < steps);

    const action = say(isPlaying ? "pause" : "play");
    this.#playIcon.firstElementChild?.setAttribute("d", isPlaying ? PAUSE : PLAY);
    setText(this.#playLabel, action);
    this.#play.ariaLabel = action;
    setUsable(this.#play, steps > 0);

    // How many steps there are would give the answer away.
    setText(this.#counter, status.isAnswerKnown ? `${shownStep} / ${steps}` : String(shownStep));
    this.#counter.style.minWidth = `${status.isAnswerKnown ? 2 * String(steps).length + 2 : 3}ch`;
    this.#updateSpeed(status.speed, say);

    const [zoom, closest] = status.zoom;
    zoomIn.hidden = zoomOut.hidden = closest === 1;
    setUsable(zoomIn, zoom < closest);
    setUsable(zoomOut, zoom > 1);
  }

  /**
   * @param {number} speed
   * @param {Say} say
   */
  #updateSpeed(speed, say) {
    setName(this.speed, say("speed"));
    if (this.speed.value === String(speed)) return;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    this.speed.replaceChildren(
      ...speeds.map((value) => h("option", { value, selected: value === speed }, `${value}×`)),
    );
  }
}
