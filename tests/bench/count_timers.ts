/** Preloaded into the arcade: on SIGUSR2 it notes how many timers have been set, and are pending. */

const { setTimeout: set, clearTimeout: clear } = globalThis;
const pending = new Set();
let made = 0;

globalThis.setTimeout = (callback, ms) => {
  const timer = set(() => (pending.delete(timer), callback()), ms);
  pending.add(timer);
  made++;
  return timer;
};
globalThis.clearTimeout = (timer) => (pending.delete(timer), clear(timer));
Deno.addSignalListener(
  "SIGUSR2",
  () => Deno.writeTextFileSync("timers", `${made} ${pending.size}`),
);
