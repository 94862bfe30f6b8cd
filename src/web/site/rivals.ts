/** The part of a bot's page that lists its games, by rival. The cross-table links to it. */

import type { HeadToHead } from "../../arena/summary.ts";
import { type Content, markup } from "../markup.ts";
import { amount } from "../wording.ts";
import { botFile } from "./addresses.ts";
import type { Contest } from "./contest.ts";
import { gameTiles } from "./game_lists.ts";
import type { OwnGame } from "./own_game.ts";
import { recordBar, recordText, section } from "./parts.ts";

/** The most tiles in a list whose games cannot be watched, or are all in another list too. */
const MOST_TILES = 24;

export function gamesSections(contest: Contest, entrant: number, games: OwnGame[]): Content {
  const { entrants, crossTable, seats } = contest;
  const recorded = games.filter(({ link }) => link !== null);
  const canWatch = recorded.length > 0;
  const listed = canWatch ? recorded : games;
  const shared = seats === 1 ? onSharedSeeds(contest, listed) : byRival(contest, listed);
  const rivals = crossTable[entrant].map((record, rival) => {
    if (record === null) return false;
    const { name, shortName, slug, place } = entrants[rival];
    const tiles = shared(rival).slice(canWatch && seats > 1 ? 0 : -MOST_TILES);
    return markup`<div class="rival" id="against-${slug}">
      <a class="name" href="${botFile(slug)}" title="${name}"><small>${
      place ?? "–"
    }</small> ${shortName}</a>
      <span class="record">${recordText(record)}${recordBar(record)}</span>
      ${gameTiles(tiles, gameCount(record))}
    </div>`;
  });
  const note = canWatch
    ? "Pick a game to watch it. A corner marks a fault. A pale tile counts the games not kept."
    : "The tiles are pale because no recording was kept. A corner marks a fault.";
  const list = rivals.some(Boolean) && markup`<div class="card rivals">${rivals}</div>`;
  if (seats > 1) return list && section("Games", note, list);
  const all = gameTiles(listed.slice(canWatch ? 0 : -MOST_TILES), entrants[entrant].games);
  const rivalsNote = "Its score and the rival's on each seed. A pale tile counts the other seeds.";
  return [
    games.length > 0 && section("Games", note, markup`<div class="card padded">${all}</div>`),
    list && section("Rivals", rivalsNote, list),
  ];
}

function gameCount({ wins, draws, losses }: HeadToHead): number {
  return wins + draws + losses;
}

/** Returns a function that gives those of `games` in which a rival had a seat. */
function byRival(contest: Contest, games: readonly OwnGame[]): (rival: number) => OwnGame[] {
  const lists = contest.entrants.map((): OwnGame[] => []);
  for (const game of games) {
    for (const rival of contest.games[game.index].seats) lists[rival].push(game);
  }
  return (rival) => lists[rival];
}

/** As `byRival`, for games played alone. Each is won or lost against the rival's on its seed. */
function onSharedSeeds(contest: Contest, games: readonly OwnGame[]): (rival: number) => OwnGame[] {
  const bySeed = new Map(games.map((game) => [game.seed, game]));
  return (rival) =>
    contest.entrants[rival].gameIndices.flatMap((index): OwnGame | [] => {
      const { seed, result: theirs } = contest.games[index];
      const game = bySeed.get(seed);
      if (game === undefined) return [];
      const ours = contest.games[game.index].result;
      const lead = ours.scores[0] - theirs.scores[0] || theirs.steps - ours.steps;
      const kind = lead > 0 ? "win" : lead < 0 ? "loss" : "draw";
      return { ...game, kind, figure: `${game.figure}:${amount(theirs.scores[0])}` };
    });
}
