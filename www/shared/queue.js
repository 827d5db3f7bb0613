// Figures take turns at long work, since each worker may need a gigabyte.

/** A figure on screen need not wait for one that is not. */
const MOST_AT_ONCE = 2;

/** @type {Set<{ isUrgent: () => boolean, start: () => void }>} */
const waiting = new Set();
let running = 0;

/** Call it when a figure comes on screen. */
export function startWhatCan() {
  while (running < MOST_AT_ONCE) {
    const all = [...waiting];
    const next = all.find(({ isUrgent }) => isUrgent()) ?? (running === 0 ? all[0] : undefined);
    if (!next) return;
    waiting.delete(next);
    running++;
    next.start();
  }
}

/**
 * @template Result
 * @param {() => boolean} isUrgent
 * @param {AbortSignal} signal
 * @param {() => Promise<Result>} work
 */
export async function queued(isUrgent, signal, work) {
  await new Promise((resolve) => {
    waiting.add({ isUrgent, start: () => resolve(undefined) });
    startWhatCan();
  });
  try {
    signal.throwIfAborted();
    return await work();
  } finally {
    running--;
    startWhatCan();
  }
}
