// Ways for long work to leave the page responsive.

/** With no argument, just long enough for the browser to draw and to take input. */
export const pause = (milliseconds = 0) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * Wraps `action` so that a call is skipped unless so long has passed since the last one ended.
 * @template Value
 * @param {number} milliseconds
 * @param {(value: Value) => unknown} action
 * @param {number} [last] when to count from; by default the first call goes through
 * @returns {(value: Value) => Promise<void>}
 */
export function sparingly(milliseconds, action, last = -Infinity) {
  return async (value) => {
    if (performance.now() - last < milliseconds) return;
    await action(value);
    last = performance.now();
  };
}
