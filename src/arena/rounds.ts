/** Who meets whom in a contest. A round is one seed, on which every seating is played once. */

import { UsageError } from "../core/refusal.ts";
import { fingerprint } from "../engine/json_data.ts";
import { MAX_ROUND_SIZE, type Plan } from "../formats/results.ts";
import { sum } from "./elo.ts";
import type { Schedule, ScheduledGame } from "./schedule.ts";

export type Seating = Omit<ScheduledGame, "seed">;

/** Part `part` of `parts`, from 1. */
export interface Shard {
  part: number;
  parts: number;
}

export function roundCount({ games, seats }: Plan): number {
  return Math.floor(games / seats);
}

/** How many games a contest of `entrants` bots has. It lists none of them, so it is quick. */
export function gameCountOf(
  entrants: number,
  { games, seats, gauntlet }: Pick<Plan, "games" | "seats" | "gauntlet">,
): number {
  const [others, chosen] = gauntlet ? [entrants - 1, seats - 1] : [entrants, seats];
  let groups = 1;
  for (let count = 1; count <= chosen; count++) groups = groups * (others - count + 1) / count;
  return groups * games;
}

/** One round: each group of bots, in every rotation. Bots that play alone are all one group. */
export function seatingsOf({ entrants, seats, gauntlet }: Plan): Seating[] {
  if (seats === 1) return entrants.map((_, bot) => ({ bots: [bot], group: 0 }));
  const groups: number[][] = [];
  for (const bots of combinations(0, entrants.length, seats)) {
    if (gauntlet && bots[0] !== 0) break;
    if (groups.push(bots) * seats <= MAX_ROUND_SIZE) continue;
    throw new UsageError(
      `${entrants.length} bots in games of ${seats} would play more than ${MAX_ROUND_SIZE} games ` +
        "on each seed; enter fewer, or use --gauntlet or fewer --seats",
    );
  }
  // Groups are sorted by a key under which pairs share no bot, so all bots have played about as
  // much wherever a run stops.
  const keyOf = (bots: number[]): number => (sum(bots) - 1) % entrants.length;
  return groups.sort((a, b) => keyOf(a) - keyOf(b)).flatMap((bots, group) =>
    bots.map((_, shift) => ({ bots: rotated(bots, shift), group }))
  );
}

/** `bots`, each moved `shift` seats towards the first. */
export function rotated(bots: readonly number[], shift: number): number[] {
  return bots.map((_, seat) => bots[(seat + shift) % bots.length]);
}

/** Every choice of `size` numbers from `from` up to `end`, in order. */
function* combinations(from: number, end: number, size: number): Generator<number[]> {
  if (size === 0) return yield [];
  for (let first = from; first <= end - size; first++) {
    for (const rest of combinations(first + 1, end, size - 1)) yield [first].concat(rest);
  }
}

export function scheduleOf(plan: Plan, seatings: readonly Seating[]): Schedule {
  const roundSize = seatings.length;
  return {
    gameCount: roundCount(plan) * roundSize,
    roundSize,
    gameAt(index: number): ScheduledGame {
      const { bots, group } = seatings[index % roundSize];
      return { seed: plan.seed + Math.floor(index / roundSize), bots, group };
    },
  };
}

/**
 * The games of one shard. Each group's seeds are dealt to the shards in turn. A hash of its bots
 * picks the first shard, so that a late entry moves no other game to another shard.
 */
export class ShardGames {
  readonly count: number;
  readonly #parts: number;
  /** For each seating, the first round that belongs to this shard. */
  readonly #firstRounds: number[];

  constructor(plan: Plan, seatings: readonly Seating[], { part, parts }: Shard) {
    this.#parts = parts;
    this.#firstRounds = seatings.map(({ bots }) => {
      const hash = parseInt(fingerprint(bots.map((bot) => plan.entrants[bot].id).sort()), 16);
      return (hash + part + parts - plan.seed % parts) % parts;
    });
    this.count = this.#firstRounds
      .reduce((count, first) => count + Math.ceil((roundCount(plan) - first) / parts), 0);
  }

  has(index: number): boolean {
    const roundSize = this.#firstRounds.length;
    return Math.floor(index / roundSize) % this.#parts === this.#firstRounds[index % roundSize];
  }
}
