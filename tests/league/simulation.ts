/** Leagues of imaginary bots, matched and rated by the league's own code. */

import { scoreOf } from "../../src/arena/elo.ts";
import { League } from "../../src/league/league.ts";
import { nextRound, unsettled } from "../../src/league/matchmaking.ts";
import { rateVersions } from "../../src/league/rate.ts";
import { planOf, playedWith } from "../arena/simulation.ts";

export function leagueOf(botCount, seed = 0, seats = 2) {
  const saved = { conditions: planOf(0), seats, seed, played: 0, versions: [], meetings: [] };
  const league = new League(saved);
  for (let bot = 0; bot < botCount; bot++) enter(league, `bot${bot}`);
  return league;
}

export function enter(league, name) {
  return league.enter({ name, contents: "0".repeat(16), date: "2027-01-01T00:00:00Z", path: null });
}

/**
 * Plays until `league` has `games` games, or without that number until it rests. `elos` are by
 * version. Of the games between equals, a share of `draws` is drawn.
 */
export function playOn(league, random, elos, games = Infinity, draws = 0) {
  const meritsOf = (bots) => {
    if (draws === 0) {
      return bots.map((bot) => elos[bot] / 400 - Math.log10(-Math.log(random.fraction())));
    }
    const score = scoreOf(elos[bots[0]] - elos[bots[1]]);
    const [luck, half] = [random.fraction(), 2 * draws * score * (1 - score)];
    return [luck < score + half ? 1 : 0, luck < score - half ? 0 : 1];
  };
  while (league.played < games) {
    const { current } = league;
    const needy = games === Infinity ? unsettled(league, current) : current;
    const groups = nextRound(league, current, needy, games - league.played);
    if (groups.length === 0) break;
    for (const { bots: group, seeds } of groups) {
      for (const seed of seeds) {
        league.count(group.map((_, shift) => {
          const bots = [...group.slice(shift), ...group.slice(0, shift)];
          return playedWith({ seed, bots, group: 0 }, meritsOf(bots));
        }));
      }
    }
    rateVersions(league);
  }
  return league;
}

/** `count` ratings, spread evenly over `range` Elo about 0, in a random order. */
export function spread(random, count, range) {
  return random.shuffle(Array.from({ length: count }, (_, at) => range * (at / (count - 1) - 0.5)));
}

/** How many pairs of bots `values` put in another order than `elos` do. */
export function inversions(values, elos) {
  return elos.flatMap((elo, bot) =>
    elos.filter((other, at) => other < elo && values[at] >= values[bot])
  ).length;
}

/** The share of the league's intervals that hold the truth. */
export function coverage({ versions }, elos) {
  return versions.filter(({ rating }, bot) => rating.low <= elos[bot] && elos[bot] <= rating.high)
    .length / elos.length;
}
