import pLimit from "p-limit";
import { coreCount } from "../platform/process.ts";

const limit = pLimit(coreCount());

/**
 * Runs `think` once a core is free. Bots that shared a core would be timed for each other's work,
 * so no more think at once than there are cores, whatever the seats and `--jobs`. A game on a clock
 * cannot wait for a core, so with `isUrgent` it runs at once.
 */
export function onFreeCore<T>(think: () => Promise<T>, isUrgent = false): Promise<T> {
  return isUrgent ? think() : limit(think);
}
