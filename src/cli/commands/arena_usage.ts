/** Which of `arena`'s flags go together, and what they mean where they are left out. */

import type { Shard } from "../../arena/rounds.ts";
import { asUsageError, UsageError } from "../../core/refusal.ts";
import { checkSeatCount } from "../../engine/definition.ts";
import { MAX_ENTRANTS } from "../../formats/results.ts";
import type { Game } from "../../games/game.ts";
import type { RunFlags } from "../prepare_run.ts";
import type { PublishFlags } from "../reports/contest.ts";
import { type DeclaredSeats, usualSeats } from "../seats.ts";

export interface ArenaFlags extends RunFlags, PublishFlags {
  solo?: boolean;
  sprt?: boolean;
  sprtElo?: [number, number];
  gauntlet?: boolean;
  seats?: number;
  results?: string;
  unchanged?: boolean;
  shard?: Shard;
}

/**
 * The defaults of `--games`. A sequential test gets more, since it stops by itself and needs many
 * games to find a small lead.
 */
const DEFAULT_GAMES = { fixed: 100, sprt: 20_000 };

function ensureUsage(condition: boolean, complaint: string): void {
  if (!condition) throw new UsageError(complaint);
}

/** Refuses flags that do not go together, as far as that can be told before any bot is started. */
export function checkFlags(entries: number, flags: ArenaFlags): void {
  const { solo, sprt, seats, shard, seed } = flags;
  ensureUsage(
    entries <= MAX_ENTRANTS,
    `an arena takes at most ${MAX_ENTRANTS} bots, not ${entries}`,
  );
  ensureUsage(
    !sprt || entries === 2 || Boolean(flags.gauntlet),
    "--sprt compares exactly two bots, or with --gauntlet the first with the rest",
  );
  ensureUsage(!solo || (seats ?? 1) === 1, "--solo means one seat, so leave out --seats");
  ensureUsage(
    !shard || seed !== undefined,
    "--shard needs --seed, so that all parts play one contest",
  );
  ensureUsage(!shard || !sprt, "--sprt must see every game in order, so it cannot go with --shard");
}

/**
 * Returns the number of seats, and refuses flags that clash with it. Before the bots have loaded,
 * `declared` is null, and a count that the flags leave open is only the likely one.
 */
export function seatsIn(
  game: Game,
  entries: number,
  declared: DeclaredSeats | null,
  flags: ArenaFlags,
): number {
  const { seats = flags.solo ? 1 : usualSeats(game, declared ?? []), games = 0 } = flags;
  if (declared === null && !flags.solo && flags.seats === undefined) return seats;
  ensureUsage(
    !flags.solo || game.seatCounts.includes(1),
    `${game.id} cannot be played alone, so leave out --solo`,
  );
  asUsageError(() => checkSeatCount(game, seats));
  ensureUsage(
    seats <= entries,
    `games of ${seats} need ${seats} bots or more; one may be named twice`,
  );
  ensureUsage(
    seats > 1 || !flags.gauntlet,
    "bots that play alone never meet, so leave out --gauntlet",
  );
  const [multiple, each] = seats === 2 ? ["even", "both"] : [`a multiple of ${seats}`, "all"];
  ensureUsage(
    games % seats === 0,
    `--games must be ${multiple}, since each seed is played from ${each} seats; ` +
      `try ${roundUp(games, seats)}`,
  );
  return seats;
}

/** Returns how many games each group of bots plays. */
export function gamesEach({ games, sprt }: ArenaFlags, seats: number): number {
  return games ?? roundUp(DEFAULT_GAMES[sprt ? "sprt" : "fixed"], seats);
}

function roundUp(games: number, seats: number): number {
  return Math.ceil(games / seats) * seats;
}
