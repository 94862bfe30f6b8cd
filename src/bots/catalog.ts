import { basename, dirname, extname, join, resolve } from "node:path";
import { UsageError } from "../core/refusal.ts";
import type { TypedParams } from "../engine/params.ts";
import type { SeatConfig } from "../engine/start_match.ts";
import { botLabel, isUrl, tidyName } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME, loadedGames } from "../games/mod.ts";
import { isFile, listFiles } from "../platform/files.ts";
import { displayPath, PROGRAM_FOLDER, userFolder, userPath } from "../platform/paths.ts";
import { isProgram, parseLabel } from "./label.ts";
import { whyNoBot } from "./naming_advice.ts";

/** A bot that has been found and not yet run. */
export interface BotFile {
  /** What a user types for it. */
  label: string;
  /** The name that the user has given it, as in `v2=exec:./bot`. */
  alias?: string;
  /** The file's name without its ending. */
  name: string;
  /** For a web server, its URL; for a program, its label without parameters. */
  path: string;
  params?: TypedParams;
  /** A program's command line. */
  command?: readonly string[];
  /** What a program or a server is to play. A module says so itself. */
  game?: Game;
  /** Whether it is one of the bots that any game gets. `path` is then the game's file. */
  isGeneric?: boolean;
  /** For an entry of a folder: the paths of all that folder's entries, which it may not import. */
  otherEntries?: readonly string[];
}

/** What tables and lines of JSON call a bot. */
export function nameOf({ alias, label }: Pick<BotFile, "alias" | "label">): string {
  return alias ?? label;
}

export function kindOf({ command, path }: BotFile): "module" | "program" | "server" {
  return command !== undefined ? "program" : isUrl(path) ? "server" : "module";
}

/** The seat of a bot that is to go by its own name. */
export function seatFor({ alias, name, label }: BotFile): SeatConfig {
  return { kind: "bot", name: tidyName(alias ?? name), bot: label };
}

/** The files that a program's command line names, also as `--flag=FILE`. */
export function filesNamedBy({ command = [] }: BotFile): string[] {
  return command.map((word) => userPath(word.replace(/^-[\w-]*=/, ""))).filter(isFile);
}

/** Helpers, tests and declarations lie beside bots, and are none. */
export function isBotFile(path: string): boolean {
  return /^[^_].*(?<![._]test|\.d)\.m?[jt]s$/.test(basename(path));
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

/** The bundled bots, weakest first, then the dropped-in ones. A user's file hides one of its name. */
export function listBots(game: Game): BotFile[] {
  const byName = new Map<string, BotFile>();
  const bundled = Object.keys(game.bots.notes);
  for (const name of game.file === undefined ? [] : bundled) {
    byName.set(name, { label: botLabel(game, name), name, path: game.file!.path, isGeneric: true });
  }
  for (
    const path of [PROGRAM_FOLDER, userRoot()].flatMap((root) => listFiles(botsFolder(root, game)))
  ) {
    if (!isBotFile(path)) continue;
    const name = basename(path, extname(path));
    byName.set(name, { label: botLabel(game, name), name, path });
  }
  const rank = ({ name }: BotFile): number => bundled.includes(name) ? bundled.indexOf(name) : 99;
  return [...byName.values()].sort((a, b) => rank(a) - rank(b));
}

export function isBundled(game: Game, { name, path, isGeneric }: BotFile): boolean {
  if (isGeneric) return path === game.file?.path;
  return Object.hasOwn(game.bots.notes, name) && dirname(path) === botsFolder(PROGRAM_FOLDER, game);
}

/** A few words on a bundled bot; for any other, where it lies. */
export function botNote(game: Game, file: BotFile): string {
  return isBundled(game, file) ? game.bots.notes[file.name] : displayPath(file.path);
}

/** The bot that is a folder: its `bot.ts` or `bot.js`. */
export function folderBot(folder: string): string | undefined {
  return ["bot.ts", "bot.js"].map((name) => join(folder, name)).find(isFile);
}

/** The bot that `bot list` shows as `typed`, or that has this short name in `game`. */
export function listedBot(typed: string, game: Game = DEFAULT_GAME): BotFile | undefined {
  return listBots(game).find(({ name }) => name === typed) ??
    loadedGames().flatMap(listBots).find(({ label }) =>
      [label, `${DEFAULT_GAME.id}/${label}`].includes(typed)
    );
}

/**
 * The module that `label` names. Labels come from files too, so this gives a program or a server
 * only if it is one of `named`, which are the bots of the command line.
 */
export function findBot(label: string, game?: Game, named: readonly BotFile[] = []): BotFile {
  const found = named.find((file) => file.label === label);
  if (found !== undefined) return found;
  if (isProgram(label)) {
    throw new UsageError("a file cannot start a program; if you trust it, name it with play --vs");
  }
  if (isUrl(label)) throw new UsageError("a file cannot name a server; name it with play --vs");
  const { base, params } = parseLabel(label);
  return { ...findModule(base, game), label, params };
}

/** `typed` is a path from the working folder or the program's, a name, or a folder. */
function findModule(typed: string, game: Game | undefined): Omit<BotFile, "label"> {
  const path = [userPath(typed), resolve(PROGRAM_FOLDER, typed)].find(isFile);
  const isModule = path !== undefined && extname(path) !== "";
  if (isModule) return { name: basename(path, extname(path)), path };
  const found = listedBot(typed, game);
  if (found !== undefined) return found;
  const inFolder = folderBot(userPath(typed));
  if (inFolder !== undefined) return { name: basename(dirname(inFolder)), path: inFolder };
  const folders = loadedGames().map((one) => botsFolder(userRoot(), one));
  throw new UsageError(whyNoBot(typed, loadedGames().flatMap(listBots), folders));
}
