/** The front page of a contest's site. */

import { changedSettings } from "../../games/settings.ts";
import { emblemPicture, icon } from "../icons.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { amount, amountOf, momentText } from "../wording.ts";
import { botFile, INDEX_FILE, PAGES } from "./addresses.ts";
import type { Contest } from "./contest.ts";
import { crossTable } from "./cross_table.ts";
import { contestNoun, intervalText, placeBadge, ratingName, ratingText, section } from "./parts.ts";
import { type SitePage, sitePage } from "./site_page.ts";
import { standings } from "./standings.ts";

const LEADERS = 3;

export function indexPage(contest: Contest): SitePage {
  const { game, entrants, games, planned, seats, seed, settings, verdict, league } = contest;
  const played = league === undefined ? games.length : planned;
  const facts = [
    amountOf(entrants.length, "bot"),
    amountOf(played, "game") + (seats === 1 ? " alone" : seats > 2 ? ` of ${seats}` : ""),
    league === undefined ? `seed ${seed}` : `updated ${momentText(league.updatedAt)}`,
    ...changedSettings(game, settings),
  ];
  const content = markup`
    <header>
      <span class="emblem">${emblemPicture(game.ui.emblem)}</span>
      <div>
        <h1><span class="game">${game.ui.title}</span> ${contestNoun(contest)}</h1>
        <p class="note">${facts.join(" · ")}</p>
      </div>
    </header>
    ${league === undefined && partialNotice(contest)}
    ${leaders(contest)}
    ${
    section("Standings", "A dot is a rating, and its line the 95% interval.", [
      standings(contest),
      markup`<div class="verdict">${verdict.map((line) => markup`<p>${line}</p>`)}</div>`,
    ])
  }
    ${entrants.length > 1 && section("Cross-table", crossTableNote(seats), crossTable(contest))}
    ${refusals(contest)}`;
  return sitePage(contest, INDEX_FILE, `${game.ui.title} ${contestNoun(contest)}`, content);
}

function partialNotice({ games, planned }: Contest): Content {
  return games.length < planned &&
    markup`<p class="card notice"><b>This table is partial.</b>
      It has ${amount(games.length)} of the contest's ${amountOf(planned, "game")}.</p>`;
}

/** The cards of the first few entrants. Equals all get a card, or none of them does. */
function leaders(contest: Contest): Content {
  const { entrants } = contest;
  const cards = entrants.slice(0, LEADERS).flatMap(({ place }, index) =>
    place === null || place === entrants[LEADERS]?.place ? [] : leader(contest, index)
  );
  return cards.length > 0 && markup`<div class="leaders">${cards}</div>`;
}

function leader(contest: Contest, index: number): Markup {
  const entrant = contest.entrants[index];
  const { name, shortName, slug, rating } = entrant;
  const best = bestGame(contest, index);
  const watch = best !== undefined &&
    markup`<a class="pill" href="${PAGES}/${contest.gameFiles.get(best)!}">${
      icon("play")
    }Watch</a>`;
  return markup`<div class="card leader">
    ${placeBadge(entrant)}
    <a class="name" href="${PAGES}/${botFile(slug)}" title="${name}">${shortName}</a>
    <p><b>${ratingText(contest, rating?.value)}</b> ${ratingName(contest)}
      <small>${intervalText(contest, rating)}</small></p>
    ${watch}
  </div>`;
}

/** Picks an entrant's best recorded game: by place, then no fault, strongest rival and score. */
function bestGame({ games, entrants, gameFiles }: Contest, entrant: number): number | undefined {
  const recorded = entrants[entrant].gameIndices.filter((index) => gameFiles.has(index));
  const candidates = recorded.map((index) => {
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

function refusals({ refused, entrants, league }: Contest): Content {
  const rows = refused.map(({ name, reason }) => {
    const playing = league?.versions[entrants.findIndex((other) => other.name === name)]?.at(-1);
    const note = playing !== undefined && markup` <small>v${playing.version} plays on</small>`;
    return markup`<li><b>${name}</b>${note}<code>${reason}</code></li>`;
  });
  const note = league
    ? "These entries' newest files do not load."
    : "These entries could not play.";
  return refused.length > 0 && section("Refused", note, markup`<ul class="card list">${rows}</ul>`);
}
