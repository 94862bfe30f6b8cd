/** One entrant's page: its figures, what went wrong, and all its games. */

import { FAULT_EXAMPLES, faultPattern } from "../../arena/notable_games.ts";
import { ordinal } from "../../core/wording.ts";
import { icon } from "../icons.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { amount, amountOf } from "../wording.ts";
import { botFile, INDEX_FILE } from "./addresses.ts";
import type { Contest, Entrant } from "./contest.ts";
import { faultRows, gameRows } from "./game_lists.ts";
import { type OwnGame, ownGame } from "./own_game.ts";
import {
  contestNoun,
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
  versionTag,
} from "./parts.ts";
import { gamesSections } from "./rivals.ts";
import { asLength } from "./scale.ts";
import { type SitePage, sitePage } from "./site_page.ts";
import { versionsSection } from "./versions.ts";

export function botPage(contest: Contest, index: number): SitePage {
  const { game, entrants, league } = contest;
  const entrant = entrants[index];
  const { name, shortName, slug, gameIndices, worstGames } = entrant;
  const own = (game: number): OwnGame => ownGame(contest, index, game);
  const games = gameIndices.map(own);
  const worst = gameRows(worstGames.map(own));
  const worstNote = `The worst ${league ? "of the games still kept " : ""}comes first.`;
  const content = markup`
    <nav><a class="pill" href="../${INDEX_FILE}">${icon("back")}Standings</a></nav>
    <header>
      ${placeBadge(entrant)}
      <div>
        <h1>${shortName}${versionTag(contest, index)}</h1>
        <p class="note">${shortName !== name && `${name} · `}${placeText(contest, entrant)} in the
          <b class="game">${game.ui.title}</b> ${contestNoun(contest)}</p>
      </div>
    </header>
    ${refusalNotice(contest, entrant)}
    ${figures(contest, index)}
    ${league !== undefined && versionsSection(contest, league.versions[index])}
    <div class="columns">
      ${worstGames.length > 0 && section("Worst games", worstNote, worst)}
      ${ends(entrant)}
      ${faults(games)}
    </div>
    ${gamesSections(contest, index, games)}`;
  const title = `${shortName} · ${game.ui.title} ${contestNoun(contest)}`;
  return sitePage(contest, botFile(slug), title, content);
}

function placeText({ entrants }: Contest, { place }: Entrant): string {
  if (place === null) return "Not rated";
  const isShared = entrants.filter((other) => other.place === place).length > 1;
  return `${isShared ? "Equal " : ""}${ordinal(place - 1)} of ${entrants.length}`;
}

function refusalNotice({ league, refused }: Contest, { name }: Entrant): Content {
  const refusal = league && refused.find((entry) => entry.name === name);
  return refusal !== undefined &&
    markup`<p class="card notice"><b>Its newest files do not load,</b> so its last good version
      plays on.<code>${refusal.reason}</code></p>`;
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

/** Counts what put the entrant out, the commonest cause first. */
function ends({ ends, games }: Entrant): Content {
  const rows = Object.entries(ends).sort(([, a], [, b]) => b - a).map(([end, count]) =>
    markup`<li><b>${end}</b><span>${amount(count)} <small>${percent(count / games)}</small></span>
      <span class="bar"><i class="loss" style="width:${asLength(count / games)}"></i></span></li>`
  );
  const note = `What put it out, in its ${amountOf(games, "game")}.`;
  return rows.length > 0 &&
    section("How it died or lost", note, markup`<ul id="ends" class="card list">${rows}</ul>`);
}

function faults(games: readonly OwnGame[]): Content {
  const faulted = games.filter(({ fault }) => fault !== undefined);
  const byKind = Map.groupBy(faulted, ({ fault }) => fault!.kind);
  const counts = [...byKind].map(([kind, { length }]) => `${kind}: ${amount(length)}`).join(" · ");
  // The kinds share the list equally, so that a common fault does not hide a rare one.
  const room = Math.floor(FAULT_EXAMPLES / byKind.size);
  const shown = [...byKind.values()].flatMap((alike) => examplesOf(alike).slice(0, room));
  const note = shown.length < faulted.length ? `${counts}. These are examples.` : counts;
  return faulted.length > 0 && section("Faults", note, faultRows(shown));
}

/** Picks one game for each different message, from those that can be watched if there are any. */
function examplesOf(faulted: readonly OwnGame[]): OwnGame[] {
  const recorded = faulted.filter(({ link }) => link !== null);
  const candidates = recorded.length > 0 ? recorded : faulted;
  const byPattern = Map.groupBy(candidates, ({ fault }) => faultPattern(fault!));
  return [...byPattern.values()].map(([first]) => first);
}
