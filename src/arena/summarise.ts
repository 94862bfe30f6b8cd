import { asTyped } from "../engine/file_option.ts";
import { faultsOf } from "../engine/result.ts";
import type { Contest } from "./contest.ts";
import type { ContestSummary, GameSummary } from "./summary.ts";
import type { Table } from "./table.ts";

const WORST_GAMES = 5;

/** `contest` must have kept its games. `hasFile` says whether a replay is still there. */
export function summarise(
  contest: Contest,
  { plan, planned, rows }: Table,
  verdict: string[],
  hasFile: (path: string) => boolean,
): ContestSummary {
  const bots = rows.map(({ standing }) => standing.bot);
  const games = contest.games!.map(({ seed, bots: seats, result, replay }): GameSummary => ({
    seed,
    seats: seats.map((bot) => bots.indexOf(bot)),
    result,
    replay: replay !== undefined && hasFile(replay) ? replay : null,
  }));
  const worst = worstGames(games, bots.length);
  return {
    game: plan.game,
    settings: asTyped(plan.settings),
    seed: plan.seed,
    seats: plan.seats,
    planned,
    entrants: rows.map(({ standing, rating }, place) => {
      const { bot, games, faults, wins, draws, losses, score, steps, thinkingTime } = standing;
      return {
        name: plan.entrants[bot].name,
        ...{ rating, games, faults, wins, draws, losses, thinkingTime },
        meanScore: score.mean,
        meanSteps: steps.mean,
        worstGames: worst[place],
      };
    }),
    crossTable: bots.map((bot) => bots.map((other) => contest.tally.headToHead(bot, other))),
    verdict,
    refused: plan.refused,
    games,
  };
}

/** By entrant. A game that it has won without a fault is never among them. */
function worstGames(games: readonly GameSummary[], entrantCount: number): number[][] {
  const worst = Array.from({ length: entrantCount }, (): { game: number; keys: number[] }[] => []);
  games.forEach(({ seats, result, replay }, game) => {
    seats.forEach((entrant, seat) => {
      const hasFaulted = faultsOf(result).some((fault) => fault.seat === seat);
      if (result.winner === seat && !hasFaulted) return;
      // Alone, it is worse to take long over a score. Against others, it is worse to lose early.
      const steps = seats.length === 1 ? result.steps : -result.steps;
      const keys = [
        +(replay !== null),
        +hasFaulted,
        result.ranks[seat],
        -result.scores[seat],
        steps,
      ];
      worst[entrant].push({ game, keys });
    });
  });
  return worst.map((list) =>
    list.sort((a, b) => b.keys.map((key, at) => key - a.keys[at]).find(Boolean) ?? 0)
      .slice(0, WORST_GAMES).map(({ game }) => game)
  );
}
