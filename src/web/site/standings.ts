/** A contest's standings, with every rating's interval drawn on one scale. */

import type { Estimate } from "../../arena/elo.ts";
import type { EntrantSummary } from "../../arena/summary.ts";
import { clamp } from "../../tui/numbers.ts";
import { type Markup, markup } from "../markup.ts";
import { amount } from "../wording.ts";
import { type Contest, PAGES } from "./contest.ts";
import {
  intervalText,
  placeBadge,
  ratingName,
  ratingText,
  recordBar,
  recordText,
  timeAMove,
} from "./parts.ts";

const MOST_TICKS = 5;

interface Scale {
  ticks: number[];
  /** Where a rating lies, as a CSS percentage. */
  at(rating: number): string;
}

export function standings(contest: Contest): Markup {
  const scale = scaleOf(contest.entrants.flatMap(({ rating }) => rating ?? []));
  const labels = scale.ticks.map((tick) =>
    markup`<span style="left:${scale.at(tick)}">${ratingText(contest, tick)}</span>`
  );
  return markup`<div class="card"><table id="standings">
    <thead><tr>
      <th class="rank">#</th><th class="who">Bot</th><th class="rating">${ratingName(contest)}</th>
      <th class="plot"><div aria-label="95% interval">${labels}</div></th>
      <th class="record">${contest.seats === 1 ? "Mean steps" : "Won–drawn–lost"}</th>
      <th class="minor">Games</th><th class="faults">Faults</th><th class="minor">A move</th>
    </tr></thead>
    <tbody>${contest.entrants.map((entrant, index) => row(contest, entrant, index, scale))}</tbody>
  </table></div>`;
}

function row(contest: Contest, entrant: EntrantSummary, index: number, scale: Scale): Markup {
  const { name, rating, games, faults, meanSteps, thinkingTime } = entrant;
  const grid = scale.ticks.map((tick) => markup`<u style="left:${scale.at(tick)}"></u>`);
  const interval = rating !== null &&
    markup`<i style="left:${scale.at(rating.low)};right:calc(100% - ${scale.at(rating.high)})"></i>
      <b style="left:${scale.at(rating.value)}"></b>`;
  const record = contest.seats === 1
    ? amount(meanSteps)
    : [recordText(entrant), recordBar(entrant)];
  return markup`<tr>
    <td class="rank">${placeBadge(index)}</td>
    <th class="who"><a href="${PAGES}/${contest.botFiles[index]}">${name}</a></th>
    <td class="rating"><b>${ratingText(contest, rating?.value)}</b>
      <small>${intervalText(contest, rating)}</small></td>
    <td class="plot"><div>${grid}${interval}</div></td>
    <td class="record">${record}</td>
    <td class="minor">${amount(games)}</td>
    <td class="faults" data-count="${faults}">${amount(faults)}</td>
    <td class="minor">${timeAMove(thinkingTime)}</td>
  </tr>`;
}

/** Makes a scale that spans every interval, with its ticks at round numbers. */
function scaleOf(ratings: readonly Estimate[]): Scale {
  const ends = ratings.flatMap(({ low, value, high }) => [low, value, high]).filter(
    Number.isFinite,
  );
  if (ends.length === 0) return { ticks: [], at: () => "50%" };
  const margin = Math.max(0.5, (Math.max(...ends) - Math.min(...ends)) / 50);
  const [least, most] = [Math.min(...ends) - margin, Math.max(...ends) + margin];
  const roughStep = Math.max(1, (most - least) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = [1, 2, 5, 10].find((digit) => digit * power >= roughStep)! * power;
  const ticks = [];
  for (let tick = Math.ceil(least / step) * step || 0; tick <= most; tick += step) ticks.push(tick);
  const shareOf = (rating: number): number => clamp((rating - least) / (most - least), 0, 1);
  return { ticks, at: (rating) => `${(100 * shareOf(rating)).toFixed(1)}%` };
}
