/** The bots that menus and `bot list` show, and the module or project that a label names. */

import { basename, dirname, extname, join, resolve } from "node:path";
import { UsageError } from "../core/refusal.ts";
import type { SeatConfig } from "../engine/start_match.ts";
import { botLabel, isUrl, tidyName } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME, loadedGames } from "../games/mod.ts";
import { isFile } from "../platform/files.ts";
import { displayPath, PROGRAM_FOLDER, userFolder, userPath } from "../platform/paths.ts";
import { type BotFile, kindOfBot } from "./bot_file.ts";
import { botAt, botsIn, distinctName, ownGameOf } from "./folders.ts";
import { isProgram, parseLabel } from "./label.ts";
import { whyNoBot } from "./naming_advice.ts";
import { whyNoSandbox } from "./project/bubblewrap.ts";
import { MANIFEST } from "./project/recipes.ts";

/** The versions of the league that `--league` names, by what a user types for each. */
let versions: ReadonlyMap<string, () => BotFile> = new Map();

/** Lets labels name these bots, in place of those that were listed before. */
export function listVersions(listed: typeof versions): void {
  versions = listed;
}

/** Makes the seat for a bot, under its alias or its file's name. */
export function seatFor({ alias, name, label }: BotFile): SeatConfig {
  return { kind: "bot", name: tidyName(alias ?? name), bot: label };
}

/** The folder of `game`'s bots under `root`. */
export function botsFolder(root: string, game: Game): string {
  return join(root, "bots", game === DEFAULT_GAME ? "" : game.id);
}

/** The folder that holds the user's bots/: the working folder, or its parent inside bots/. */
export function userRoot(): string {
  const here = userFolder();
  return basename(here) === "bots" ? dirname(here) : here;
}

/**
 * Lists the bundled bots, weakest first, and then the dropped-in ones. A user's file hides a
 * bundled bot of its name.
 */
export function listBots(game: Game): BotFile[] {
  const byName = new Map<string, BotFile>();
  const bundled = Object.keys(game.bots.notes);
  for (const name of game.file === undefined ? [] : bundled) {
    byName.set(name, { label: botLabel(game, name), name, path: game.file!.path, isGeneric: true });
  }
  for (const root of new Set([PROGRAM_FOLDER, userRoot()])) {
    const found = botsIn(botsFolder(root, game));
    for (const bot of found) {
      const name = distinctName(bot, found);
      byName.set(name, { ...bot, label: botLabel(game, name), name, mayRunUnsandboxed: true });
    }
  }
  const rank = ({ name }: BotFile): number => bundled.includes(name) ? bundled.indexOf(name) : 99;
  return [...byName.values()].sort((a, b) => rank(a) - rank(b));
}

export function isBundled(game: Game, { name, path, isGeneric }: BotFile): boolean {
  if (isGeneric) return path === game.file?.path;
  return Object.hasOwn(game.bots.notes, name) && dirname(path) === botsFolder(PROGRAM_FOLDER, game);
}

/** Returns a few words on a bundled bot, and for any other its path. */
export function botNote(game: Game, file: BotFile): string {
  if (isBundled(game, file)) return game.bots.notes[file.name];
  return `${lacksSandbox(file) ? "NOT SANDBOXED: " : ""}${displayPath(file.path)}`;
}

/** Whether `file` is a project on a machine that has no sandbox for it. */
export function lacksSandbox(file: BotFile): boolean {
  return kindOfBot(file) === "project" && whyNoSandbox() !== null;
}

/** The bot that `bot list` shows as `typed`, or that has this short name in `game`. */
export function listedBot(typed: string, game: Game = DEFAULT_GAME): BotFile | undefined {
  return listBots(game).find(({ name }) => name === typed) ??
    loadedGames().flatMap(listBots).find(({ label }) =>
      [label, `${DEFAULT_GAME.id}/${label}`].includes(typed)
    );
}

/**
 * The module or project that `label` names. Labels come from files too, so this gives a program or
 * a server only if it is one of `named`, which are the bots of the command line.
 */
export function findBot(label: string, game?: Game, named: readonly BotFile[] = []): BotFile {
  const found = named.find((file) => file.label === label);
  if (found !== undefined) return found;
  if (isProgram(label)) {
    throw new UsageError("a file cannot start a program; if you trust it, name it with play --vs");
  }
  if (isUrl(label)) throw new UsageError("a file cannot name a server; name it with play --vs");
  const { base, params } = parseLabel(label);
  const file = { ...findFile(base, game), label, params };
  const isProject = kindOfBot(file) === "project";
  return { ...file, game: isProject ? ownGameOf(file) ?? game ?? DEFAULT_GAME : undefined };
}

/**
 * Finds the bot that `typed` names: a path from the working folder or the program's, a name, or a
 * folder.
 */
function findFile(typed: string, game: Game | undefined): BotFile {
  if (versions.has(typed)) return versions.get(typed)!();
  const path = [userPath(typed), resolve(PROGRAM_FOLDER, typed)].find(isFile);
  if (path !== undefined && basename(path) === MANIFEST) return botAt(dirname(path))!;
  const isSource = path !== undefined && extname(path) !== "";
  const found = isSource ? botAt(path) : listedBot(typed, game) ??
    (path === undefined ? botAt(userPath(typed)) : undefined);
  if (found !== undefined) return found;
  throw new UsageError(whyNoBot(typed, loadedGames().flatMap(listBots)));
}
