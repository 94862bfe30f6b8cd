import { asTyped } from "../engine/file_option.ts";
import type { Contest } from "./contest.ts";
import { countEnds } from "./own_end.ts";
import type { ContestSummary, EntrantSummary, GameSummary, HeadToHead } from "./summary.ts";
import type { RatingTable } from "./table.ts";
import { worstGames } from "./worst_games.ts";

/** What a site shows beyond the table. A bot is an index into the plan's entrants. */
interface SiteDetails {
  verdict: string[];
  games: GameSummary[];
  endsOf(bot: number): EntrantSummary["ends"];
  worstGamesOf(bot: number): number[];
  headToHead(bot: number, other: number): HeadToHead | null;
}

/** Turns a contest into the data for its site. `contest` must have kept its games. */
export function summarise(contest: Contest, table: RatingTable, verdict: string[]): ContestSummary {
  const { plan, rows } = table;
  const bots = rows.map(({ standing }) => standing.bot);
  const games = contest.games!.map(({ seed, bots: seats, result, replay }): GameSummary => ({
    seed,
    seats: seats.map((bot) => bots.indexOf(bot)),
    ids: seats.map((bot) => plan.entrants[bot].id),
    result,
    replay: replay ?? null,
  }));
  const worst = worstGames(games, bots.length);
  const ends = countEnds(games, bots.length);
  return summariseTable(table, {
    verdict,
    games,
    endsOf: (bot) => ends[bots.indexOf(bot)],
    worstGamesOf: (bot) => worst[bots.indexOf(bot)],
    headToHead: (bot, other) => contest.tally.headToHead(bot, other),
  });
}

/** Makes the data for the site of a contest or a league. */
export function summariseTable(
  { plan, planned, rows }: RatingTable,
  { verdict, games, endsOf, worstGamesOf, headToHead }: SiteDetails,
): ContestSummary {
  const { game, settings, seed, seats, refused } = plan;
  const bots = rows.map(({ standing }) => standing.bot);
  const entrants = rows.map(({ standing, rating }): EntrantSummary => {
    const { bot, games, faults, wins, draws, losses, score, steps, thinkingTime } = standing;
    const { name, id } = plan.entrants[bot];
    return {
      ...{ name, id, rating, games, faults, wins, draws, losses, thinkingTime },
      meanScore: score.mean,
      meanSteps: steps.mean,
      ends: endsOf(bot),
      worstGames: worstGamesOf(bot),
    };
  });
  return {
    ...{ game, seed, seats, planned, entrants, verdict, refused, games },
    settings: asTyped(settings),
    crossTable: bots.map((bot) => bots.map((other) => headToHead(bot, other))),
  };
}
