import { basename, dirname, extname, join, resolve } from "node:path";
import { UsageError } from "../core/refusal.ts";
import type { TypedParams } from "../engine/params.ts";
import type { SeatConfig } from "../engine/start_match.ts";
import { botLabel, isUrl, tidyName } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME, gameById, listedGames, loadedGames } from "../games/mod.ts";
import { entriesOf, isFile, orElse, readText } from "../platform/files.ts";
import { displayPath, PROGRAM_FOLDER, userFolder, userPath } from "../platform/paths.ts";
import { isProgram, parseLabel } from "./label.ts";
import { whyNoBot } from "./naming_advice.ts";
import { whyNoSandbox } from "./project/bubblewrap.ts";
import { MANIFEST, parseManifest, PROJECT_ENTRIES, PROJECT_FILE } from "./project/recipes.ts";

/** The files that make a folder one bot, in the order in which they are looked for. */
const FOLDER_ENTRIES = [...new Set([MANIFEST, "bot.ts", "bot.js", ...PROJECT_ENTRIES])];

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
  /** What a program, a project or a server is to play. A module says so itself. */
  game?: Game;
  /** Whether the bot is the whole folder that `path` lies in. */
  isFolder?: boolean;
  /** For a project: whether the user has named it, picked it or vouched for its folder. */
  mayRunUnsandboxed?: boolean;
  /** Whether it is one of the bots that any game gets. `path` is then the game's file. */
  isGeneric?: boolean;
  /** For an entry of a folder: the paths of all that folder's entries, which it may not import. */
  otherEntries?: readonly string[];
}

/** The versions of the league that `--league` names, by what a user types for each. */
let versions: ReadonlyMap<string, () => BotFile> = new Map();

/** Lets labels name these bots, in place of those that were listed before. */
export function listVersions(listed: typeof versions): void {
  versions = listed;
}

/** What tables and lines of JSON call a bot. */
export function nameOf({ alias, label }: Pick<BotFile, "alias" | "label">): string {
  return alias ?? label;
}

/** A program is a command that the user gave. A project is in another language, and is built by us. */
export function kindOf({ command, path }: BotFile): "module" | "project" | "program" | "server" {
  if (command !== undefined) return "program";
  if (isUrl(path)) return "server";
  return PROJECT_FILE.test(path) || basename(path) === MANIFEST ? "project" : "module";
}

/** Whether `file` is a process that speaks JSON Lines, and so says nothing until a game starts. */
export function speaksLines(file: BotFile): boolean {
  return ["project", "program"].includes(kindOf(file));
}

/** Makes the seat for a bot, under its alias or its file's name. */
export function seatFor({ alias, name, label }: BotFile): SeatConfig {
  return { kind: "bot", name: tidyName(alias ?? name), bot: label };
}

/** The files that a program's command line names, also as `--flag=FILE`. */
export function filesNamedBy({ command = [] }: BotFile): string[] {
  return command.map((word) => userPath(word.replace(/^-[\w-]*=/, ""))).filter(isFile);
}

/** Whether the file at `path` is a bot, and not a helper, a test or a declaration. */
export function isBotFile(path: string): boolean {
  const name = basename(path);
  const isTest = /[._]test\.\w+$|^(test_.*|conftest)\.py$|\.d\.m?ts$/.test(name);
  return !name.startsWith("_") && !isTest && (/.\.m?[jt]s$/.test(name) || PROJECT_FILE.test(name));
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

/** Of `mine.ts` and `mine.py` among `neighbours`, the module is `mine`, and the other keeps its ending. */
export function distinctName(bot: BotFile, neighbours: readonly BotFile[]): string {
  const [first] = neighbours.filter(({ name }) => name === bot.name)
    .sort((a, b) =>
      Number(b.isFolder ?? false) - Number(a.isFolder ?? false) ||
      Number(kindOf(b) === "module") - Number(kindOf(a) === "module")
    );
  return first === bot ? bot.name : basename(bot.label);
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
  return kindOf(file) === "project" && whyNoSandbox() !== null;
}

/** The bot that the file or the folder at `path` is, under that path as its label. */
export function botAt(path: string): BotFile | undefined {
  if (isFile(path)) return { label: path, name: basename(path, extname(path)), path };
  // A file system may ignore letter case, and so the names are compared as they are listed.
  const names = entriesOf(path).map(({ name }) => name);
  const entry = FOLDER_ENTRIES.find((name) => names.includes(name) && isFile(join(path, name)));
  return entry && { label: path, name: basename(path), path: join(path, entry), isFolder: true } ||
    undefined;
}

/** The bots that lie in `folder`, by name. */
export function botsIn(folder: string): BotFile[] {
  return entriesOf(folder).map(({ name }) => name).filter((name) => !/^[._]/.test(name)).sort()
    .map((name) => join(folder, name))
    .filter((path) => isFile(path) ? isBotFile(path) : !isGamesFolder(path))
    .flatMap((path) => botAt(path) ?? []);
}

/** Whether `path` is a folder such as bots/cube, which holds the bots of one game. */
export function isGamesFolder(path: string): boolean {
  return basename(dirname(path)) === "bots" &&
    listedGames().some(({ id }) => id === basename(path));
}

/** The game that a project's `bot.json` names, or whose folder in bots/ it lies in. */
export function ownGameOf({ path, isFolder }: BotFile): Game | undefined {
  const parent = dirname(isFolder ? dirname(path) : path);
  // Whatever is wrong with a `bot.json` is reported when the bot is loaded.
  const named = basename(path) === MANIFEST
    ? orElse(() => parseManifest(readText(path, 1)).game, undefined)
    : undefined;
  const id = named ?? (basename(dirname(parent)) === "bots" ? basename(parent) : "");
  return orElse(() => gameById(id), undefined);
}

/** The bot that `bot list` shows as `typed`, or that has this short name in `game`. */
export function listedBot(typed: string, game: Game = DEFAULT_GAME): BotFile | undefined {
  return listBots(game).find(({ name }) => name === typed) ??
    loadedGames().flatMap(listBots).find(({ label }) =>
      [label, `${DEFAULT_GAME.id}/${label}`].includes(typed)
    );
}

/**
 * The module or project that `label` names. Labels come from files too, so this gives a program or a server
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
  const file = { ...findFile(base, game), label, params };
  const isProject = kindOf(file) === "project";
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
