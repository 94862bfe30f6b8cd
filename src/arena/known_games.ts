/** Looks up the games in a results file by their seeds and the ids of their bots. */

import { resolve } from "node:path";
import { formatGame, type GameRecord } from "../formats/game_record.ts";
import type { Plan, StoredGame } from "../formats/results.ts";
import type { Played, ScheduledGame } from "./schedule.ts";

export class KnownGames {
  readonly #plan: Plan;
  /** The games by seed, and then by the ids of their bots. */
  readonly #games = new Map<number, Map<string, StoredGame>>();

  constructor(plan: Plan, games: readonly StoredGame[]) {
    this.#plan = plan;
    for (const game of games) {
      const round = this.#games.getOrInsertComputed(game.seed, () => new Map());
      const other = round.get(game.ids);
      if (other === undefined || isPreferred(recordIn(game), recordIn(other))) {
        round.set(game.ids, game);
      }
    }
  }

  /** The seeds that have a known game, in rising order. */
  get seeds(): number[] {
    return [...this.#games.keys()].sort((a, b) => a - b);
  }

  has(scheduled: ScheduledGame): boolean {
    return this.#lookUp(scheduled) !== undefined;
  }

  find(scheduled: ScheduledGame): Played | undefined {
    const stored = this.#lookUp(scheduled);
    if (stored === undefined) return undefined;
    const [{ seed, bots, group }, { result, times, replay }] = [scheduled, recordIn(stored)];
    return {
      seed,
      bots,
      group,
      result,
      thinkingTimes: times,
      replay: replay && resolve(stored.folder, replay),
    };
  }

  #lookUp({ seed, bots }: ScheduledGame): StoredGame | undefined {
    return this.#games.get(seed)?.get(bots.map((bot) => this.#plan.entrants[bot].id).join());
  }
}

/** Parses a stored line, which was checked when its file was read. */
export function recordIn({ line }: StoredGame): GameRecord {
  return JSON.parse(line);
}

/**
 * Chooses between two records of one game, which can differ by a timeout. The choice does not
 * depend on the order of the files.
 */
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
