import { fileURLToPath, pathToFileURL } from "node:url";
import { orElse, readText } from "../../platform/files.ts";
import { displayPath, typedImportMap } from "../../platform/paths.ts";
import { botImports, type Imports } from "../api.ts";
import { spawnFailure } from "../connection.ts";
import { denoArguments } from "../sandbox/launch.ts";

/** What the type checker has to say of the module at `path`; nothing if it is sound. */
export async function typeErrors(path: string): Promise<string[]> {
  const imports = { ...botImports(), ...typedImports() };
  const args = denoArguments(
    "check",
    { imports },
    "--cached-only",
    "--unstable-raw-imports",
    pathToFileURL(path).href,
  );
  const command = new Deno.Command(Deno.execPath(), { args, env: { NO_COLOR: "1" } });
  const { success, stderr } = await Promise.try(() => command.output())
    .catch((error) => Promise.reject(spawnFailure(error)));
  return success ? [] : withPaths(new TextDecoder().decode(stderr)).trimEnd().split("\n");
}

/** The import map that a user's editor has too. Its addresses are made absolute. */
function typedImports(): Imports {
  const { imports, scopes } = JSON.parse(readText(typedImportMap(), 1));
  // In a checkout, the helpers are source files, which import the packages of the checkout's scope.
  const all: Imports = { ...imports, ...scopes?.["./"] };
  const base = pathToFileURL(typedImportMap());
  return Object.fromEntries(
    Object.entries(all).map(([name, address]) => [name, new URL(address, base).href]),
  );
}

/** `text` with each file URL written as the path that the user would type. */
function withPaths(text: string): string {
  // An apostrophe ends a URL only if one has opened it.
  const urls = /(?<=')file:\/\/\/[^\s"]+(?=')|file:\/\/\/[^\s"]+/g;
  return text.replace(urls, (url) => orElse(() => displayPath(fileURLToPath(url)), url));
}
