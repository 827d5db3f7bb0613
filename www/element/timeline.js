// The chapters, each named above its own stretch of the scrubber.

import { h, setName, setText } from "../shared/dom.js";

/**
 * @import { Action, Status } from "paint-grid:core"
 * @import { Say } from "./words.js"
 */

/** A finger that has moved less than this, in pixels, may yet be scrolling. */
const SLACK = 8;

export class Timeline {
  /** For keys and screen readers. Pointers are followed below, since a range input would trap a swipe. */
  #range = h("input", { type: "range", min: 0, oninput: () => this.act({ jumpTo: this.#range.valueAsNumber }) });
  #list = h("div", { class: "chapters" });
  node = h("div", { class: "timeline" }, this.#range, this.#list);
  /** @type {Status["chapters"]} */
  #chapters = [];
  /** @type {{ x: number, isOnName: boolean, isScrubbing: boolean } | undefined} */
  #press;

  /** @param {(action: Action) => void} act */
  constructor(act) {
    this.act = act;
    const list = this.#list;
    list.onpointerdown = (event) => {
      if (event.button !== 0) return;
      const isOnName = /** @type {Element} */ (event.target).matches("button");
      this.#press = { x: event.clientX, isOnName, isScrubbing: !isOnName && event.pointerType !== "touch" };
      this.#follow(event);
    };
    list.onpointermove = (event) => this.#follow(event);
    list.onpointerup = (event) => {
      if (this.#press?.isScrubbing || this.#press?.isOnName === false) this.#scrubTo(event.clientX);
      this.#press = undefined;
    };
    list.onpointercancel = () => {
      this.#press = undefined;
    };
  }

  /** @param {PointerEvent} event */
  #follow({ clientX, pointerId, buttons }) {
    if (!this.#press || buttons === 0) return;
    this.#press.isScrubbing ||= Math.abs(clientX - this.#press.x) > SLACK;
    if (!this.#press.isScrubbing) return;
    this.#list.setPointerCapture(pointerId);
    this.#scrubTo(clientX);
  }

  /** @param {number} x */
  #scrubTo(x) {
    let step = 0;
    for (const [index, [, , steps]] of this.#chapters.entries()) {
      const { left, width } = this.#list.children[index].getBoundingClientRect();
      step += steps * Math.max(0, Math.min(1, (x - left) / width || 0));
    }
    this.act({ jumpTo: Math.round(step) });
  }

  /** @param {number} place */
  #newChapter(place) {
    const name = h("button", { onclick: () => this.act({ goToChapter: place }) });
    return h("div", { class: "chapter" }, name, h("div", { class: "track" }));
  }

  /**
   * @param {Status} status
   * @param {Say} say
   */
  update({ chapters, chapter, steps, step, time, isAnswerKnown }, say) {
    this.#chapters = chapters;
    setName(this.#range, say("step"));
    // How many steps there are would give the answer away.
    this.#range.max = String(isAnswerKnown ? steps : Math.min(steps, step + 1));
    this.#range.value = String(step);
    // Buttons are kept where they can be, so that one does not lose the focus by being pressed.
    const nodes = this.#list.children;
    while (nodes.length > chapters.length) this.#list.lastChild?.remove();
    while (nodes.length < chapters.length) this.#list.append(this.#newChapter(nodes.length));

    let start = 0;
    for (const [place, [, title, length]] of chapters.entries()) {
      const node = /** @type {HTMLElement} */ (nodes[place]);
      const name = node.children[0];
      setText(name, title);
      name.ariaCurrent = place === chapter ? "step" : null;
      node.hidden = length === 0;
      node.style.setProperty("--done", String(Math.max(0, Math.min(1, (time - start) / length || 0))));
      node.classList.toggle("has-thumb", time <= start + length && (time > start || start === 0));
      start += length;
    }
  }
}
