/** A league entry's rating by version and date, as a plot and as a table. */

import type { VersionSummary } from "../../arena/summary.ts";
import { type Markup, markup } from "../markup.ts";
import { amount, dayText, timeText } from "../wording.ts";
import type { Contest } from "./contest.ts";
import { intervalText, ratingName, ratingText, section } from "./parts.ts";
import { asLength, scaleOf } from "./scale.ts";

/** As many versions as can have a label on a phone. */
const MOST_LABELS = 5;
/** With more versions than this, the dots and intervals are drawn thin. */
const MOST_THICK = 20;

export function versionsSection(contest: Contest, versions: readonly VersionSummary[]): Markup {
  const note = "A dot is a version's rating, and its line the 95% interval.";
  return section(
    "Versions",
    note,
    markup`<div class="card versions">${plot(contest, versions)}${table(contest, versions)}</div>`,
  );
}

/** The plot is laid out in percentages, so that it fits any width while its text keeps its size. */
function plot(contest: Contest, versions: readonly VersionSummary[]): Markup {
  const scale = scaleOf(versions.flatMap(({ rating }) => rating ?? []));
  const x = (at: number): string => asLength((at + 0.5) / versions.length);
  const y = (rating: number): string => asLength(1 - scale.shareOf(rating));
  const grid = scale.ticks.map((tick) =>
    markup`<line class="grid" x2="100%" y1="${y(tick)}" y2="${y(tick)}"/>
      <text dx="-8" y="${y(tick)}" dy="0.35em" text-anchor="end">${
      ratingText(contest, tick)
    }</text>`
  );
  const rated = versions.flatMap(({ rating }, at) => rating === null ? [] : { ...rating, at });
  const trend = rated.slice(1).map((to, before) => {
    const from = rated[before];
    return markup`<line class="trend" x1="${x(from.at)}" y1="${y(from.value)}"
      x2="${x(to.at)}" y2="${y(to.value)}"/>`;
  });
  const isThin = versions.length > MOST_THICK;
  const points = rated.map(({ at, value, low, high }) =>
    markup`<line class="interval" x1="${x(at)}" x2="${x(at)}" y1="${y(low)}" y2="${y(high)}"
      stroke-width="${isThin ? 2 : 6}"/>
      <circle cx="${x(at)}" cy="${y(value)}" r="${isThin ? 2.5 : 6}"/>`
  );
  const every = Math.ceil(versions.length / MOST_LABELS);
  const isOneDay = new Set(versions.map(({ date }) => dayText(date))).size === 1;
  const labels = versions.map(({ version, date }, at) =>
    (versions.length - 1 - at) % every === 0 &&
    markup`<text class="version" x="${x(at)}" y="100%" dy="1.6em">v${version}</text>
      <text x="${x(at)}" y="100%" dy="3em">${isOneDay ? timeText(date) : dayText(date)}</text>`
  );
  return markup`<figure><svg role="img" text-anchor="middle"
    aria-label="${ratingName(contest)} by version">${[grid, trend, points, labels]}</svg></figure>`;
}

function table(contest: Contest, versions: readonly VersionSummary[]): Markup {
  const rows = versions.toReversed().map(({ version, date, rating, games }) =>
    markup`<tr><th>v${version} <small>${dayText(date)}, ${timeText(date)}</small></th>
      <td><b>${ratingText(contest, rating?.value)}</b>
        <small>${intervalText(contest, rating)}</small></td>
      <td>${amount(games)}</td></tr>`
  );
  return markup`<div class="scrolls" tabindex="0"><table>
    <thead><tr><th>Version</th><th>${ratingName(contest)}</th><th>Games</th></tr></thead>
    <tbody>${rows}</tbody>
  </table></div>`;
}
