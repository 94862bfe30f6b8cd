/** The parameters to be tuned, as they are typed: `mine?food=0.0..3.0&depth=1..6`. */

import { splitLabel } from "../bots/label.ts";
import { UsageError } from "../core/refusal.ts";
import { quote } from "../core/wording.ts";
import type { Tuning } from "../formats/tuning.ts";
import type { Point } from "./spsa.ts";

const NUMBER = String.raw`[+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?`;
const RANGE = new RegExp(`^(${NUMBER})\\.\\.(${NUMBER})$`, "i");

type Range = Tuning["ranges"][number];

/** Reads the ranges. `label` is the bot with only its fixed parameters. */
export function parseRanges(typed: string): { label: string; ranges: Range[] } {
  const { base, pairs } = splitLabel(typed);
  const ranges = pairs.filter(([, value]) => value.includes("..")).map(([name, value]): Range => {
    const [low, high] = RANGE.exec(value)?.slice(1).map(Number) ?? [];
    if (low < high && Number.isFinite(high - low)) {
      return { name, low, high, isWhole: /^[+-]?\d+\.\.[+-]?\d+$/.test(value) };
    }
    throw new UsageError(
      `${name} needs a range that rises, such as 1..6 or 0.0..0.5, not ${quote(value)}`,
    );
  });
  if (ranges.length === 0) {
    throw new UsageError(
      `${quote(typed)} has no range to tune; write one as '${base}?NAME=0.0..3.0', in quotes`,
    );
  }
  const fixed = pairs.filter(([name]) => !ranges.some((range) => range.name === name));
  return { label: withParams(base, Object.fromEntries(fixed)), ranges };
}

export function withParams(
  label: string,
  params: Readonly<Record<string, string | number>>,
): string {
  const { base, pairs } = splitLabel(label);
  const query = [...pairs, ...Object.entries(params)].map((pair) => pair.join("=")).join("&");
  return query === "" ? base : `${base}?${query}`;
}

/** By name, the values at `point`. One that is not whole is rounded to about a thousandth of its range. */
export function valuesAt(ranges: readonly Range[], point: Point): Record<string, number> {
  return Object.fromEntries(ranges.map(({ name, low, high, isWhole }, axis) => {
    const decimals = isWhole
      ? 0
      : Math.min(100, Math.max(0, 3 - Math.ceil(Math.log10(high - low))));
    const value = Number((low + point[axis] * (high - low)).toFixed(decimals)) || 0;
    return [name, Math.min(high, Math.max(low, value))];
  }));
}

/** By range, how far a probe must reach for its two settings to differ. */
export function leastReach(ranges: readonly Range[]): Point {
  return ranges.map(({ low, high, isWhole }) => isWhole ? 0.6 / (high - low) : 0);
}
