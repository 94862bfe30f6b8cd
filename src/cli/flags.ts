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

/** Makes the parser for a flag's value. */
export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    try {
      return readInteger("It", text, min, max);
    } catch (error) {
      throw new InvalidArgumentError(`${reasonOf(error)}.`);
    }
  };
}

/** The parsers of `--games`, `--seats` and `--port`, which each command words for itself. */
export const gameCount = wholeNumber(1, 1e9);
export const seatCount = wholeNumber(1, 1000);
export const portNumber = wholeNumber(0, 65535);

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

/**
 * Makes the `--game` flag. A parser cannot wait for a game to load, so the value stays the
 * typed text until `loadGamesFor` replaces it with the `Game`, before the command runs.
 */
export function gameFlag(
  description: string,
): Option<"--game <GAME>", undefined, undefined, Game, false, undefined> {
  return new Option("--game <GAME>", description).argParser((typed) => typed as unknown as Game);
}

/** The flags that commands share. */
export const FLAGS = {
  seed: new Option("--seed <N>", "the first game's seed (default: random)")
    .argParser(wholeNumber(0, MAX_SEED)).helpGroup(GROUP.games),
  set: new Option("--set <KEY=VALUE>", "a game option; may be repeated")
    .argParser(repeatable).helpGroup(GROUP.games),
  game: gameFlag("what programs and short names play, or a game's file").helpGroup(GROUP.games),
  /** For a command whose files or bots say what they play. */
  gameFile: gameFlag("the file of a game of your own").helpGroup(GROUP.general),
  moveMs: new Option("--move-ms <N>", "how long a bot may think")
    .argParser(wholeNumber(1, 864e5)).default(DEFAULT_MOVE_MS).helpGroup(GROUP.time),
  bankMs: new Option("--bank-ms <N>", "a game's reserve for longer moves")
    .argParser(wholeNumber(0, 864e5)).default(0).helpGroup(GROUP.time),
  startMs: new Option("--start-ms <N>", "how long a bot may take to load or start")
    .argParser(wholeNumber(1, 864e5)).default(DEFAULT_START_MS).helpGroup(GROUP.time),
  jobs: new Option("--jobs <N>", "how many games at once")
    .argParser(wholeNumber(1, 256)).default(coreCount(), "the cores").helpGroup(GROUP.speed),
  unsandboxed: new Option("--unsandboxed", "run a folder's programs where there is no sandbox")
    .helpGroup(GROUP.general),
  trusted: new Option("--trusted", "play modules in one process: faster, but a bot could peek")
    .helpGroup(GROUP.speed),
  step: new Option("--step <N>", "a step of the replay, from 0")
    .argParser(wholeNumber(0, MAX_SEED)).helpGroup(GROUP.position),
  seat: new Option("--seat <S>", "a seat, from 0 (default: one that acts)")
    .argParser(wholeNumber(0, 99)).helpGroup(GROUP.position),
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
