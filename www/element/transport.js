// The playback controls, and those for looking closer.

import { h, icon, iconButton, setName, setText, setUsable } from "../shared/dom.js";

/**
 * @import { Action } from "paint-grid:core"
 * @import { Update } from "./words.js"
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const PLAY = "M8 5.5v13l10.5-6.5z";
const PAUSE = "M7.5 6h2v12h-2zM14.5 6h2v12h-2z";

/**
 * @param {(action: Action) => void} act
 * @param {() => void} toggleFullScreen
 */
export function newTransport(act, toggleFullScreen) {
  const playIcon = icon(PLAY);
  const playLabel = h("span");
  const play = h("button", { class: "primary play", onclick: () => act("togglePlay") }, playIcon, playLabel);
  const buttons = {
    first: iconButton("M6 6v12M18 6l-6 6 6 6", () => act({ jumpTo: 0 })),
    previous: iconButton("M15 6l-6 6 6 6", () => act({ stepBy: -1 })),
    next: iconButton("M9 6l6 6-6 6", () => act({ stepBy: 1 })),
    last: iconButton("M18 6v12M6 6l6 6-6 6", () => act({ jumpTo: 2 ** 31 })),
    zoomOut: iconButton("M6 12h12", () => act({ zoom: [0.5, undefined, [0, 0]] })),
    zoomIn: iconButton("M6 12h12M12 6v12", () => act({ zoom: [2, undefined, [0, 0]] })),
    fullScreen: iconButton("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", toggleFullScreen),
  };
  const { first, previous, next, last, zoomOut, zoomIn, fullScreen } = buttons;
  for (const [name, button] of Object.entries(buttons)) button.classList.add(name);
  fullScreen.hidden = !document.fullscreenEnabled;
  const otherPane = h("button", { class: "outlined pane", onclick: () => act("switchPane") });
  const counter = h("small", { class: "counter" });
  const speedList = h("select", { onchange: () => act({ set: ["speed", speedList.value] }) });

  /** @type {Update} */
  function update({ step, shownStep, steps, isPlaying, isAnswerKnown, speed, pane, mode, zoom: [zoom, closest] }, say) {
    for (const [name, button] of Object.entries(buttons)) setName(button, say(name));
    for (const button of [first, previous]) setUsable(button, shownStep > 0);
    for (const button of [next, last]) setUsable(button, step < steps);

    const action = say(isPlaying ? "pause" : "play");
    playIcon.firstElementChild?.setAttribute("d", isPlaying ? PAUSE : PLAY);
    setText(playLabel, action);
    play.ariaLabel = action;
    setUsable(play, steps > 0);

    // How many steps there are would give the answer away.
    setText(counter, isAnswerKnown ? `${shownStep} / ${steps}` : String(shownStep));
    counter.style.minWidth = `${isAnswerKnown ? 2 * String(steps).length + 2 : 3}ch`;

    // There is nothing to switch to while the board is only being drawn.
    otherPane.hidden = !pane || (mode === "draw" && shownStep === 0);
    setText(otherPane, say(pane === "board" ? "graph" : "board"));
    zoomIn.hidden = zoomOut.hidden = closest === 1;
    setUsable(zoomIn, zoom < closest);
    setUsable(zoomOut, zoom > 1);

    setName(speedList, say("speed"));
    if (speedList.value === String(speed)) return;
    const speeds = [...new Set([...SPEEDS, speed])].sort((a, b) => a - b);
    speedList.replaceChildren(...speeds.map((value) => h("option", { value, selected: value === speed }, `${value}×`)));
  }

  return {
    node: h("div", { class: "row transport" }, first, previous, play, next, last),
    rate: h("div", { class: "row rate" }, counter, speedList),
    viewing: h("div", { class: "row viewing" }, otherPane, zoomOut, zoomIn, fullScreen),
    speedList,
    update,
  };
}
