import { asTyped } from "../engine/file_option.ts";
import type { Plan } from "../formats/results.ts";
import type { Contest } from "./contest.ts";
import { countEnds } from "./own_end.ts";
import type { ContestSummary, EntrantSummary, GameSummary } from "./summary.ts";
import type { RatingTable, Row } from "./table.ts";
import { worstGames } from "./worst_games.ts";

/** Turns a contest into the data for its site. `contest` must have kept its games. */
export function summarise(
  contest: Contest,
  { plan, planned, rows }: RatingTable,
  verdict: string[],
): ContestSummary {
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
  return {
    game: plan.game,
    settings: asTyped(plan.settings),
    seed: plan.seed,
    seats: plan.seats,
    planned,
    entrants: rows.map((row, place) => {
      return { ...entrantSummary(plan, row), ends: ends[place], worstGames: worst[place] };
    }),
    crossTable: bots.map((bot) => bots.map((other) => contest.tally.headToHead(bot, other))),
    verdict,
    refused: plan.refused,
    games,
  };
}

/** What a row of the table says of its entrant. */
export function entrantSummary(
  plan: Plan,
  { standing, rating }: Row,
): Omit<EntrantSummary, "ends" | "worstGames"> {
  const { bot, games, faults, wins, draws, losses, score, steps, thinkingTime } = standing;
  const { name, id } = plan.entrants[bot];
  return {
    ...{ name, id, rating, games, faults, wins, draws, losses, thinkingTime },
    meanScore: score.mean,
    meanSteps: steps.mean,
  };
}
