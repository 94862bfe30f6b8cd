/** Lists games from one entrant's side. A game that was recorded links to its replay. */

import { ordinal } from "../../core/wording.ts";
import { type FaultReport, faultsOf } from "../../engine/result.ts";
import { icon } from "../icons.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { amount, amountOf } from "../wording.ts";
import { type Contest, gameFile } from "./contest.ts";

/** The most tiles that a list shows for games without a replay. Recorded games are all shown. */
const MOST_UNRECORDED = 200;

export interface OwnGame {
  index: number;
  seed: number;
  steps: number;
  kind: "win" | "draw" | "loss" | "alone";
  /** The text on the game's tile: the score, or the place in a party. */
  figure: string;
  title: string;
  end: string;
  fault: FaultReport | undefined;
  /** The URL of the game's page, which opens at the entrant's seat. Null if it has no page. */
  link: string | null;
}

const VERBS = { win: "Won", draw: "Drew", loss: "Lost", alone: "Scored" };

export function ownGame(contest: Contest, entrant: number, index: number): OwnGame {
  const { seed, seats, result } = contest.games[index];
  const { winner, ranks, scores, steps, end } = result;
  const seat = seats.indexOf(entrant);
  const rivals = [...seats.keys()].filter((other) => other !== seat);
  const kind = rivals.length === 0
    ? "alone"
    : winner === seat
    ? "win"
    : winner === null && ranks[seat] === 0
    ? "draw"
    : "loss";
  const isParty = rivals.length > 1;
  const figure = isParty
    ? ordinal(ranks[seat])
    : [seat, ...rivals].map((at) => amount(scores[at])).join(":");
  const names = rivals.map((rival) => contest.entrants[seats[rival]].name).join(", ");
  const title = `${isParty ? "Came" : VERBS[kind]} ${figure}${names && ` against ${names}`}`;
  const fault = faultsOf(result).find((fault) => seats[fault.seat] === entrant);
  const link = contest.playable.has(index) ? `${gameFile(index)}#seat=${seat}` : null;
  return { index, seed, steps, kind, figure, title, end, fault, link };
}

export function gameTiles(games: readonly OwnGame[]): Markup {
  let unrecorded = 0;
  const shown = games.filter(({ link }) => link !== null || ++unrecorded <= MOST_UNRECORDED);
  const tiles = shown.map(({ kind, fault, link, figure, title, seed }) =>
    markup`<a class="${kind}${fault !== undefined && " fault"}" ${href(link)}
      title="${title}, seed ${seed}">${figure}</a>`
  );
  const more = games.length - shown.length;
  const letters = shown.reduce((most, { figure }) => Math.max(most, figure.length), 0);
  return markup`<div class="tiles" style="--letters:${letters}">${tiles}${
    more > 0 && markup`<span>and ${amount(more)} more</span>`
  }</div>`;
}

export function gameRows(games: readonly OwnGame[]): Markup {
  return rows(
    games.map(({ kind, link, title, seed, steps, end }) =>
      row(kind, link, title, `seed ${seed} · ${amountOf(steps, "step")} · ${end}`)
    ),
  );
}

/** Lists faults. Each links to the step and the seat at which the bot failed. */
export function faultRows(games: readonly OwnGame[]): Markup {
  return rows(games.map(({ link, title, seed, fault }) => {
    const { kind, step, message } = fault!;
    const detail = markup`seed ${seed} · ${title}<code>${message}</code>`;
    return row("loss", link && `${link}&step=${step}`, `${kind} at step ${amount(step)}`, detail);
  }));
}

function rows(items: Content): Markup {
  return markup`<div class="card rows">${items}</div>`;
}

function row(kind: string, link: string | null, title: string, detail: Content): Markup {
  return markup`<a class="${kind}" ${href(link)}>
    <span><b>${title}</b><small>${detail}</small></span>${link !== null && icon("play")}</a>`;
}

function href(link: string | null): Content {
  return link !== null && markup`href="${link}"`;
}
