/**
 * A clock that a test can move on. Each test file has its own globals, so only those that import
 * this one have it.
 */

let skippedMs = 0;
const realNow = performance.now.bind(performance);
const { setTimeout: realSet, clearTimeout: realClear } = globalThis;
const timers = new Map<unknown, { dueAt: number; callback: () => void }>();

performance.now = () => realNow() + skippedMs;

// Only the arcade's own timers are hurried. A bot's process needs real time to meet its deadline.
globalThis.setTimeout = (callback, ms = 0, ...args) => {
  const [, , setter, caller = ""] = new Error().stack!.split("\n");
  if (!setter.includes("/platform/clock.ts") || !caller.includes("/src/app/")) {
    return realSet(callback, ms, ...args);
  }
  const timer = realSet(() => fire(timer), ms);
  timers.set(timer, { dueAt: performance.now() + ms, callback });
  return timer;
};

globalThis.clearTimeout = (timer) => {
  timers.delete(timer);
  realClear(timer);
};

function fire(timer) {
  const { callback } = timers.get(timer)!;
  clearTimeout(timer);
  callback();
}

/** Moves the clock on, and fires the arcade's timers that fall due. */
export function skipTime(ms: number) {
  skippedMs += ms;
  for (const [timer, { dueAt }] of [...timers]) {
    if (timers.has(timer) && dueAt <= performance.now()) fire(timer);
  }
}
