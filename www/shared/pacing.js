// Ways for long work to leave the page responsive.

/** With no argument, just long enough for the browser to draw and to take input. */
export const pause = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds));

/** For work where the latest request wins. Each call of the result aborts the signal that the last one gave. */
export function latest() {
  let controller = new AbortController();
  return () => {
    controller.abort();
    controller = new AbortController();
    return controller.signal;
  };
}

/**
 * Gives a function that has `work` done. Calls that come while it is being done have it done once more.
 * @param {() => Promise<void>} work
 */
export function oneAtATime(work) {
  let isBusy = false;
  let isWanted = false;
  return async () => {
    isWanted = true;
    while (isWanted && !isBusy) {
      [isWanted, isBusy] = [false, true];
      await work().finally(() => {
        isBusy = false;
      });
    }
  };
}

/** Milliseconds of work that one task may hold before the rest waits for the next. */
const TASK_BUDGET = 25;
/** @type {number | undefined} how much of it this task has used, if any */
let spent;
/** @type {(() => void)[]} */
const waiting = [];

/** Paper cannot wait. */
export function takeAllTurns() {
  while (waiting.length > 0) waiting.shift()?.();
}

/**
 * Does `work` at once, unless this task is long enough already. Fifty figures that start together
 * then take turns.
 * @param {() => void} work
 */
export function inTurn(work) {
  if (spent === undefined) {
    spent = 0;
    setTimeout(() => {
      spent = undefined;
      waiting.splice(0).forEach(inTurn);
    });
  }
  if (spent > TASK_BUDGET) return void waiting.push(work);
  const start = performance.now();
  work();
  spent += performance.now() - start;
}
