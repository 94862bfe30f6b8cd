/** Which of the `node:` modules a bot may use. */

/**
 * The modules that are allowed. They only compute, or reach nothing that the sandbox's permissions
 * do not guard.
 */
export const ALLOWED_BUILTINS: readonly string[] = [
  "assert",
  "async_hooks",
  "buffer",
  "console",
  "constants",
  "crypto",
  "diagnostics_channel",
  "domain",
  "events",
  "os",
  "path",
  "perf_hooks",
  "process",
  "punycode",
  "querystring",
  "readline",
  "stream",
  "string_decoder",
  "sys",
  "timers",
  "url",
  "util",
  "zlib",
];

/** What a bot that wants to read a file should do. */
export const IMPORT_DATA_ADVICE =
  'import the file instead: import data from "./data.json" with { type: "json" }';

/**
 * Why a bot may not have the built-in module `specifier`; null if it may. `node:` may be left out,
 * and a part such as `path/posix` goes with its whole.
 */
export function whyRefused(specifier: string): string | null {
  const name = specifier.replace(/^node:/, "");
  const [whole] = name.split("/");
  if (ALLOWED_BUILTINS.includes(whole)) return null;
  const advice = whole === "fs"
    ? IMPORT_DATA_ADVICE
    : "docs/bot_reference.md lists those that it may";
  return `node:${name} is not a module that a bot may use; ${advice}`;
}
