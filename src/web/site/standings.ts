/** A contest's standings, with every rating's interval drawn on one scale. */

import { type Markup, markup } from "../markup.ts";
import { amount } from "../wording.ts";
import { botFile, PAGES } from "./addresses.ts";
import type { Contest } from "./contest.ts";
import {
  intervalText,
  placeBadge,
  ratingName,
  ratingText,
  recordBar,
  recordText,
  timeAMove,
  versionTag,
} from "./parts.ts";
import { asLength, type Scale, scaleOf } from "./scale.ts";

/** A phone shows the short form, which leaves room for the scale's last label. */
const RECORD_HEADING = markup`<span class="long">Won–drawn–lost</span><span
  class="short">W–D–L</span>`;

export function standings(contest: Contest): Markup {
  const scale = scaleOf(contest.entrants.flatMap(({ rating }) => rating ?? []));
  const labels = scale.ticks.map((tick) =>
    markup`<span style="left:${asLength(scale.shareOf(tick))}">${ratingText(contest, tick)}</span>`
  );
  return markup`<div class="card"><table id="standings">
    <thead><tr>
      <th class="rank">#</th><th class="who">Bot</th><th class="rating">${ratingName(contest)}</th>
      <th class="plot"><div aria-label="95% interval">${labels}</div></th>
      <th class="record">${contest.seats === 1 ? "Mean steps" : RECORD_HEADING}</th>
      <th class="minor">Games</th><th class="faults">Faults</th><th class="minor">A move</th>
    </tr></thead>
    <tbody>${contest.entrants.map((_, index) => row(contest, index, scale))}</tbody>
  </table></div>`;
}

function row(contest: Contest, index: number, scale: Scale): Markup {
  const entrant = contest.entrants[index];
  const at = (rating: number): string => asLength(scale.shareOf(rating));
  const { name, shortName, slug, rating, games, faults, meanSteps, thinkingTime } = entrant;
  const grid = scale.ticks.map((tick) => markup`<u style="left:${at(tick)}"></u>`);
  const interval = rating !== null &&
    markup`<i style="left:${at(rating.low)};right:calc(100% - ${at(rating.high)})"></i>
      <b style="left:${at(rating.value)}"></b>`;
  const record = contest.seats === 1
    ? amount(meanSteps)
    : [recordText(entrant), recordBar(entrant)];
  return markup`<tr>
    <td class="rank">${placeBadge(entrant)}</td>
    <th class="who"><a href="${PAGES}/${botFile(slug)}" title="${name}">${shortName}${
    versionTag(contest, index)
  }</a></th>
    <td class="rating"><b>${ratingText(contest, rating?.value)}</b>
      <small>${intervalText(contest, rating)}</small></td>
    <td class="plot"><div>${grid}${interval}</div></td>
    <td class="record">${record}</td>
    <td class="minor">${amount(games)}</td>
    <td class="faults" data-count="${faults}">${amount(faults)}</td>
    <td class="minor">${timeAMove(thinkingTime)}</td>
  </tr>`;
}
