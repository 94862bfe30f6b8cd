/** Where the straight ships of a classic fleet may lie, and how likely each place is. */

import { type Chart, OPEN } from "./chart.ts";

interface Position {
  first: number;
  /** From one of its spots to the next: 1 across, or the chart's width down. */
  step: number;
}

export interface Placement extends Position {
  chance: number;
}

/** The ships afloat of one size. */
export interface ShipClass {
  size: number;
  ships: number;
  /** Their chances add up to 1. */
  placements: Placement[];
}

/** The chance that one ship covers each spot, and each spot together with the next. */
interface Cover {
  spot: Float64Array;
  across: Float64Array;
  down: Float64Array;
}

/** Every place for each of `sizes` among the open spots, all equally likely. */
export function classesOf({ marks, width, open }: Chart, sizes: readonly number[]): ShipClass[] {
  return [...new Set(sizes)].map((size) => {
    const placements: Placement[] = [];
    for (const step of [1, width]) {
      for (const first of open) {
        let length = 1;
        while (length < size && marks[first + length * step] === OPEN) length++;
        if (length === size) placements.push({ first, step, chance: 1 });
      }
    }
    normalise(placements);
    return { size, ships: sizes.filter((each) => each === size).length, placements };
  });
}

/**
 * Gives the chance that the other ships of `classes` all keep clear of a ship, were each placed
 * without regard to the rest. That is nearly the share of whole fleets that have the ship there.
 */
export function roomFor(
  chart: Chart,
  classes: readonly ShipClass[],
): (position: Position, size: number) => number {
  const covers = classes.map((each) => coverOf(chart, each));
  return (position, size) => {
    let room = 1;
    for (let i = 0; i < classes.length; i++) {
      const others = classes[i].ships - Number(classes[i].size === size);
      if (others === 0) continue;
      // Never quite 0, so that rounding cannot rule the true place out.
      const clear = Math.max(1e-9, 1 - clashChance(chart, covers[i], position, size));
      for (let ship = 0; ship < others; ship++) room *= clear;
    }
    return room;
  };
}

/** Makes a placement likelier the more room it leaves for the rest of the fleet. */
export function weighByRoom(chart: Chart, classes: readonly ShipClass[]): void {
  const room = roomFor(chart, classes);
  for (const { size, placements } of classes) {
    for (const placement of placements) placement.chance = room(placement, size);
    normalise(placements);
  }
}

function normalise(placements: Placement[]): void {
  const total = placements.reduce((sum, { chance }) => sum + chance, 0);
  for (const placement of placements) placement.chance /= total;
}

function coverOf({ marks }: Chart, { size, placements }: ShipClass): Cover {
  const all = new Float64Array(3 * marks.length);
  const [spot, across, down] = [0, 1, 2].map((i) => all.subarray(i * marks.length));
  for (const { first, step, chance } of placements) {
    const pairs = step === 1 ? across : down;
    for (let i = 0; i < size; i++) spot[first + i * step] += chance;
    for (let i = 0; i < size - 1; i++) pairs[first + i * step] += chance;
  }
  return { spot, across, down };
}

/**
 * The chance that a ship with `cover` lies on or beside a placement. It enters that zone in one
 * unbroken stretch, so its spots there less its pairs of spots there count it exactly once.
 */
function clashChance(
  { width }: Chart,
  cover: Cover,
  { first, step }: Position,
  size: number,
): number {
  const { spot } = cover;
  const aside = step === 1 ? width : 1;
  const along = step === 1 ? cover.across : cover.down;
  const athwart = step === 1 ? cover.down : cover.across;
  const last = first + (size - 1) * step;
  let chance = spot[first - step] - along[first - step] + spot[last + step] - along[last];
  for (let at = first; at <= last; at += step) {
    chance += spot[at - aside] + spot[at] + spot[at + aside] - athwart[at - aside] - athwart[at];
    if (at < last) chance -= along[at - aside] + along[at] + along[at + aside];
  }
  return chance;
}
