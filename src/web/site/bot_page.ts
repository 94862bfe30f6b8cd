/** One entrant's page: its figures, what went wrong, and all its games. */

import { ordinal } from "../../core/wording.ts";
import { icon } from "../icons.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { formatPage } from "../page.ts";
import { amount, amountOf } from "../wording.ts";
import { type Contest, STYLE_FILE } from "./contest.ts";
import { faultRows, gameRows, gameTiles, type OwnGame, ownGame } from "./game_lists.ts";
import {
  duration,
  intervalText,
  percent,
  placeBadge,
  ratingName,
  ratingText,
  recordBar,
  recordText,
  section,
  shareWon,
  timeAMove,
} from "./parts.ts";

const MOST_FAULTS = 10;

export function formatBotPage(contest: Contest, entrant: number): string {
  const { game, entrants, gamesOf } = contest;
  const { name, worstGames } = entrants[entrant];
  const own = (index: number): OwnGame => ownGame(contest, entrant, index);
  const games = gamesOf[entrant].map(own);
  const worst = gameRows(worstGames.map(own));
  const body = markup`<body class="site">
    <nav><a class="pill" href="../index.html">${icon("back")}Standings</a></nav>
    <header>
      ${placeBadge(entrant)}
      <div>
        <h1>${name}</h1>
        <p class="note">${ordinal(entrant)} of ${entrants.length} in the
          <b class="game">${game.ui.title}</b> contest</p>
      </div>
    </header>
    ${figures(contest, entrant)}
    <div class="columns">
      ${worstGames.length > 0 && section("Worst games", "The worst comes first.", worst)}
      ${faults(games)}
    </div>
    ${allGames(contest, entrant, games)}`;
  const title = `${name} · ${game.ui.title} contest`;
  return formatPage({ game, title, body, style: { href: STYLE_FILE } });
}

function figures(contest: Contest, index: number): Markup {
  const entrant = contest.entrants[index];
  const { rating, games, faults, meanScore, meanSteps, thinkingTime } = entrant;
  const { slowestMs, missed } = thinkingTime;
  const figure = (name: string, value: string, note: Content): Markup =>
    markup`<div class="card"><dt>${name}</dt><dd><b>${value}</b><small>${note}</small></dd></div>`;
  const results = contest.seats === 1 ? figure("Mean steps", amount(meanSteps), "a game") : [
    figure("Points won", percent(shareWon(entrant)), [recordText(entrant), recordBar(entrant)]),
    figure("Mean score", amount(meanScore), `in ${amountOf(meanSteps, "step")}`),
  ];
  const misses = missed > 0 && `, ${amount(missed)} missed`;
  return markup`<dl class="figures">
    ${
    figure(ratingName(contest), ratingText(contest, rating?.value), intervalText(contest, rating))
  }
    ${results}
    ${figure("A move", timeAMove(thinkingTime), [`slowest ${duration(slowestMs)}`, misses])}
    ${figure("Faults", amount(faults), `in ${amountOf(games, "game")}`)}
  </dl>`;
}

function faults(games: readonly OwnGame[]): Content {
  const faulted = games.filter(({ fault }) => fault !== undefined);
  const byKind = Map.groupBy(faulted, ({ fault }) => fault!.kind);
  const counts = [...byKind].map(([kind, { length }]) => `${kind}: ${amount(length)}`).join(" · ");
  // Only one game is shown for each message, so that a common fault does not hide a rare one.
  const byMessage = Map.groupBy(faulted, ({ fault }) => fault!.message);
  const examples = [...byMessage.values()]
    .map((alike) => alike.find(({ link }) => link !== null) ?? alike[0]);
  const shown = examples.slice(0, MOST_FAULTS);
  const note = shown.length < faulted.length ? `${counts}. These are examples.` : counts;
  return faulted.length > 0 && section("Faults", note, faultRows(shown));
}

function allGames(contest: Contest, entrant: number, games: readonly OwnGame[]): Markup {
  const { entrants, botFiles, crossTable, seats } = contest;
  const byRival = Map.groupBy(
    games,
    ({ index }) => contest.games[index].seats.find((other) => other !== entrant),
  );
  const rivals = crossTable[entrant].map((record, rival) =>
    record !== null && markup`<div class="rival" id="against-${rival + 1}">
      <a class="name" href="${botFiles[rival]}"><small>${rival + 1}</small> ${
      entrants[rival].name
    }</a>
      <span class="record">${recordText(record)}${recordBar(record)}</span>
      ${seats === 2 && gameTiles(byRival.get(rival) ?? [])}
    </div>`
  );
  const note = games.some(({ link }) => link !== null)
    ? "Pick a game to watch it. A corner marks a fault."
    : "None was recorded. A corner marks a fault.";
  const list = markup`<div class="card rivals${seats !== 2 && " brief"}">${rivals}</div>`;
  if (seats === 2) return section("Games", note, list);
  return markup`${
    section("Games", note, markup`<div class="card padded">${gameTiles(games)}</div>`)
  }
    ${rivals.some(Boolean) && section("Rivals", "Won–drawn–lost against each.", list)}`;
}
