import { faultsOf, type MatchResult } from "../engine/result.ts";
import { addThinkingTime, noThinkingTime, type ThinkingTime } from "../engine/thinking_time.ts";
import { eloLead, type Estimate, type PairCounts, sum } from "./elo.ts";
import { type Pairing, rateAll } from "./ratings.ts";
import { Sample } from "./sample.ts";
import type { Verdict } from "./sprt.ts";

/** One game to be played: its seed, and by seat the index of the bot. */
export interface Fixture {
  seed: number;
  bots: readonly number[];
  /** Processes are not kept from one group to the next, so that none sees a seed twice. */
  group: number;
}

export interface Played extends Fixture {
  result: MatchResult;
  thinkingTimes: readonly ThinkingTime[];
}

/** One bot's line of the table. */
export class Standing {
  games = 0;
  faults = 0;
  wins = 0;
  draws = 0;
  losses = 0;
  readonly score = new Sample();
  readonly steps = new Sample();
  /** 0 is first. */
  readonly rank = new Sample();
  readonly thinkingTime = noThinkingTime();

  constructor(readonly bot: number) {}

  add({ result, thinkingTimes }: Played, seat: number): void {
    this.games++;
    if (faultsOf(result).some((fault) => fault.seat === seat)) this.faults++;
    this[result.winner === seat ? "wins" : result.ranks[seat] === 0 ? "draws" : "losses"]++;
    this.score.add(result.scores[seat]);
    this.steps.add(result.steps);
    this.rank.add(result.ranks[seat]);
    addThinkingTime(this.thinkingTime, thinkingTimes[seat]);
  }
}

/** How the first of two bots compares with the second. */
export interface Comparison {
  verdict: Verdict;
  measure: "Elo" | "score" | "steps";
  lead: Estimate;
}

/** A schedule, and the counts of what has been played of it. Results must come in order. */
export interface Tournament {
  readonly gameCount: number;
  readonly standings: readonly Standing[];
  fixtureAt(index: number): Fixture;
  /** Returns whether this game completes a sample: a pair of games, or a seed for every bot. */
  add(played: Played): boolean;
  /** Best first: Elo, or the mean score of games played alone. */
  table(): { standing: Standing; rating: Estimate }[];
  counts(first: number, second: number): PairCounts;
  /** Null until the two have a sample in common. */
  compare(first: number, second: number): Comparison | null;
}

/** With fewer samples the normal interval is too sure of itself to give a verdict. */
export const FEWEST_SAMPLES = 10;
const UNRATED: Estimate = { value: 0, low: 0, high: 0 };

function verdictOn({ low, high }: Estimate, samples: number): Verdict {
  return samples < FEWEST_SAMPLES ? "unknown" : low > 0 ? "better" : high < 0 ? "worse" : "unknown";
}

function scaled({ value, low, high }: Estimate, factor: number): Estimate {
  const ends = [low * factor, high * factor];
  return { value: value * factor, low: Math.min(...ends), high: Math.max(...ends) };
}

function standingsFor(botCount: number): Standing[] {
  return Array.from({ length: botCount }, (_, bot) => new Standing(bot));
}

/** Every two bots play `games` games: each seed twice, with the seats swapped. */
export function roundRobin(botCount: number, games: number, firstSeed: number): Tournament {
  const standings = standingsFor(botCount);
  const pairings = standings.flatMap(({ bot: first }) =>
    standings.slice(first + 1).map(({ bot: second }): Pairing & { counts: number[] } => {
      return { bots: [first, second], bins: [], counts: [0, 0, 0, 0, 0] };
    })
  );
  let openingPoints = 0;
  const counts = (first: number, second: number): PairCounts => {
    const { bots, counts } = pairings.find(({ bots }) =>
      bots.includes(first) && bots.includes(second)
    )!;
    return bots[0] === first ? counts : counts.toReversed();
  };
  const ratings = (): Estimate[] => {
    if (pairings[0].bins.length === 0) return standings.map(() => UNRATED);
    if (botCount > 2) return rateAll(botCount, pairings);
    return [0.5, -0.5].map((factor) => scaled(eloLead(pairings[0].counts), factor));
  };
  return {
    gameCount: pairings.length * games,
    standings,
    counts,
    fixtureAt(index: number): Fixture {
      const [group, game] = [Math.floor(index / games), index % games];
      const { bots } = pairings[group];
      return {
        seed: firstSeed + (game >> 1),
        bots: game % 2 === 0 ? bots : bots.toReversed(),
        group,
      };
    },
    add(played: Played): boolean {
      const { bots, group, result: { winner } } = played;
      const pairing = pairings[group];
      bots.forEach((bot, seat) => standings[bot].add(played, seat));
      const halfPoints = winner === null ? 1 : bots[winner] === pairing.bots[0] ? 2 : 0;
      if (bots[0] === pairing.bots[0]) {
        openingPoints = halfPoints;
        return false;
      }
      pairing.bins.push(openingPoints + halfPoints);
      pairing.counts[openingPoints + halfPoints]++;
      return true;
    },
    table: () =>
      ratings().map((rating, bot) => ({ standing: standings[bot], rating }))
        .sort((a, b) => b.rating.value - a.rating.value),
    compare(first: number, second: number): Comparison | null {
      const pairs = sum(counts(first, second));
      if (pairs === 0) return null;
      const lead = eloLead(counts(first, second));
      return { verdict: verdictOn(lead, pairs), measure: "Elo", lead };
    },
  };
}

/** Every bot plays the same `games` seeds alone. They are compared seed by seed. */
export function soloTrial(botCount: number, games: number, firstSeed: number): Tournament {
  const standings = standingsFor(botCount);
  const leads = standings.map(() =>
    standings.map(() => ({ score: new Sample(), steps: new Sample(), counts: [0, 0, 0, 0, 0] }))
  );
  const results: MatchResult[] = [];
  return {
    gameCount: botCount * games,
    standings,
    counts: (first, second) => leads[first][second].counts,
    fixtureAt: (index) => ({
      seed: firstSeed + Math.floor(index / botCount),
      bots: [index % botCount],
      group: 0,
    }),
    add(played: Played): boolean {
      const [bot] = played.bots;
      standings[bot].add(played, 0);
      results[bot] = played.result;
      if (bot < botCount - 1) return false;
      leads.forEach((row, first) =>
        row.forEach((lead, second) => {
          const points = results[first].scores[0] - results[second].scores[0];
          const steps = results[first].steps - results[second].steps;
          lead.score.add(points);
          lead.steps.add(steps);
          lead.counts[2 + 2 * Math.sign(points || -steps)]++;
        })
      );
      return true;
    },
    table: () =>
      standings.map((standing) => ({ standing, rating: standing.score.estimate }))
        .sort((a, b) =>
          b.rating.value - a.rating.value || a.standing.steps.mean - b.standing.steps.mean
        ),
    compare(first: number, second: number): Comparison | null {
      const { score, steps } = leads[first][second];
      if (score.count === 0) return null;
      if (score.varies || score.mean !== 0) {
        return {
          verdict: verdictOn(score.estimate, score.count),
          measure: "score",
          lead: score.estimate,
        };
      }
      const verdict = verdictOn(scaled(steps.estimate, -1), steps.count);
      return { verdict, measure: "steps", lead: steps.estimate };
    },
  };
}
