/** Prepares the process's own realm for a bot that uses timers, `node:` modules or the like. */

import vm from "node:vm";
import { whyRefused } from "../builtins.ts";
import { type Host, INSPECTOR_HOST } from "../protocol.ts";
import { REPEATABLE_SORT } from "./repeatable_sort.ts";

type Timers = Pick<typeof globalThis, "setTimeout" | "setInterval" | "setImmediate">;

/** The timers that have been set in this game, each with the function that cancels it. */
const pendingTimers = new Map<unknown, (timer: never) => void>();

export function openProcessRealm(
  send: Host["send"],
): Pick<Host, "evaluate" | "removeLeftovers" | "getBuiltin" | "awaitDebugger"> {
  // These globals are removed, since they need no permission: the first two write to disk, and a
  // worker could outlast a move.
  for (const name of ["caches", "localStorage", "Worker"]) Reflect.deleteProperty(globalThis, name);
  vm.runInThisContext(REPEATABLE_SORT);
  const loadBuiltin = process.getBuiltinModule;
  const timers = cancellableTimers();
  const getBuiltin = (specifier: string): object | undefined => {
    const reason = whyRefused(specifier);
    if (reason !== null) throw new Error(reason);
    const name = specifier.replace(/^node:/, "");
    const builtin = loadBuiltin(name);
    if (name === "timers") return { ...builtin, ...timers };
    return name === "timers/promises" ? { ...builtin, ...promised(timers) } : builtin;
  };
  Object.assign(globalThis, timers);
  Object.assign(process, { getBuiltinModule: getBuiltin });
  const initialGlobals = new Set(Reflect.ownKeys(globalThis));
  return {
    getBuiltin,
    evaluate: (code, filename) => vm.runInThisContext(code, { filename }),
    removeLeftovers(): void {
      for (const [timer, cancel] of pendingTimers) cancel(timer as never);
      pendingTimers.clear();
      for (const key of Reflect.ownKeys(globalThis)) {
        if (!initialGlobals.has(key)) Reflect.deleteProperty(globalThis, key);
      }
    },
    // The inspector opens only now, so that a `debugger` line has not stopped at the earlier views.
    awaitDebugger(port: number): void {
      const inspector = loadBuiltin("node:inspector");
      inspector.open(port, INSPECTOR_HOST, false);
      send(JSON.stringify({ type: "inspector", url: inspector.url() }));
      inspector.waitForDebugger();
    },
  };
}

/** Timers that end with their game, so that none can take time from the next. */
function cancellableTimers(): Timers {
  // deno-lint-ignore no-explicit-any
  const tracking = <Start extends (...args: any[]) => unknown>(
    start: Start,
    cancel: (timer: never) => void,
  ): Start =>
    new Proxy(start, {
      apply(_start, _this, args): unknown {
        const timer = start(...args);
        pendingTimers.set(timer, cancel);
        return timer;
      },
    });
  return {
    setTimeout: tracking(setTimeout, clearTimeout),
    setInterval: tracking(setInterval, clearInterval),
    setImmediate: tracking(setImmediate, clearImmediate),
  };
}

/** The two waits of `node:timers/promises`, on `timers`. */
function promised(timers: Timers): object {
  return {
    setTimeout: (ms?: number, value?: unknown) =>
      new Promise((resolve) => timers.setTimeout(resolve, ms, value)),
    setImmediate: (value?: unknown) =>
      new Promise((resolve) => timers.setImmediate(resolve, value)),
  };
}
