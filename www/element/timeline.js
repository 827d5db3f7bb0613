// The chapters, each named above its own stretch of the scrubber.

import { h, setName, setText } from "../shared/dom.js";

/**
 * @import { Action, Status } from "paint-grid:core"
 * @import { Update } from "./words.js"
 */

/** A finger that has moved less than this, in pixels, may yet be scrolling. */
const SLACK = 8;
/** Even spacing would tell how many steps there are. While that is a secret, this step is halfway along. */
const HALFWAY_STEP = 3;
/** These have a step for each region, and the score says how many those are. */
const NEVER_SECRET = ["regions", "bfs", "search"];

/** @param {(action: Action) => void} act */
export function newTimeline(act) {
  // For keys and screen readers. Pointers are followed below, since a range input would trap a swipe.
  const range = h("input", { class: "unseen", type: "range", oninput: () => act({ jumpTo: range.valueAsNumber }) });
  const list = h("div", { class: "chapters" });
  /** @type {Status["chapters"]} */
  let shownChapters = [];
  let isSecret = false;
  const isEven = (/** @type {string} */ name) => !isSecret || NEVER_SECRET.includes(name);
  /** @type {{ x: number, isOnName: boolean, isScrubbing: boolean } | undefined} */
  let press;

  /** @param {number} x */
  function scrubTo(x) {
    let step = 0;
    for (const [index, [name, , steps]] of shownChapters.entries()) {
      const { left, width } = list.children[index].getBoundingClientRect();
      const share = Math.max(0, Math.min(1, (x - left) / width || 0));
      step += isEven(name) ? steps * share : Math.min(steps, (HALFWAY_STEP * share) / (1 - share));
    }
    act({ jumpTo: Math.round(step) });
  }

  /** @param {PointerEvent} event */
  function follow({ clientX, pointerId, buttons }) {
    if (!press || buttons === 0) return;
    press.isScrubbing ||= Math.abs(clientX - press.x) > SLACK;
    if (!press.isScrubbing) return;
    list.setPointerCapture(pointerId);
    scrubTo(clientX);
  }

  list.onpointerdown = (event) => {
    if (event.button !== 0) return;
    const isOnName = /** @type {Element} */ (event.target).matches("button");
    press = { x: event.clientX, isOnName, isScrubbing: !isOnName && event.pointerType !== "touch" };
    follow(event);
  };
  list.onpointermove = follow;
  list.onpointerup = list.onpointercancel = ({ type, clientX }) => {
    if (type === "pointerup" && press && (press.isScrubbing || !press.isOnName)) scrubTo(clientX);
    press = undefined;
  };

  /** @param {number} place */
  function newChapter(place) {
    const name = h("button", { onclick: () => act({ goToChapter: place }) });
    return h("div", { class: "chapter" }, name, h("div", { class: "track" }));
  }

  /** @type {Update} */
  function update({ chapters, chapter, steps, step, time, isAnswerKnown }, say) {
    shownChapters = chapters;
    isSecret = !isAnswerKnown;
    setName(range, say("step"));
    // How many steps there are would give the answer away.
    range.max = String(isAnswerKnown ? steps : Math.min(steps, step + 1));
    range.value = String(step);
    // Buttons are kept where they can be, so that one does not lose the focus by being pressed.
    const nodes = list.children;
    while (nodes.length > chapters.length) list.lastChild?.remove();
    while (nodes.length < chapters.length) list.append(newChapter(nodes.length));

    let start = 0;
    for (const [place, [name, title, length]] of chapters.entries()) {
      const node = /** @type {HTMLElement} */ (nodes[place]);
      const [button] = node.children;
      setText(button, title);
      button.ariaCurrent = place === chapter ? "step" : null;
      node.hidden = length === 0;
      const done = Math.max(0, time - start);
      node.style.setProperty(
        "--done",
        String(done >= length ? 1 : done / (isEven(name) ? length : done + HALFWAY_STEP)),
      );
      node.classList.toggle("has-thumb", time <= start + length && (time > start || start === 0));
      start += length;
    }
  }
  return { node: h("div", { class: "timeline" }, range, list), update };
}
