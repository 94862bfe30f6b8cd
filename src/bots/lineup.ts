/** Finds the bots of one command line. Only here does a label become a program or a server. */

import { basename } from "node:path";
import { UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { isUrl } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { DEFAULT_GAME, gameById, loadedGames } from "../games/mod.ts";
import { GAME_ID as SERVER_GAME } from "../integrations/battlesnake/host.ts";
import { isFile, orElse } from "../platform/files.ts";
import { displayPath, userPath } from "../platform/paths.ts";
import { type BotFile, kindOfBot } from "./bot_file.ts";
import { findBot, isBundled, listBots, listedBot } from "./catalog.ts";
import { type Entry, entryOf } from "./entries.ts";
import { ownGameOf } from "./folders.ts";
import { commandOf, isProgram, parseLabel } from "./label.ts";
import { BotLoader, BotLoadError } from "./load.ts";

/**
 * The bots that a command line names. `game` is `--game`. Without it, short names and programs take
 * the game of the other bots.
 */
export async function findBots(
  entries: readonly Entry[],
  game: Game | undefined,
  loader: BotLoader,
): Promise<BotFile[]> {
  const shared = game ?? await sharedGame(entries, loader);
  return entries.map((entry) => {
    return { mayRunUnsandboxed: true, ...findNamed(entry.label, shared), ...entry };
  });
}

/** As `findBots`, for a command that takes one bot. */
export async function findTypedBot(
  typed: string,
  game: Game | undefined,
  loader: BotLoader,
): Promise<BotFile> {
  return (await findBots([entryOf(typed)], game, loader))[0];
}

/** The game that most of `files` are written for, as far as can be told without running them. */
export async function likelyGame(
  files: readonly BotFile[],
  loader: BotLoader,
): Promise<Game | undefined> {
  const games = await Promise.all(files.map((file) => gameOf(file, loader)));
  return commonest(games.filter((game) => game !== undefined));
}

export function commonest<T>(values: readonly T[]): T | undefined {
  return [...Map.groupBy(values, (value) => value)].sort(([, a], [, b]) => b.length - a.length)[0]
    ?.[0];
}

/** The `--game` flag that a command needs for `labels` to play `game`, if it needs one. */
export function gameWords(labels: readonly string[], game: Game): string[] {
  const { id, file } = game;
  if (file !== undefined && !file.isAdded) return ["--game", displayPath(file.path)];
  return game !== DEFAULT_GAME && labels.every(followsOthers) ? ["--game", id] : [];
}

/** Whether `bot list` shows this very name. */
export function isListed(label: string): boolean {
  return listedBot(parseLabel(label).base) !== undefined;
}

function findNamed(label: string, game: Game): BotFile {
  if (isUrl(label)) {
    const url = URL.parse(label);
    if (url !== null && ["http:", "https:"].includes(url.protocol)) {
      return { label, name: url.host, path: url.href, game };
    }
    throw new UsageError(
      `${quote(label)} is not a URL of the form http://HOST:PORT or https://HOST`,
    );
  }
  if (!isProgram(label)) return findBot(label, game);
  const { base, params } = parseLabel(label);
  const command = commandOf(base);
  const script = command.slice(1).find((word) => isFile(userPath(word))) ?? command[0];
  const name = basename(script).replace(/(?<=.)\.\w+$/, "");
  return { label, name, path: base, params, command, game };
}

/** The game for the bots that do not name one: that of the bots that do, or else the default. */
async function sharedGame(entries: readonly Entry[], loader: BotLoader): Promise<Game> {
  if (entries.some(({ label }) => isUrl(label))) return gameById(SERVER_GAME);
  const leaders = entries.filter(({ label }) => !followsOthers(label))
    .map((entry) => ({ ...findBot(entry.label), ...entry }));
  if (leaders.length === entries.length) return DEFAULT_GAME;
  const game = await likelyGame(leaders, loader);
  // If the game is unknown because a bot does not compile, that error is thrown here. Otherwise
  // the user would only be told that a short name of its game is no bot.
  const isStranded = entries.some(({ label }) => isShortName(label) && !isListed(label));
  if (game === undefined && isStranded) {
    await Promise.all(leaders.map((file) => loader.contentId(file)));
  }
  return game ?? DEFAULT_GAME;
}

/** Guesses a bot's game. A module's script is searched for a game's id, without being run. */
async function gameOf(file: BotFile, loader: BotLoader): Promise<Game | undefined> {
  if (kindOfBot(file) !== "module") return file.game;
  const bundled = loadedGames().find((game) => isBundled(game, file));
  if (bundled !== undefined) return bundled;
  const code = await loader.compile(file).then(
    ({ script }) => script.code,
    (error) => error instanceof BotLoadError ? "" : Promise.reject(error),
  );
  return [/\bgame"?: "([\w-]+)"/g, /"botcade\/([\w-]+)"/g, /"([\w-]+)"/g].values()
    .flatMap((pattern) => [...code.matchAll(pattern)].reverse())
    .map(([, id]) => loadedGames().find((game) => game.id === id))
    .find((game) => game !== undefined);
}

/** Whether the bot does not say what it plays, and so plays what the others do. */
function followsOthers(label: string): boolean {
  if (isProgram(label) || isShortName(label)) return true;
  const file = orElse(() => findBot(label), null);
  return file !== null && kindOfBot(file) === "project" && ownGameOf(file) === undefined;
}

/** Whether `label` is the name of a bot of some game other than the default. */
function isShortName(label: string): boolean {
  const { base } = parseLabel(label);
  return loadedGames().filter((game) => game !== DEFAULT_GAME).flatMap(listBots).some(({ name }) =>
    name === base
  );
}
