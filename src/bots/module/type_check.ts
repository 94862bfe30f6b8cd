import { fileURLToPath, pathToFileURL } from "node:url";
import { loadedGames } from "../../games/mod.ts";
import { orElse, readText } from "../../platform/files.ts";
import { displayPath, typedImportMap } from "../../platform/paths.ts";
import { gameUrl, type Imports, inlineUrl } from "../api.ts";
import { spawnFailure } from "../connection.ts";
import { helperTypesOf } from "../new/starters.ts";
import { denoArguments } from "../sandbox/launch.ts";

/** The errors that say only that a parameter has no type. Such a bot is untyped, but not wrong. */
const UNTYPED_PARAMETER = /^TS70(06|19|31) /;

/** What the type checker has to say of the module at `path`; nothing if it is sound. */
export async function typeErrors(path: string): Promise<string[]> {
  const imports = { ...userGameImports(), ...typedImports() };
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
  return success ? [] : errorLines(withPaths(new TextDecoder().decode(stderr)));
}

/** Picks the lines that matter from the checker's `report`. One without type errors stays whole. */
function errorLines(report: string): string[] {
  const errors = report.trimEnd().split(/\n\n(?=\S)/).filter((part) => /^TS\d+ /.test(part));
  if (errors.length === 0) return report.trimEnd().split("\n");
  return errors.filter((error) => !UNTYPED_PARAMETER.test(error))
    .flatMap((error) => [...error.split("\n"), ""]);
}

/**
 * Maps `botcade/ID` of each user's game to declarations. The helpers that run are Botcade's source,
 * which an installed program has no types for.
 */
function userGameImports(): Imports {
  return Object.fromEntries(
    loadedGames().filter(({ file }) => file !== undefined).map((game) => [
      `botcade/${game.id}`,
      inlineUrl(helperTypesOf(gameUrl(game)), "typescript"),
    ]),
  );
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

/** `text` with each file URL written as the path that the user would type, and no inline URL. */
function withPaths(text: string): string {
  // An apostrophe ends a URL only if one has opened it.
  const urls = /(?<=')file:\/\/\/[^\s"]+(?=')|file:\/\/\/[^\s"]+/g;
  return text.replace(urls, (url) => orElse(() => displayPath(fileURLToPath(url)), url))
    .replace(/data:text\/typescript,\S+/g, "the helpers of the bot's game");
}
