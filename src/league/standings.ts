/** A league as the arena's table, and as the data for its site. */

import { join } from "node:path";
import { summariseTable } from "../arena/summarise.ts";
import type { ContestSummary, GameSummary } from "../arena/summary.ts";
import { bestFirst, type RatingTable } from "../arena/table.ts";
import { worstGames } from "../arena/worst_games.ts";
import type { KeptGame } from "../formats/league.ts";
import type { RefusedEntry } from "../formats/results.ts";
import type { League } from "./league.ts";

/** Makes the league's table. Every version is an entrant, and each current one has a row. */
export function leagueTable(league: League, refused: RefusedEntry[]): RatingTable {
  const { conditions, seats, seed, played, versions, current } = league;
  const rows = bestFirst(current.map(({ standing, rating }) => ({ standing, rating })), seats);
  const [first, second] = rows.map(({ standing }) => standing.bot);
  const isBetter = (rows[0]?.rating?.low ?? -Infinity) > (rows[1]?.rating?.high ?? Infinity);
  return {
    plan: {
      ...{ ...conditions, seats, seed, games: played, gauntlet: false, sprt: false, refused },
      entrants: versions.map(({ name, version, contents }) => ({ name, version, id: contents })),
      copies: [...Map.groupBy(current, ({ contents }) => contents).values()]
        .filter((alike) => alike.length > 1).map((alike) => alike.map(({ name }) => name)),
    },
    ...{ played, planned: played, unplayed: [], rows, compared: [first, second], lead: null },
    headToHead: league.headToHead(first, second) ?? { wins: 0, draws: 0, losses: 0 },
    verdict: isBetter ? "better" : "unknown",
  };
}

/** Makes the site's data. `kept` are games between entries of `table`, recorded under `folder`. */
export function leagueSummary(
  league: League,
  table: RatingTable,
  kept: readonly KeptGame[],
  { folder, verdict, updatedAt }: { folder: string; verdict: string[]; updatedAt: string },
): ContestSummary {
  const places = new Map(
    table.rows.map(({ standing }, place) => [league.versions[standing.bot].name, place]),
  );
  const games = kept.map(({ seed, bots, result, replay }): GameSummary => {
    const seated = bots.map((bot) => league.versions[bot]);
    return {
      ...{ seed, result, replay: join(folder, replay) },
      seats: seated.map(({ name }) => places.get(name)!),
      ids: seated.map(({ contents }) => contents),
      versions: seated.map(({ version }) => version),
    };
  });
  const byVersion = games.map((game, index) => ({ ...game, seats: kept[index].bots }));
  const worst = worstGames(byVersion, league.versions.length);
  const byName = Map.groupBy(league.versions, ({ name }) => name);
  return {
    ...summariseTable(table, {
      verdict,
      games,
      endsOf: (bot) => league.versions[bot].ends,
      worstGamesOf: (bot) => worst[bot],
      headToHead: (bot, other) => league.headToHead(bot, other),
    }),
    league: {
      updatedAt,
      versions: [...places.keys()].map((name) =>
        byName.get(name)!.map(({ version, date, rating, standing: { games } }) => {
          return { version, date, rating, games };
        })
      ),
    },
  };
}
