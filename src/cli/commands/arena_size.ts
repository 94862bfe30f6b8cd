/** What is known of a contest's size before any bot is loaded. */

import { gameCountOf } from "../../arena/rounds.ts";
import { UsageError } from "../../core/refusal.ts";
import { noThinkingTime } from "../../engine/thinking_time.ts";
import { formatGame } from "../../formats/game_record.ts";
import { MAX_RESULTS_MB } from "../../formats/results.ts";
import { duration } from "../reports/figures.ts";
import { type ArenaFlags, gamesEach } from "./arena_usage.ts";

const LARGE_CONTEST = 1e6;
/** What a short game between quick bots takes on one core, and what one between thinking bots may. */
const GAME_MS = { least: 0.5, usual: 1000 };

/**
 * Refuses a contest whose games cannot fit in its results file. Returns a warning if it is very
 * large. `names` are its entries'.
 */
export function checkContestSize(
  names: readonly string[],
  seats: number,
  flags: ArenaFlags,
): string[] {
  // A sequential test stops by itself, long before its limit.
  if (flags.sprt) return [];
  const plan = { seats, games: gamesEach(flags, seats), gauntlet: flags.gauntlet ?? false };
  const games = Math.ceil(gameCountOf(names.length, plan) / (flags.shard?.parts ?? 1));
  const count = `${games.toLocaleString("en")} games`;
  const megabytes = Math.ceil(games * lineLength(names, seats, flags) / 2 ** 20);
  if (flags.results !== undefined && megabytes > MAX_RESULTS_MB) {
    const parts = Math.ceil(megabytes / MAX_RESULTS_MB) * (flags.shard?.parts ?? 1);
    throw new UsageError(
      `${count} need about ${megabytes} MB, and a results file holds ${MAX_RESULTS_MB}; ` +
        `play fewer --games, or split it with --shard K/${parts}`,
    );
  }
  if (games <= LARGE_CONTEST) return [];
  const [least, usual] = Object.values(GAME_MS).map((ms) => duration(games * ms / flags.jobs));
  return [
    `This contest has ${count}. With --jobs ${flags.jobs} it takes at least ${least}, ` +
    `and ${usual} if a game takes a second.`,
  ];
}

/** Estimates the length of a game's line in the results file, by formatting a typical one. */
function lineLength(names: readonly string[], seats: number, flags: ArenaFlags): number {
  const bySeat = <T>(value: T): T[] => new Array(seats).fill(value);
  const nameLength = JSON.stringify(names).length / names.length;
  const name = "x".repeat(nameLength);
  const isRecorded = flags.record !== undefined;
  return formatGame({
    seed: flags.seed ?? 2 ** 32,
    bots: bySeat(name),
    ids: bySeat("x".repeat(16)),
    result: { steps: 100, scores: bySeat(10), winner: 0, ranks: bySeat(0), end: "collision" },
    times: bySeat({ ...noThinkingTime(), moves: 100, totalMs: 10.125, slowestMs: 10 }),
    replay: isRecorded ? `${flags.record}/tictactoe-1234567890-${bySeat(name)}.json` : undefined,
  }).length;
}
