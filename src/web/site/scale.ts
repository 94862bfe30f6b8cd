import type { Estimate } from "../../arena/elo.ts";
import { clamp } from "../../tui/numbers.ts";

const MOST_TICKS = 5;

/** An axis of ratings. */
export interface Scale {
  ticks: number[];
  /** Where a rating lies, from 0 at the low end to 1 at the high end. */
  shareOf(rating: number): number;
}

/** Makes a scale that spans every interval, with its ticks at round numbers. */
export function scaleOf(ratings: readonly Estimate[]): Scale {
  const ends = ratings.flatMap(({ low, value, high }) => [low, value, high])
    .filter(Number.isFinite);
  if (ends.length === 0) return { ticks: [], shareOf: () => 0.5 };
  const margin = Math.max(0.5, (Math.max(...ends) - Math.min(...ends)) / 50);
  const [least, most] = [Math.min(...ends) - margin, Math.max(...ends) + margin];
  const roughStep = Math.max(1, (most - least) / MOST_TICKS);
  const power = 10 ** Math.floor(Math.log10(roughStep));
  const step = [1, 2, 5, 10].find((digit) => digit * power >= roughStep)! * power;
  const ticks = [];
  for (let tick = Math.ceil(least / step) * step || 0; tick <= most; tick += step) ticks.push(tick);
  return { ticks, shareOf: (rating) => clamp((rating - least) / (most - least), 0, 1) };
}

/** A share as a length in CSS or SVG. */
export function asLength(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
