/** The front page of a contest's site. */

import { changedSettings } from "../../games/settings.ts";
import { emblemPicture, icon } from "../icons.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { formatPage } from "../page.ts";
import { amount, amountOf } from "../wording.ts";
import { type Contest, gameFile, PAGES, STYLE_FILE } from "./contest.ts";
import { crossTable } from "./cross_table.ts";
import { intervalText, placeBadge, ratingName, ratingText, section } from "./parts.ts";
import { standings } from "./standings.ts";

const LEADERS = 3;

export function formatIndexPage(contest: Contest): string {
  const { game, entrants, games, seats, seed, settings, verdict } = contest;
  const facts = [
    amountOf(entrants.length, "bot"),
    amountOf(games.length, "game") + (seats === 1 ? " alone" : seats > 2 ? ` of ${seats}` : ""),
    `seed ${seed}`,
    ...changedSettings(game, settings),
  ];
  const body = markup`<body class="site">
    <header>
      <span class="emblem">${emblemPicture(game.ui.emblem)}</span>
      <div>
        <h1><span class="game">${game.ui.title}</span> contest</h1>
        <p class="note">${facts.join(" · ")}</p>
      </div>
    </header>
    ${partialNotice(contest)}
    <div class="leaders">${entrants.slice(0, LEADERS).map((_, at) => leader(contest, at))}</div>
    ${
    section("Standings", "A dot is a rating, and its line the 95% interval.", [
      standings(contest),
      markup`<div class="verdict">${verdict.map((line) => markup`<p>${line}</p>`)}</div>`,
    ])
  }
    ${entrants.length > 1 && section("Cross-table", crossTableNote(seats), crossTable(contest))}
    ${refusals(contest)}`;
  const style = { href: `${PAGES}/${STYLE_FILE}` };
  return formatPage({ game, title: `${game.ui.title} contest`, body, style });
}

function partialNotice({ games, planned }: Contest): Content {
  return games.length < planned &&
    markup`<p class="card notice"><b>This table is partial.</b>
      It has ${amount(games.length)} of the contest's ${amountOf(planned, "game")}.</p>`;
}

function leader(contest: Contest, entrant: number): Markup {
  const { name, rating } = contest.entrants[entrant];
  const best = bestGame(contest, entrant);
  const watch = best !== undefined &&
    markup`<a class="pill" href="${PAGES}/${gameFile(best)}">${icon("play")}Watch</a>`;
  return markup`<div class="card leader">
    ${placeBadge(entrant)}
    <a class="name" href="${PAGES}/${contest.botFiles[entrant]}">${name}</a>
    <p><b>${ratingText(contest, rating?.value)}</b> ${ratingName(contest)}
      <small>${intervalText(contest, rating)}</small></p>
    ${watch}
  </div>`;
}

/** Picks an entrant's best recorded game: by place, then no fault, strongest rival and score. */
function bestGame({ games, gamesOf, playable }: Contest, entrant: number): number | undefined {
  const candidates = gamesOf[entrant].filter((index) => playable.has(index)).map((index) => {
    const { seats, result: { ranks, scores, fault } } = games[index];
    const seat = seats.indexOf(entrant);
    const rival = Math.min(...seats.filter((other) => other !== entrant), Number.MAX_VALUE);
    return { index, place: ranks[seat], faults: Number(!!fault), rival, score: scores[seat] };
  });
  return candidates.sort((a, b) =>
    a.place - b.place || a.faults - b.faults || a.rival - b.rival || b.score - a.score
  )[0]?.index;
}

function crossTableNote(seats: number): string {
  const win = seats === 1
    ? " A win is the better result on the same seed."
    : seats > 2
    ? " A win is the higher place in a game."
    : "";
  return `The percentage that a row won against a column, with a draw as half.${win}`;
}

function refusals({ refused }: Contest): Content {
  const rows = refused.map(({ name, reason }) =>
    markup`<li><b>${name}</b><code>${reason}</code></li>`
  );
  return refused.length > 0 &&
    section("Refused", "These entries could not play.", markup`<ul class="card list">${rows}</ul>`);
}
