// The element's events. Most come a moment late, once a script or a framework has set all the keys
// that it means to: a listener then never hears of a state that was only passed through.

import { solutionOf } from "../engine/solutions.js";
import { toError } from "../shared/faults.js";

/**
 * @import { Event as FigureEvent } from "paint-grid:core"
 * @import { Model } from "../engine/model.js"
 * @import { Solution, Status } from "./public.js"
 */

export class Announcer {
  /** @type {Set<FigureEvent> | undefined} what has happened since the last announcement */
  #pending;
  /** @type {Solution | null | undefined} made when it is first asked for */
  #solution;
  #step = 0;
  #status = "";

  /** @param {HTMLElement} host */
  constructor(host) {
    this.host = host;
  }

  /**
   * @param {Model | undefined} model
   * @returns {Status}
   */
  statusOf(model) {
    const status = model?.status;
    const change = status?.latestChange;
    return {
      state: status?.state ?? "empty",
      puzzle: status?.puzzle ?? null,
      rows: status?.rows ?? 0,
      columns: status?.columns ?? 0,
      mode: status?.mode ?? "watch",
      chapter: status?.chapter === undefined ? null : status.chapters[status.chapter][0],
      offeredChapters: status?.offeredChapters ?? [],
      standing: status?.standing ?? null,
      trace: status?.trace ?? null,
      canUndo: status?.canUndo ?? false,
      isLesson: status?.isLesson ?? false,
      edit: change ? (change.isBrushwork ? "drawn" : "replaced") : null,
      cause: change?.cause ?? null,
    };
  }

  /** @param {Model | undefined} model */
  solutionOf(model) {
    this.#solution ??= model && solutionOf(model);
    return this.#solution ?? null;
  }

  /**
   * @param {Model} model
   * @param {FigureEvent[]} events
   */
  announce(model, events) {
    if (!this.#pending) queueMicrotask(() => this.#flush(model));
    this.#pending = new Set([...(this.#pending ?? []), ...events]);
    if (events.includes("settled")) this.#solution = undefined;
    // An edit is told at once, so that it can be saved before anything else can happen.
    if (events.includes("change")) this.#emit("change", model.keys.board);
  }

  /** @param {Model} model */
  #flush(model) {
    const events = this.#pending ?? new Set();
    this.#pending = undefined;
    const { state, fault, language, step } = model.status;
    if (events.has("settled") && fault) this.#emit("error", toError(fault, language));
    else if (events.has("settled") && state === "solved") this.#emit("solve", this.solutionOf(model));
    if (state === "solved" && step !== this.#step) {
      this.#step = step;
      this.#emit("step", step);
    }
    if (events.has("ended")) this.#emit("ended", step);
    if (events.has("scene")) this.#emit("scene", null);
    const status = this.statusOf(model);
    if (JSON.stringify(status) !== this.#status) {
      this.#status = JSON.stringify(status);
      this.#emit("status", status);
    }
  }

  /**
   * @param {string} type
   * @param {unknown} detail
   */
  #emit(type, detail) {
    // An error event that bubbled would reach the host's own error reporting.
    this.host.dispatchEvent(new CustomEvent(type, { detail, bubbles: type !== "error" }));
  }
}
