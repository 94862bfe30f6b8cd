/** Chooses the games of a league that keep a replay, so that its folder stays bounded. */

import { WorstGames } from "../arena/worst_games.ts";
import { faultsOf, type MatchResult } from "../engine/result.ts";
import type { KeptGame } from "../formats/league.ts";
import type { League } from "./league.ts";

/** A version keeps this many games of each outcome: of each place, and of each kind of fault. */
const OF_EACH_OUTCOME = 2;
/** This many games that no current version needs are kept too, so that links to them last. */
const MAX_SPARE_GAMES = 2000;

type GameOutline = Pick<KeptGame, "bots" | "result">;

export class KeptGames {
  /** Oldest first. */
  games: KeptGame[];
  /** By version. */
  #worst = new Map<number, WorstGames<GameOutline>>();
  /** By version and outcome. */
  #counts = new Map<string, number>();

  constructor(games: readonly KeptGame[]) {
    this.games = [...games];
    for (const game of games) this.#claim(game);
  }

  /** Keeps `game` if some version wants it. `record` writes its replay, and returns the path. */
  async offer(game: Omit<KeptGame, "replay">, record: () => Promise<string>): Promise<void> {
    if (this.#claim(game).length > 0) this.games.push({ ...game, replay: await record() });
  }

  /** Drops the oldest spare games, and those of entries that have left. */
  prune(league: League): void {
    const names = new Set(league.current.map(({ name }) => name));
    const listed = this.games.filter(({ bots }) =>
      bots.every((bot) => names.has(league.versions[bot].name))
    );
    [this.#worst, this.#counts] = [new Map(), new Map()];
    const spare = listed.filter((game) =>
      this.#claim(game).every((bot) => league.versions[bot].retiredAt !== null)
    );
    const dropped = new Set(spare.slice(0, -MAX_SPARE_GAMES));
    this.games = listed.filter((game) => !dropped.has(game));
  }

  /** Returns the versions for which `game` is among the worst so far, or the first of its outcome. */
  #claim(game: GameOutline): number[] {
    return game.bots.filter((bot, seat) => {
      const key = `${bot} ${outcomeOf(game.result, seat)}`;
      const count = this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1).get(key)!;
      const worst = this.#worst.getOrInsertComputed(bot, () => new WorstGames());
      return worst.add(game, game.result, seat) || count <= OF_EACH_OUTCOME;
    });
  }
}

function outcomeOf(result: MatchResult, seat: number): string {
  const fault = faultsOf(result).find((fault) => fault.seat === seat);
  return fault?.kind ?? `${result.winner === seat} ${result.ranks[seat]}`;
}
