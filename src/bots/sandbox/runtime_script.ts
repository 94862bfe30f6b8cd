import { bundleSource } from "../../platform/bundler.ts";
import type { Imports } from "../api.ts";

const scripts = new Map<string, Promise<string>>();

/**
 * Bundles the module at `url`, which exports `createRuntime`, into the script that a sandbox runs.
 * Each of `libraries` is in the script too, and is run only when it is first asked for.
 */
export function runtimeScript(url: string, libraries: Imports): Promise<string> {
  const loaders = Object.entries(libraries).map(([name, library]) =>
    `${JSON.stringify(name)}: once(() => require(${JSON.stringify(library)})),`
  );
  const source = `
    import { createRuntime } from ${JSON.stringify(url)};
    const once = (load, loaded) => () => loaded ??= load();
    export default (host) => createRuntime(host, { ${loaders.join("\n")} });`;
  return scripts.getOrInsertComputed(source, () =>
    bundleSource(source, {
      globalName: "runtime",
      banner: { js: `"use strict"; (() => {` },
      footer: { js: "return runtime.default; })()" },
    }));
}
