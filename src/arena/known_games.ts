/** Games that have been played before, and the contest that several results files add up to. */

import { ensure } from "../core/schema.ts";
import { formatGame, type GameRecord } from "../formats/game_record.ts";
import { formatPlan, type Plan } from "../formats/results.ts";
import { roundCount } from "./rounds.ts";
import type { Fixture, Played } from "./tournament.ts";

export class KnownGames {
  readonly #plan: Plan;
  /** By seed, then by the ids of the bots. */
  readonly #games = new Map<number, Map<string, GameRecord>>();

  constructor(plan: Plan, games: readonly GameRecord[]) {
    this.#plan = plan;
    for (const game of games) {
      if (!this.#games.has(game.seed)) this.#games.set(game.seed, new Map());
      const [round, key] = [this.#games.get(game.seed)!, game.ids.join()];
      if (!round.has(key) || isPreferred(game, round.get(key)!)) round.set(key, game);
    }
  }

  /** In order. */
  get seeds(): number[] {
    return [...this.#games.keys()].sort((a, b) => a - b);
  }

  find({ seed, bots, group }: Fixture): Played | undefined {
    const game = this.#games.get(seed)?.get(bots.map((bot) => this.#plan.entrants[bot].id).join());
    if (game === undefined) return undefined;
    return {
      seed,
      bots,
      group,
      result: game.result,
      thinkingTimes: game.times,
      replay: game.replay,
    };
  }
}

/** Two runs of a game can differ by a timeout. Which counts must not depend on the files' order. */
function isPreferred(game: GameRecord, other: GameRecord): boolean {
  if (!game.replay !== !other.replay) return Boolean(game.replay);
  return formatGame(game) < formatGame(other);
}

export function recordOf({ entrants }: Plan, played: Played): GameRecord {
  const { seed, bots, result, thinkingTimes, replay } = played;
  const [names, ids] = (["name", "id"] as const).map((key) =>
    bots.map((bot) => entrants[bot][key])
  );
  return { seed, bots: names, ids, result, times: thinkingTimes, replay };
}

/**
 * Entries with the same contents each play their own games, so all but one get a number after their
 * id. One that is among the `earlier` entrants keeps the id that it had.
 */
export function withDistinctIds(
  entries: Plan["entrants"],
  earlier: Plan["entrants"],
): Plan["entrants"] {
  const taken = new Set<string>();
  const take = (id: string): boolean => !taken.has(id) && Boolean(taken.add(id));
  const kept = entries.map(({ name, id }) =>
    earlier.find((old) => old.name === name && old.id.startsWith(id) && take(old.id))
  );
  return entries.map(({ name, id }, entry) => {
    for (let copy = 1; kept[entry] === undefined; copy++) {
      const numbered = copy === 1 ? id : `${id}-${copy}`;
      if (take(numbered)) return { name, id: numbered };
    }
    return kept[entry];
  });
}

/** Its `games` are right in number, but its seeds need not be in a row. */
export interface MergedPlan {
  plan: Plan;
  hasSeed(seed: number): boolean;
}

/** All the entrants of `plans` on all their seeds, whatever their order. */
export function mergePlans(plans: readonly Plan[]): MergedPlan {
  const sorted = plans.toSorted((a, b) =>
    b.entrants.length - a.entrants.length || (formatPlan(a) < formatPlan(b) ? -1 : 1)
  );
  const [first] = sorted;
  const seats = new Set(sorted.map(({ seats }) => seats));
  ensure(seats.size === 1, `these contests have different --seats: ${[...seats].join(" and ")}`);
  const entrants = [...first.entrants];
  for (const { name, id } of sorted.flatMap((plan) => plan.entrants)) {
    if (entrants.some((known) => known.id === id)) continue;
    const isTaken = entrants.some((known) => known.name === name);
    entrants.push({ name: isTaken ? `${name} (${id.slice(0, 6)})` : name, id });
  }
  const refused = new Map(sorted.flatMap((plan) => plan.refused).map((one) => [one.name, one]));
  for (const { name } of entrants) refused.delete(name);
  const spans = plans.map((plan) => [plan.seed, plan.seed + roundCount(plan)])
    .sort(([a], [b]) => a - b);
  let [rounds, reached] = [0, 0];
  for (const [from, end] of spans) {
    rounds += Math.max(0, end - Math.max(from, reached));
    reached = Math.max(reached, end);
  }
  const plan = {
    ...first,
    seed: spans[0][0],
    games: rounds * first.seats,
    gauntlet: plans.every((plan) => plan.gauntlet && plan.entrants[0].id === entrants[0].id),
    sprt: entrants.length === 2 && plans.every(({ sprt }) => sprt),
    entrants,
    refused: [...refused.values()],
  };
  return { plan, hasSeed: (seed) => spans.some(([from, end]) => seed >= from && seed < end) };
}
