/** Lists games as tiles or as rows. A game that was recorded links to its replay. */

import { icon } from "../icons.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { amount, amountOf } from "../wording.ts";
import type { OwnGame } from "./own_game.ts";

/** Shows each of `games` as a tile, and counts the rest of `total` in one pale tile. */
export function gameTiles(games: readonly OwnGame[], total: number): Markup {
  const tiles = games.map(({ kind, fault, link, figure, title, seed }) =>
    markup`<a class="${kind}${fault !== undefined && " fault"}" ${href(link)}
      title="${title}, seed ${seed}">${figure}</a>`
  );
  const more = total - games.length;
  const letters = games.reduce((most, { figure }) => Math.max(most, figure.length), 3);
  return markup`<div class="tiles" style="--letters:${letters}">${tiles}${
    more > 0 && markup`<span>+${amount(more)}</span>`
  }</div>`;
}

export function gameRows(games: readonly OwnGame[]): Markup {
  return rows(games.map(({ kind, link, title, seed, steps, end }) => {
    const facts = [`seed ${seed}`, amountOf(steps, "step"), ...end === null ? [] : [end]];
    return row(kind, link, title, facts.join(" · "));
  }));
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
  const action = link === null ? markup`<small>not recorded</small>` : icon("play");
  return markup`<a class="${kind}" ${href(link)}>
    <span><b>${title}</b><small>${detail}</small></span>${action}</a>`;
}

function href(link: string | null): Content {
  return link !== null && markup`href="${link}"`;
}
