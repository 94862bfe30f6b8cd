/** Chooses the games that teach most: those of the least tried versions, against their equals. */

import { scoreOf, sum } from "../arena/elo.ts";
import type { Group } from "../arena/groups.ts";
import { Random } from "../core/random.ts";
import type { League, Member } from "./league.ts";

/** A version needs no more games once its interval is this narrow, or it has played this many. */
const SETTLED = { intervalElo: 30, games: 3000 };
/** After this many games, a version whose interval overlaps no other is settled too. */
const LEAST_GAMES = 100;
/** A round adds no more than this share to a version's games, so that its rivals follow its rating. */
const GROWTH = 0.25;
/** A group plays several seeds, since starting its bots can take longer than a game. */
const SEEDS = { most: 16, forEachPlayed: 0.05 };
/** The higher this power, the more strongly even games are preferred. */
const PICKINESS = 4;

/** Returns those of `versions` whose place more games could still change. */
export function unsettled(league: League, versions: readonly Member[]): Member[] {
  return versions.filter(({ rating, standing: { games } }) => {
    if (rating === null || games < LEAST_GAMES) return true;
    if (games >= SETTLED.games) return false;
    if (rating.high - rating.low <= (league.seats > 1 ? SETTLED.intervalElo : 0)) return false;
    return versions.some(({ rating: other }) =>
      other !== null && other !== rating && other.low <= rating.high && rating.low <= other.high
    );
  });
}

/** Plans up to `gameCount` games for the `needy` against any of `available`, in whole rotations. */
export function nextRound(
  league: League,
  available: readonly Member[],
  needy: readonly Member[],
  gameCount: number,
): Group[] {
  const { seats } = league;
  if (available.length < seats) return [];
  const random = Random.fromSeed(league.seed + league.played);
  const planned = new Map(available.map((version) => [version, version.standing.games]));
  const elos = new Map(available.map((version) => [version, likelyElo(league, version)]));
  const groups: Group[] = [];
  for (let left = Math.ceil(gameCount / seats); left > 0;) {
    const first = needy
      .filter((version) => planned.get(version)! <= (1 + GROWTH) * version.standing.games + seats)
      .sort((a, b) => planned.get(a)! - planned.get(b)!)[0];
    if (first === undefined) break;
    const group = [first];
    while (group.length < seats) {
      const others = available.filter((version) => !group.includes(version));
      group.push(pickByWeight(random, others, (other) => {
        const score = scoreOf(elos.get(first)! - elos.get(other)!);
        return (score * (1 - score)) ** PICKINESS / (planned.get(other)! + seats);
      }));
    }
    const rotations = Math.min(...group.map(({ standing }) => standing.games)) / seats;
    const length = Math.min(left, SEEDS.most, 1 + Math.floor(rotations * SEEDS.forEachPlayed));
    // Seeds are drawn at random, since the site shows past ones and a bot must not guess the next.
    const seeds = Array.from({ length }, () => random.below(2 ** 32));
    for (const version of group) planned.set(version, planned.get(version)! + length * seats);
    groups.push({ bots: group.map(({ standing }) => standing.bot), seeds });
    left -= length;
  }
  return groups;
}

/** A version that has not played is taken to be as good as the one before it. */
function likelyElo(league: League, { name, rating }: Member): number {
  rating ??= league.versions.findLast((old) => old.name === name && old.rating)?.rating ?? null;
  return rating?.value ?? 0;
}

function pickByWeight<T>(random: Random, items: readonly T[], weightOf: (item: T) => number): T {
  const weights = items.map(weightOf);
  let rest = random.fraction() * sum(weights);
  return items.find((_, index) => (rest -= weights[index]) < 0) ?? random.pick(items);
}
