/**
 * What a bot gets for `node:process`: all of it, but with the global's `getBuiltinModule`, which is
 * guarded. It is JavaScript because Node's types do not allow `export *` from this module.
 */

export * from "node:process";
export const { getBuiltinModule } = globalThis.process;
export default globalThis.process;
