/** Refuses built-in modules on the ways to them that no import map covers. */

import { whyRefused } from "../builtins.ts";

/** The parts of `node:module` that `require` is made of. */
interface CommonJsLoader {
  isBuiltin(specifier: string): boolean;
  _load(specifier: string, ...rest: unknown[]): unknown;
  getBuiltinModule(specifier: string): unknown;
}

/** Deno builds `process` on first use, which takes 15 ms, so it is guarded only then. */
export async function guardBuiltins(hasCommonJs: boolean): Promise<void> {
  const { get: buildProcess } = Object.getOwnPropertyDescriptor(globalThis, "process")!;
  const plain = buildProcess === undefined ? globalThis.process : undefined;
  const define = (value: unknown): void => {
    Object.defineProperty(globalThis, "process", { value, writable: true, configurable: true });
  };
  const guardProcess = (): NodeJS.Process => {
    const process: NodeJS.Process = plain ?? buildProcess!.call(globalThis);
    process.getBuiltinModule = refusing(process.getBuiltinModule);
    define(process);
    return process;
  };
  Object.defineProperty(globalThis, "process", { get: guardProcess, set: define });
  if (!hasCommonJs) return;
  // `require("process")` goes past the global.
  guardProcess();
  const { Module } = await import("./commonjs_loader.js");
  guardRequire(Module as unknown as CommonJsLoader);
}

function guardRequire(loader: CommonJsLoader): void {
  const { isBuiltin, _load: load } = loader;
  loader._load = (specifier, ...rest) => {
    if (isBuiltin(specifier)) ensureAllowed(specifier);
    return load.call(loader, specifier, ...rest);
  };
  loader.getBuiltinModule = refusing(loader.getBuiltinModule);
}

function refusing<T>(getModule: (specifier: string) => T): (specifier: string) => T {
  return (specifier) => {
    ensureAllowed(specifier);
    return getModule(specifier);
  };
}

function ensureAllowed(specifier: string): void {
  const reason = whyRefused(specifier);
  if (reason !== null) throw new Error(reason);
}
