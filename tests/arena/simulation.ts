/** Contests between imaginary bots, counted by the arena's own code. */

import { Contest } from "../../src/arena/contest.ts";
import { scoreOf } from "../../src/arena/elo.ts";
import { tableOf } from "../../src/arena/table.ts";
import { outcomeByMerit } from "../../src/engine/outcome.ts";
import { noThinkingTime } from "../../src/engine/thinking_time.ts";
import { gameById } from "../../src/games/all.ts";

export function planOf(botCount, changes = {}) {
  return {
    game: "snake",
    settings: gameById("snake").options.initial,
    moveMs: 1000,
    bankMs: 0,
    seed: 0,
    games: 20,
    seats: 2,
    gauntlet: false,
    sprt: false,
    entrants: Array.from({ length: botCount }, (_, bot) => {
      return { name: `bot${bot}`, id: `${bot}`.padStart(16, "0") };
    }),
    refused: [],
    copies: [],
    ...changes,
  };
}

/** `fixture` as a game that the seats with the highest `merits` have won. */
export function playedWith(fixture, merits) {
  const result = { steps: 10, scores: merits, ...outcomeByMerit(merits, "limit") };
  return { ...fixture, result, thinkingTimes: merits.map(noThinkingTime) };
}

/** The table of duels between bots of these `elos`, in which a share of `draws` is drawn. */
export function simulate(random, elos, changes = {}, draws = 1 / 3) {
  const contest = new Contest(planOf(elos.length, changes), [], { keepsGames: false });
  const { gameCount, gameAt } = contest.schedule;
  for (let index = 0; index < gameCount; index++) {
    const fixture = gameAt(index);
    const [first, second] = fixture.bots.map((bot) => elos[bot]);
    const luck = random.fraction();
    const merits = luck < draws
      ? [0, 0]
      : luck < draws / 2 + scoreOf(first - second)
      ? [1, 0]
      : [0, 1];
    if (contest.count(playedWith(fixture, merits)) === "stop") break;
  }
  return tableOf(contest.tally, gameCount);
}

/** The share of `runs` tables that name a better bot. */
export function shareOfLeads(runs, simulateOne) {
  const verdicts = Array.from({ length: runs }, () => simulateOne().verdict);
  return verdicts.filter((verdict) => verdict === "better" || verdict === "worse").length / runs;
}
