import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { DEFAULT_MOVE_MS } from "../bots/load.ts";
import { asUsage, reasonOf } from "../core/refusal.ts";
import { readInteger } from "../core/settings.ts";
import { gameById } from "../games/mod.ts";
import { coreCount } from "../platform/process.ts";

/** Leaves room for the seeds of a long run below 2^53. */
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

export function portFlag(
  initial: number,
): Option<"--port <N>", undefined, number, number, false, undefined> {
  return new Option("--port <N>", "the port to listen on; 0 is any free one")
    .argParser(integer(0, 65535)).default(initial);
}

/** The flags that commands share. */
export const FLAGS = {
  seed: new Option("--seed <N>", "the first game's seed (default: random)").argParser(
    integer(0, MAX_SEED),
  ),
  set: new Option("--set <KEY=VALUE>", "a game option; may be repeated")
    .argParser(repeatable),
  game: new Option("--game <GAME>", "what programs, servers and short names play")
    .argParser((id) => asUsage(() => gameById(id))),
  games: new Option("--games <N>", "how many games").argParser(integer(1, 1e9)),
  jobs: new Option("--jobs <N>", "how many games at once").argParser(integer(1, 256))
    .default(coreCount(), "the cores"),
  moveMs: new Option("--move-ms <N>", "how long a bot may think").argParser(integer(1, 864e5))
    .default(DEFAULT_MOVE_MS),
  bankMs: new Option("--bank-ms <N>", "a reserve for each game, which pays for longer moves")
    .argParser(integer(0, 864e5)).default(0),
  record: new Option("--record <DIR>", "write one replay file a game"),
  report: new Option("--report <DIR>", "write a site with the standings and the games"),
  trusted: new Option("--trusted", "play modules in one process: faster, but a bot could peek"),
  step: new Option("--step <N>", "a step of the replay, from 0").argParser(integer(0, MAX_SEED)),
  seat: new Option("--seat <S>", "a seat, from 0 (default: one that acts)").argParser(
    integer(0, 99),
  ),
  listen: new Option("--listen <ADDRESS>", "the address to listen on; 0.0.0.0 is the network")
    .default("127.0.0.1"),
  json: new Option("--json", "print JSON Lines, and nothing else, on stdout"),
  saves: new Option("--saves <DIR>", "the data folder (also BOTCADE_SAVES)"),
  ascii: new Option("--ascii", "draw with 7-bit characters only"),
};
