import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { DEFAULT_START_MS } from "../bots/time_budget.ts";
import { reasonOf, UsageError } from "../core/refusal.ts";
import { readInteger } from "../core/settings.ts";
import { quote } from "../core/wording.ts";
import { DEFAULT_MOVE_MS } from "../engine/bot.ts";
import type { Game } from "../games/game.ts";
import { LOOPBACK } from "../net/addresses.ts";
import { coreCount } from "../platform/process.ts";
import { GROUP } from "./help.ts";

/** The largest seed. It leaves room below 2^53 for the seeds of a long run. */
const MAX_SEED = 9e15;

export function integer(min: number, max: number): (text: string) => number {
  return (text) => {
    try {
      return readInteger("It", text, min, max);
    } catch (error) {
      throw new InvalidArgumentError(`${reasonOf(error)}.`);
    }
  };
}

/** Collects the values of a flag that may be repeated. */
export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

/** The two sides of a `KEY=VALUE` that was given to `flag`. */
export function splitPair(flag: string, pair: string): [key: string, value: string] {
  const [, key, value] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
  if (key === undefined) throw new UsageError(`${flag} takes KEY=VALUE, not ${quote(pair)}`);
  return [key, value];
}

export function portFlag(
  initial: number,
): Option<"--port <N>", undefined, number, number, false, undefined> {
  return new Option("--port <N>", "the port to listen on; 0 is any free one")
    .argParser(integer(0, 65535)).default(initial).helpGroup(GROUP.network);
}

/** Makes the `--games` flag. Each command describes it, since what it counts differs. */
export function gamesFlag(
  description: string,
): Option<"--games <N>", undefined, undefined, number, false, undefined> {
  return new Option("--games <N>", description).argParser(integer(1, 1e9)).helpGroup(GROUP.games);
}

/** Its value is a `Game` by the time that a command runs, see `createProgram`. */
export function gameFlag(
  description: string,
): Option<"--game <GAME>", undefined, undefined, Game, false, undefined> {
  return new Option("--game <GAME>", description).argParser((typed) => typed as unknown as Game);
}

/** The flags that commands share. */
export const FLAGS = {
  seed: new Option("--seed <N>", "the first game's seed (default: random)")
    .argParser(integer(0, MAX_SEED)).helpGroup(GROUP.games),
  set: new Option("--set <KEY=VALUE>", "a game option; may be repeated")
    .argParser(repeatable).helpGroup(GROUP.games),
  game: gameFlag("what programs and short names play, or a game's file").helpGroup(GROUP.games),
  /** For a command whose files or bots say what they play. */
  gameFile: gameFlag("the file of a game of your own").helpGroup(GROUP.general),
  moveMs: new Option("--move-ms <N>", "how long a bot may think")
    .argParser(integer(1, 864e5)).default(DEFAULT_MOVE_MS).helpGroup(GROUP.time),
  bankMs: new Option("--bank-ms <N>", "a game's reserve for longer moves")
    .argParser(integer(0, 864e5)).default(0).helpGroup(GROUP.time),
  startMs: new Option("--start-ms <N>", "how long a bot may take to load or start")
    .argParser(integer(1, 864e5)).default(DEFAULT_START_MS).helpGroup(GROUP.time),
  jobs: new Option("--jobs <N>", "how many games at once")
    .argParser(integer(1, 256)).default(coreCount(), "the cores").helpGroup(GROUP.speed),
  unsandboxed: new Option("--unsandboxed", "run a folder's programs where there is no sandbox")
    .helpGroup(GROUP.general),
  trusted: new Option("--trusted", "play modules in one process: faster, but a bot could peek")
    .helpGroup(GROUP.speed),
  step: new Option("--step <N>", "a step of the replay, from 0")
    .argParser(integer(0, MAX_SEED)).helpGroup(GROUP.position),
  seat: new Option("--seat <S>", "a seat, from 0 (default: one that acts)")
    .argParser(integer(0, 99)).helpGroup(GROUP.position),
  listen: new Option("--listen <ADDRESS>", "0.0.0.0 lets other machines in")
    .default(LOOPBACK, LOOPBACK).helpGroup(GROUP.network),
  record: new Option("--record <DIR>", "write one replay file a game").helpGroup(GROUP.output),
  report: new Option("--report <DIR>", "write a site with the standings and the games")
    .helpGroup(GROUP.output),
  csv: new Option("--csv <FILE>", "write the table for a spreadsheet").helpGroup(GROUP.output),
  league: new Option("--league <DIR>", "lets ann@3 name a version in that league")
    .helpGroup(GROUP.general),
  json: new Option("--json", "print JSON Lines, and nothing else, on stdout")
    .helpGroup(GROUP.output),
  saves: new Option("--saves <DIR>", "the data folder (also BOTCADE_SAVES)")
    .helpGroup(GROUP.general),
  ascii: new Option("--ascii", "draw with 7-bit characters only").helpGroup(GROUP.general),
};
