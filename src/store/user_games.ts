/**
 * Games that users have written. A game's file runs with the user's rights, so only one that a
 * command line names, or that `game add` has copied into the data folder, is ever loaded.
 */

import { basename, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { reasonOf, Refusal, withContext } from "../core/refusal.ts";
import { ensure } from "../core/schema.ts";
import { quote } from "../core/wording.ts";
import { fingerprint } from "../engine/json_data.ts";
import { eraseTypes, type Game } from "../games/game.ts";
import { gameError, type GameFile, guardGame, loadError } from "../games/guard.ts";
import { isBundledId, listGame } from "../games/mod.ts";
import { writeAtomically } from "../platform/atomic_write.ts";
import { canonical, listFiles, readText, removeFile } from "../platform/files.ts";
import { displayPath } from "../platform/paths.ts";
import { aboutFile } from "./documents.ts";

const ADDED_FOLDER = "added_games";
const MAX_GAME_MB = 4;
const GAME_FILE = /\.m?[jt]s$/i;
/** Matches an import or a re-export that is not of types alone. */
const IMPORT = /^(?:import|export)\s+(?!type\b)(?:[\w\s{},*$]*?from\s*)?["']([^"']+)["']/gm;

/** Whether what was typed for a game is a file's path, and not an id. */
export function isGameFile(typed: string): boolean {
  return GAME_FILE.test(typed) || /[\\/]/.test(typed);
}

/** Runs the file at `path`, and returns its default export unchecked. */
export async function importGameFile(path: string): Promise<{ exported: unknown; file: GameFile }> {
  const name = displayPath(path);
  const source = withContext(name, () => {
    const text = readText(path, MAX_GAME_MB);
    ensure(GAME_FILE.test(path), "a game's file is TypeScript or JavaScript (.ts or .js)");
    return text;
  });
  // This is loaded only now, since node:vm would slow every start.
  const { withTimeout } = await import("../platform/timeout.ts");
  // Deno runs each URL only once, so a file that has changed gets another.
  const url = `${pathToFileURL(canonical(path)).href}?${fingerprint(source)}`;
  const file = { name, url, source, withTimeout };
  for (const { 1: specifier, index } of source.matchAll(IMPORT)) {
    if (specifier === "botcade/game") continue;
    const line = source.slice(0, index).split("\n").length;
    throw new Refusal(
      `${name}:${line}: a game is one file, which imports only botcade/game, and not ${
        quote(specifier)
      }`,
    );
  }
  const module = await import(url).catch((error) => Promise.reject(loadError(file, error)));
  return { exported: module.default, file };
}

export async function loadUserGame(path: string, isAdded = false): Promise<Game> {
  const { exported, file } = await importGameFile(path);
  const spec = guardGame(exported, file);
  if (isBundledId(spec.id)) {
    throw gameError(file, "id", `the id ${quote(spec.id)} is Botcade's own; choose another`);
  }
  const origin = {
    path: canonical(path),
    fingerprint: fingerprint(file.source),
    isAdded,
    hasOpenState: spec.view === undefined,
  };
  return { ...eraseTypes(spec), file: origin };
}

/** The copies that `game add` has made, each named by its game's id. */
export function addedGames(dataFolder: string): { id: string; path: string }[] {
  return listFiles(join(dataFolder, ADDED_FOLDER)).filter((path) => GAME_FILE.test(path))
    .map((path) => ({ id: basename(path, extname(path)), path }));
}

/** Loads and lists the added games. Returns why any of them could not be loaded, by its id. */
export async function listAddedGames(dataFolder: string): Promise<Map<string, string>> {
  const problems = new Map<string, string>();
  for (const { id, path } of addedGames(dataFolder)) {
    await loadUserGame(path, true).then(listGame, (error) => problems.set(id, reasonOf(error)));
  }
  return problems;
}

/** Keeps `source` as the game `id`, in place of any earlier copy. Returns the copy's path. */
export function addGame(
  dataFolder: string,
  id: string,
  source: string,
  extension: string,
): Promise<string> {
  const path = join(dataFolder, ADDED_FOLDER, id + extension);
  return aboutFile(path, () => {
    writeAtomically(path, source);
    for (const old of addedGames(dataFolder)) {
      if (old.id === id && old.path !== path) removeFile(old.path);
    }
    return path;
  });
}
