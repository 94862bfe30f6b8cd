/** The pieces of HTML and text that the standings and the bots' pages share. */

import type { Estimate } from "../../arena/elo.ts";
import type { HeadToHead } from "../../arena/summary.ts";
import type { ThinkingTime } from "../../engine/thinking_time.ts";
import { type Content, type Markup, markup } from "../markup.ts";
import { amount, signedAmount } from "../wording.ts";
import type { Contest, Entrant } from "./contest.ts";

export function section(title: string, note: string, content: Content): Markup {
  return markup`<section><h2>${title}</h2><p class="note">${note}</p>${content}</section>`;
}

export function placeBadge({ place }: Entrant): Markup {
  return markup`<span class="badge place-${place ?? "none"}">${place ?? "–"}</span>`;
}

export function contestNoun({ league }: Contest): string {
  return league === undefined ? "contest" : "league";
}

/** In a league, the number of the version that plays for an entrant now. */
export function versionTag({ league }: Contest, entrant: number): Content {
  const latest = league?.versions[entrant].at(-1);
  return latest !== undefined && markup` <span class="tag">v${latest.version}</span>`;
}

export function ratingName({ seats }: Contest): string {
  return seats === 1 ? "Mean score" : "Elo";
}

export function ratingText({ seats }: Contest, value: number | undefined): string {
  return value === undefined ? "–" : seats === 1 ? amount(value) : signedAmount(value);
}

export function intervalText(contest: Contest, rating: Estimate | null): string {
  if (rating === null) return "too few games";
  return `${ratingText(contest, rating.low)} to ${ratingText(contest, rating.high)}`;
}

export function recordText({ wins, draws, losses }: HeadToHead): string {
  return [wins, draws, losses].map(amount).join("–");
}

/** The share of the points that were won, with a draw as half a win. */
export function shareWon({ wins, draws, losses }: HeadToHead): number {
  return (wins + draws / 2) / (wins + draws + losses || 1);
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function recordBar({ wins, draws, losses }: HeadToHead): Markup {
  const parts = Object.entries({ win: wins, draw: draws, loss: losses })
    .map(([kind, count]) => count > 0 && markup`<i class="${kind}" style="flex:${count}"></i>`);
  return markup`<span class="bar">${parts}</span>`;
}

export function duration(ms: number): string {
  if (ms >= 1000) return `${amount(ms / 1000)} s`;
  return ms >= 1 ? `${amount(ms)} ms` : `${amount(Math.round(ms * 1e4) / 10)} µs`;
}

export function timeAMove({ moves, totalMs }: ThinkingTime): string {
  return moves === 0 ? "–" : duration(totalMs / moves);
}
