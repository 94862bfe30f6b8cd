/** Finds the bots of one command line. Only here does a label become a program. */

import { basename, join } from "node:path";
import { UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import { isUrl } from "../formats/names.ts";
import type { Game } from "../games/game.ts";
import { GAMES } from "../games/mod.ts";
import { attempt, isFile, orElse } from "../platform/files.ts";
import { userPath } from "../platform/paths.ts";
import {
  type BotFile,
  findBot,
  folderBot,
  isBotFile,
  isBundled,
  listBots,
  listedBot,
} from "./catalog.ts";
import { commandOf, expandSweep, isProgram, parseLabel } from "./label.ts";
import { BotLoadError, type LaunchOptions, loadBot } from "./load.ts";

/** Modules, and the notes and data that lie beside them. */
const EXPECTED_FILE = /\.([cm]?[jt]s|md|txt|json[cl]?|wasm|lock)$/;

/**
 * `labels`, with each sweep and each folder replaced by the bots in it. `warn` is told of whatever
 * else in a folder may have been meant as an entry.
 */
export function expandLabels(
  labels: readonly string[],
  game?: Game,
  warn: (message: string) => void = () => {},
): string[] {
  return labels.flatMap(expandSweep).flatMap((label) => {
    const { base } = parseLabel(label);
    if (!isModule(base) || listedBot(base, game) !== undefined) return [label];
    return labelsIn(base, warn)?.map((inner) => inner + label.slice(base.length)) ?? [label];
  });
}

/**
 * The bots that a command line names. `game` is `--game`. Without it, short names, programs and
 * servers take the game of the other bots, which may mean loading one of those.
 */
export async function findBots(
  labels: readonly string[],
  game: Game | undefined,
  options: LaunchOptions,
): Promise<BotFile[]> {
  const shared = game ?? await sharedGame(labels, options);
  return labels.map((label) => findNamed(label, shared));
}

/** Whether a command needs `--game` for `labels` to play `game`. */
export function needsGameFlag(labels: readonly string[], game: Game): boolean {
  return game !== GAMES[0] && labels.every(followsOthers);
}

/** Whether `bot list` shows this very name. */
export function isListed(label: string): boolean {
  return listedBot(baseOf(label)) !== undefined;
}

function findNamed(label: string, game: Game): BotFile {
  if (!isProgram(label)) return findBot(label, game);
  const { base, params } = parseLabel(label);
  const command = commandOf(base);
  const script = command.slice(1).find((word) => isFile(userPath(word))) ?? command[0];
  const name = basename(script).replace(/(?<=.)\.\w+$/, "");
  return { label, name, path: base, params, command, game };
}

async function sharedGame(labels: readonly string[], options: LaunchOptions): Promise<Game> {
  const leaders = labels.filter((label) => !followsOthers(label)).map((label) => findBot(label));
  if (leaders.length === 0 || leaders.length === labels.length) return GAMES[0];
  const known = GAMES.find((game) => leaders.some((file) => isBundled(game, file)));
  if (known !== undefined) return known;
  const failures: BotLoadError[] = [];
  for (const leader of leaders) {
    try {
      const bot = await loadBot(leader, options);
      bot.close();
      return bot.game;
    } catch (error) {
      if (!(error instanceof BotLoadError)) throw error;
      failures.push(error);
    }
  }
  // The run reports these bots itself, unless a short name would be blamed first.
  if (labels.some((label) => isShortName(label) && !isListed(label))) throw failures[0];
  return GAMES[0];
}

function followsOthers(label: string): boolean {
  return !isModule(label) || isShortName(label);
}

function isModule(label: string): boolean {
  return !isProgram(label) && !isUrl(label);
}

/** Whether `label` is the name of a bot of some game other than the first. */
function isShortName(label: string): boolean {
  const base = baseOf(label);
  return GAMES.slice(1).flatMap(listBots).some(({ name }) => name === base);
}

function baseOf(label: string): string {
  return parseLabel(label).base;
}

/** Null if `typed` is no folder. Each label starts with it, so that none can read as a program. */
function labelsIn(typed: string, warn: (message: string) => void): string[] | null {
  const path = userPath(typed);
  if (!orElse(() => Deno.statSync(path).isDirectory, false)) return null;
  const paths = attempt(() => [...Deno.readDirSync(path)])
    .filter(({ name }) => !/^[._]/.test(name)).map(({ name }) => join(path, name)).sort();
  const labelOf = (entry: string): string => `${typed.replace(/[\\/]+$/, "")}/${basename(entry)}`;
  const entries = paths.filter((entry) => isFile(entry) ? isBotFile(entry) : folderBot(entry));
  if (entries.length === 0) {
    throw new UsageError(
      `the folder ${quote(typed)} holds no .ts or .js file, and no folder with a bot.ts or bot.js`,
    );
  }
  const others = paths.filter((entry) => !entries.includes(entry));
  const leaveOut = (reason: string, left: readonly string[]): void => {
    if (left.length > 0) warn(`Left out, ${reason}: ${left.map(labelOf).join(", ")}.`);
  };
  leaveOut("for want of a bot.ts or bot.js", others.filter((entry) => !isFile(entry)));
  leaveOut(
    "since only .ts and .js files are entered",
    others.filter((entry) => isFile(entry) && !EXPECTED_FILE.test(entry)),
  );
  return entries.map(labelOf);
}
