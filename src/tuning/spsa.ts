/**
 * Simultaneous perturbation stochastic approximation. Each parameter runs from 0 to 1 here. A step
 * plays points on opposite sides of the current point against each other, and moves to the winners.
 */

import { sum } from "../arena/elo.ts";
import type { Random } from "../core/random.ts";

/** A value for each parameter, from 0 to 1. */
export type Point = readonly number[];

/** Two points on opposite sides of the current one. */
type Probe = readonly [Point, Point];

/**
 * A probe's distance from its point: at the first step, at the last, and at least near the end of a
 * range. It is wide, since the results of games are noisy.
 */
const REACH = { first: 0.3, last: 0.2, least: 0.12 };
/** How far noise alone would move a parameter in a whole run, if it kept its first pace. */
const WANDER = 1.2;
/** The result is the mean of the path from this share of the steps on, which evens out the noise. */
const AVERAGED_FROM = 0.3;

/** Makes `count` probes round the last point of `path`. `leastReach` is by parameter. */
export function probesOf(
  path: readonly Point[],
  steps: number,
  count: number,
  leastReach: Point,
  random: Random,
): Probe[] {
  const reach = REACH.first + (REACH.last - REACH.first) * (path.length - 1) / steps;
  return Array.from({ length: count }, () => {
    // A probe that one end of the range cut short would push the point towards that end.
    const offsets = path.at(-1)!.map((at, axis) => {
      const room = Math.max(REACH.least, Math.min(at, 1 - at));
      return Math.max(leastReach[axis], Math.min(reach, room)) * (random.below(2) ? 1 : -1);
    });
    const side = (sign: number): Point =>
      path.at(-1)!.map((at, axis) => inRange(at + sign * offsets[axis]));
    return [side(1), side(-1)];
  });
}

/**
 * The point that follows `path`. `leads` say by how much the first point of each probe did better.
 * They are divided by their own size, so that they may be points, apples or steps.
 */
export function nextPoint(
  path: readonly Point[],
  steps: number,
  probes: readonly Probe[],
  leads: readonly number[],
): Point {
  const size = Math.hypot(...leads) || 1;
  const pace = WANDER / Math.sqrt(steps) / (1 + 4 * (path.length - 1) / steps);
  return path.at(-1)!.map((at, axis) => {
    const slope = sum(
      probes.map(([first, second], probe) => leads[probe] * Math.sign(first[axis] - second[axis])),
    );
    return inRange(at + pace * slope / size);
  });
}

/** The result so far: the mean of the later points of `path`. */
export function bestPoint(path: readonly Point[]): Point {
  const late = path.slice(Math.floor(path.length * AVERAGED_FROM));
  return late[0].map((_, axis) => sum(late.map((point) => point[axis])) / late.length);
}

function inRange(share: number): number {
  return Math.min(1, Math.max(0, share));
}
