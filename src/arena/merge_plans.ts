/** The contest that several results files add up to. */

import { ensure } from "../core/schema.ts";
import { formatPlan, type Plan } from "../formats/results.ts";
import { roundCount } from "./rounds.ts";

/**
 * The plan of several files together. Its seeds may have gaps, so `hasSeed` says which belong to
 * it.
 */
export interface MergedPlan {
  plan: Plan;
  hasSeed(seed: number): boolean;
}

/**
 * Makes one plan with all the entrants of `plans` and all their seeds. The order of `plans` changes
 * nothing.
 */
export function mergePlans(plans: readonly Plan[]): MergedPlan {
  const sorted = plans.toSorted((a, b) =>
    b.entrants.length - a.entrants.length || (formatPlan(a) < formatPlan(b) ? -1 : 1)
  );
  const [first] = sorted;
  const seats = new Set(sorted.map(({ seats }) => seats));
  ensure(seats.size === 1, `these contests have different --seats: ${[...seats].join(" and ")}`);
  const entrants = [...first.entrants];
  for (const { name, id } of sorted.flatMap((plan) => plan.entrants)) {
    if (entrants.some((known) => known.id === id)) continue;
    const isTaken = entrants.some((known) => known.name === name);
    entrants.push({ name: isTaken ? `${name} (${id.slice(0, 6)})` : name, id });
  }
  const refused = new Map(sorted.flatMap((plan) => plan.refused).map((one) => [one.name, one]));
  for (const { name } of entrants) refused.delete(name);
  const spans = plans.map((plan) => [plan.seed, plan.seed + roundCount(plan)])
    .sort(([a], [b]) => a - b);
  let [rounds, reached] = [0, 0];
  for (const [from, end] of spans) {
    rounds += Math.max(0, end - Math.max(from, reached));
    reached = Math.max(reached, end);
  }
  const plan = {
    ...first,
    seed: spans[0][0],
    games: rounds * first.seats,
    gauntlet: plans.every((plan) => plan.gauntlet && plan.entrants[0].id === entrants[0].id),
    sprt: plans.every(({ sprt, entrants: own }) => sprt && own.length === entrants.length),
    entrants,
    refused: [...refused.values()],
    copies: [
      ...new Map(sorted.flatMap(({ copies }) => copies).map((names) => [`${names}`, names]))
        .values(),
    ],
  };
  return { plan, hasSeed: (seed) => spans.some(([from, end]) => seed >= from && seed < end) };
}
