/** Recordings and contests for the tests of the pages. */

import { join } from "node:path";
import { countEnds } from "../../src/arena/own_end.ts";
import type { ContestSummary } from "../../src/arena/summary.ts";
import { worstGames } from "../../src/arena/worst_games.ts";
import { startMatch } from "../../src/engine/start_match.ts";
import { formatReplay } from "../../src/formats/replay.ts";
import type { Game } from "../../src/games/game.ts";
import { randomPlayer } from "../support/players.ts";
import { SOME_DAY } from "../support/samples.ts";

export const HOSTILE = `</script><img src=x onerror="hacked=1">&amp;'<!--`;

/** A game of random play, unless `players` names others, by seat. */
export function recordingOf(game: Game, names: string[], seed = 1, players = []) {
  const seats = names.map((name) => ({ kind: "bot", name, bot: "/home/ann/secret.ts" } as const));
  const sources = seats.map((_, seat) => players[seat] ?? randomPlayer(game, seed + seat));
  const settings = game.options.initial;
  const { match, recording } = startMatch({ game, settings, seats }, seed, sources);
  while (match.advance());
  return recording();
}

/**
 * Plays and records `lineUps`, each a list of entrants by seat. The ratings are made up: the first
 * entrant's is 100, and each next one is 100 lower.
 */
export function contestOf(folder, game: Game, names: string[], lineUps: number[][], players = []) {
  const idOf = (entrant) => `id of ${names[entrant]}`;
  const games = lineUps.map((seats, seed) => {
    const seated = seats.map((entrant) => players[entrant]);
    const recording = recordingOf(game, seats.map(() => "own name"), seed, seated);
    const replay = folder.write(join("replays", `${seed}.json`), formatReplay(recording, SOME_DAY));
    return { seed, seats, ids: seats.map(idOf), result: recording.result, replay };
  });
  const between = (a, b) => {
    const leads = games.filter(({ seats }) => a !== b && seats.includes(a) && seats.includes(b))
      .map(({ seats, result: { ranks } }) => ranks[seats.indexOf(b)] - ranks[seats.indexOf(a)]);
    const count = (sign) => leads.filter((lead) => Math.sign(lead) === sign).length;
    return leads.length === 0 ? null : { wins: count(1), draws: count(0), losses: count(-1) };
  };
  const crossTable = names.map((_, a) => names.map((_, b) => between(a, b)));
  const entrants = names.map((name, at) => {
    const own = [...games.keys()].filter((index) => games[index].seats.includes(at));
    const total = (key) => crossTable[at].reduce((sum, record) => sum + (record?.[key] ?? 0), 0);
    const faulted = own.filter((index) =>
      games[index].seats[games[index].result.fault?.seat] === at
    );
    return {
      name,
      id: idOf(at),
      ends: countEnds(games, names.length)[at],
      rating: { value: 100 - 100 * at, low: 40 - 100 * at, high: 160 - 100 * at },
      games: own.length,
      wins: total("wins"),
      draws: total("draws"),
      losses: total("losses"),
      faults: faulted.length,
      meanScore: 1,
      meanSteps: 10,
      thinkingTime: { moves: 10, totalMs: 25, slowestMs: 1200, missed: 0 },
      worstGames: worstGames(games, names.length)[at],
    };
  });
  return {
    game: game.id,
    settings: game.options.initial,
    seed: 0,
    seats: lineUps[0].length,
    planned: games.length,
    entrants,
    crossTable,
    verdict: [`${names[0]} is the best.`],
    refused: [],
    games,
  } satisfies ContestSummary;
}

/** `summary` as a league in which each entrant has had `count` versions, a day apart. */
export function leagueOf(summary: ContestSummary, count: number) {
  const versions = summary.entrants.map(({ rating }) =>
    Array.from({ length: count }, (_, at) => {
      const value = rating.value - 30 * (count - 1 - at);
      const date = new Date(2026, 9, 1 + at, 12).toISOString();
      return {
        version: at + 1,
        date,
        rating: { value, low: value - 60, high: value + 60 },
        games: 9,
      };
    })
  );
  const games = summary.games.map((game) => ({ ...game, versions: game.seats.map(() => 1) }));
  return { ...summary, games, league: { updatedAt: versions[0].at(-1).date, versions } };
}
