// The clock: moves time through a lesson, and says when it has changed. It draws nothing.

/** @import { Figure } from "paint-grid:core" */

/** Seconds for a step that was asked for by hand. */
const STEP_SECONDS = 0.5;
/** Seconds that a loop rests at each end. Speed does not shorten it, so short loops cannot flash. */
const LOOP_REST = 1.2;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Player {
  /** In steps; between whole numbers while a step is being drawn. */
  time = 0;
  playing = false;
  speed = 1;
  loop = false;
  /** Infinite until there is a lesson, so that an early seek is kept. */
  steps = Infinity;
  /** @type {Figure | undefined} */
  #lesson;
  #clock = 0;
  #rest = 0;
  /** @type {number | undefined} the step that time is gliding to */
  #goal;

  /** @param {() => void} onEnded */
  constructor(onEnded) {
    this.onEnded = onEnded;
  }

  /** Completed steps. A step that was asked for counts at once. */
  get step() {
    return this.#goal ?? Math.floor(this.time);
  }

  /** The step that is being drawn, or has just been. */
  get shownStep() {
    return this.#goal ?? Math.ceil(this.time);
  }

  get isMoving() {
    return this.#lesson !== undefined && (this.playing || this.#goal !== undefined);
  }

  /**
   * @param {Figure | undefined} lesson
   * @param {number} steps
   */
  setLesson(lesson, steps = Infinity) {
    [this.#lesson, this.steps] = [lesson, steps];
    // Play that was asked for at the end, before the end was known, starts over like any other.
    this.seek(this.playing && this.step >= steps ? 0 : this.step);
  }

  /** @param {number} [rest] seconds to wait first */
  play(rest = 0) {
    if (this.playing) return;
    this.seek(this.step < this.steps ? this.step : 0);
    [this.playing, this.#rest] = [true, rest];
  }

  /** A step that is half drawn is finished, so that the picture at rest is always a true one. */
  pause() {
    if (this.playing) this.glideTo(Math.ceil(this.time));
  }

  /** @param {number} step */
  seek(step) {
    this.time = this.#clamp(step);
    this.#goal = undefined;
    this.#rest = 0;
    this.#clock = this.#lesson?.clockAt(this.time) ?? 0;
  }

  /** @param {number} step */
  glideTo(step) {
    const goal = this.#clamp(step);
    this.playing = false;
    if (reducedMotion.matches || !this.#lesson || this.time === goal) this.seek(goal);
    else this.#goal = goal;
  }

  /** @param {number} step */
  #clamp(step) {
    return Math.max(0, Math.min(this.steps, Math.floor(step) || 0));
  }

  /** @param {number} seconds since the last call */
  advance(seconds) {
    if (this.#goal !== undefined) this.#glide(this.#goal, seconds / STEP_SECONDS);
    else if (!this.playing || !this.#lesson) return;
    else if (this.#rest > 0) this.#rest -= seconds;
    else if (this.time >= this.steps && this.loop && this.steps > 0) this.#restart();
    else this.#run(this.#lesson, seconds);
  }

  /**
   * @param {number} goal
   * @param {number} steps
   */
  #glide(goal, steps) {
    // However far away the goal is, only the last step towards it is animated.
    const left = Math.max(0, Math.min(1, Math.abs(goal - this.time)) - steps);
    this.time = goal - Math.sign(goal - this.time) * left;
    if (left === 0) this.seek(goal);
  }

  #restart() {
    this.seek(0);
    this.#rest = LOOP_REST;
  }

  /**
   * @param {Figure} lesson
   * @param {number} seconds
   */
  #run(lesson, seconds) {
    this.#clock += seconds * this.speed;
    const time = lesson.timeAt(this.#clock);
    this.time = Math.max(this.time, reducedMotion.matches ? Math.ceil(time) : time);
    if (this.time < this.steps) return;
    if (this.loop && this.steps > 0) {
      this.#rest = LOOP_REST * 2;
    } else {
      this.playing = false;
      this.onEnded();
    }
  }
}
