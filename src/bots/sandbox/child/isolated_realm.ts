import vm from "node:vm";
import { ISOLATED_GLOBALS } from "../isolated_globals.ts";
import { REPEATABLE_SORT } from "./repeatable_sort.ts";

/**
 * Runs first in a new realm. Deno hands `Error.prepareStackTrace` objects from the process's own
 * realm, so a bot must not be able to set it.
 */
const LOCK_DOWN = new vm.Script(`{
  ${REPEATABLE_SORT}
  const global = globalThis;
  // The runtime uses Function.prototype. Function itself cannot make code here.
  const kept = new Set(${JSON.stringify([...ISOLATED_GLOBALS, "Function"])});
  for (const name of Object.getOwnPropertyNames(global)) if (!kept.has(name)) delete global[name];
  global.console = {};
  Object.defineProperty(Error, "prepareStackTrace", { get() {}, set() {}, configurable: false });
  Object.defineProperty(global, "Error", { writable: false, configurable: false });
}`);

/** Makes a realm that shares no object with any other. Returns a function that runs a script in it. */
export function openIsolatedRealm(): (code: string, filename: string) => unknown {
  const codeGeneration = { strings: false, wasm: false };
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, { codeGeneration });
  LOCK_DOWN.runInContext(context);
  return (code, filename) => vm.runInContext(code, context, { filename });
}
