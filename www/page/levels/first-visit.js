// On a first visit the example plays once by itself, and a prompt then invites a stroke or a try.

import { h } from "../../shared/dom.js";
import { reducedMotion } from "../../shared/preferences.js";
import { text } from "../common/translate.js";
import { words } from "./words.js";

/** @import { PaintGridElement } from "../../element/public.js" */
/** @typedef {"finished" | "interrupted" | "tookOver"} Outcome */

/** How long the board is shown before the demonstration, and the result after it. */
const REST_MILLISECONDS = 1200;

/**
 * Resolves when the figure is the visitor's.
 * @param {PaintGridElement} element
 */
export async function greet(element) {
  // Flips need no explaining. Layers do, and are for Play.
  element.chapters = "flips";
  const wasInterrupted = !reducedMotion.matches && (await demonstrate(element)) !== "finished";
  if (element.chapters === "flips" && element.step === 0) element.chapters = null;
  // Someone who has pressed something needs no invitation, and nothing should move under their finger.
  if (!wasInterrupted) invite(element);
}

/**
 * @param {PaintGridElement} element
 * @returns {Promise<Outcome>}
 */
function demonstrate(element) {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let timer = setTimeout(() => element.play(), REST_MILLISECONDS);

    /** @param {Outcome} outcome the board comes back, unless the visitor has taken over the playing */
    function end(outcome) {
      clearTimeout(timer);
      listening.abort();
      resolve(outcome);
      if (outcome === "tookOver") return;
      element.pause();
      element.seek(0);
    }

    /**
     * Pause must pause, and Next must step on from what is showing, so a key or a control acts first.
     * If it changed nothing about the playing, it was meant for something else.
     */
    function stopAfterwards() {
      const { playing, step } = element;
      clearTimeout(timer);
      listening.abort();
      setTimeout(() => {
        const tookOver = element.playing !== playing || (!playing && element.step !== step);
        end(tookOver ? "tookOver" : "interrupted");
      });
    }

    /** @param {PointerEvent} event */
    function onPress(event) {
      const isOnControl = event.target === element && !(event.composedPath()[0] instanceof HTMLCanvasElement);
      // The board comes back before the element hears of the press, which can then draw on it.
      if (!isOnControl) return end("interrupted");
      clearTimeout(timer);
      // The timeline acts as it is pressed, long before its click.
      element.addEventListener("step", () => element.playing || end("tookOver"), options);
    }

    function rest() {
      timer = setTimeout(() => end("finished"), REST_MILLISECONDS);
    }

    addEventListener("pointerdown", onPress, options);
    for (const type of ["click", "pointercancel", "keydown"]) addEventListener(type, stopAfterwards, options);
    for (const type of ["hashchange", "paste", "drop"]) addEventListener(type, () => end("interrupted"), options);
    element.addEventListener("ended", rest, options);
  });
}

/** @param {PaintGridElement} element */
function invite(element) {
  const prompt = h("p", { class: "prompt", slot: "offers", role: "status" }, text(words.prompt));
  element.append(prompt);
  const sceneNow = () => String([element.board, element.mode, element.step]);
  const invitedTo = sceneNow();
  element.addEventListener("scene", () => sceneNow() === invitedTo || prompt.remove());
}
