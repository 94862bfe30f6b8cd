/** Spends a budget of games: most on finding the best setting, and the rest on measuring its gain. */

import { sum } from "../arena/elo.ts";
import { eloLead, finiteElo, meanInterval } from "../arena/intervals.ts";
import { type Lead, leadAlone, verdictOn } from "../arena/lead.ts";
import { Sample } from "../arena/sample.ts";
import { Random } from "../core/random.ts";
import type { Merit, Tuning } from "../formats/tuning.ts";
import { leastReach } from "./ranges.ts";
import { bestPoint, nextPoint, type Point, probesOf } from "./spsa.ts";

/** This share of the games measures the gain. */
const TRIAL_SHARE = 0.2;
const MAX_STEPS = 100;
/** A step has no more probes than this, and then gives each more seeds, since starting bots is slow. */
const MAX_PROBES = 8;
/** With fewer seeds than this, an interval says too little. */
const LEAST_TRIALS = 10;
/** The gain is measured in this many parts, and the run is saved after each. */
const TRIAL_PARTS = 10;

/** Two settings that are compared on each of `seeds`. Null stands for the defaults. */
interface Comparison {
  settings: readonly [Point, Point | null];
  seeds: number[];
}

/** Plays each comparison, and returns for each of its seeds how the two settings did. */
export type Compare = (comparisons: readonly Comparison[]) => Promise<[Merit, Merit][][]>;

/** What a run is to do, which must be the same when it is resumed. */
export type TuningPlan = Omit<Tuning, "steps" | "path" | "trials">;

/** How many games it takes to compare two settings on one seed. */
function gamesOnSeed({ seats, bots }: Pick<Tuning, "seats" | "bots">): number {
  return seats > 1 && bots.length === 1 ? seats : 2 * seats;
}

/** The fewest games with which the gain can be measured. */
export function leastGames(tuning: Pick<Tuning, "seats" | "bots">): number {
  return gamesOnSeed(tuning) * LEAST_TRIALS / TRIAL_SHARE;
}

/** The state before the first game. There are few enough steps for each to keep `jobs` busy. */
export function newTuning(plan: TuningPlan, jobs: number): Tuning {
  const steps = Math.max(
    1,
    Math.min(MAX_STEPS, Math.floor(seedsOf(plan).search / Math.max(4, jobs / 2))),
  );
  return { ...plan, steps, path: [plan.ranges.map(() => 0.5)], trials: [] };
}

export function gamesPlayed(tuning: Tuning): number {
  return gamesOnSeed(tuning) *
    (searchedBefore(tuning, tuning.path.length - 1) + tuning.trials.length);
}

export function isFinished(tuning: Tuning): boolean {
  return tuning.trials.length >= seedsOf(tuning).trial;
}

/** Takes one step of the search, or after the last, plays a part of the fresh seeds. */
export async function advance(tuning: Tuning, compare: Compare): Promise<void> {
  const { path, steps, ranges, trials } = tuning;
  const seedsFrom = (first: number, length: number): number[] =>
    Array.from({ length }, (_, index) => tuning.seed + first + index);
  const step = path.length - 1;
  if (step === steps) {
    const { search, trial } = seedsOf(tuning);
    const seeds = seedsFrom(
      search + trials.length,
      Math.min(trial - trials.length, Math.ceil(trial / TRIAL_PARTS)),
    );
    const [merits] = await compare([{ settings: [bestPoint(path), null], seeds }]);
    tuning.trials = trials.concat(merits);
    return;
  }
  const first = searchedBefore(tuning, step);
  const seeds = seedsFrom(first, searchedBefore(tuning, step + 1) - first);
  const random = Random.fromSeed(tuning.seed, step);
  const probeCount = Math.min(seeds.length, MAX_PROBES);
  const probes = probesOf(path, steps, probeCount, leastReach(ranges), random);
  const merits = await compare(
    probes.map((settings, probe) => ({
      settings,
      seeds: seeds.filter((_, at) => at % probes.length === probe),
    })),
  );
  const leadsIn = (key: keyof Merit): number[] =>
    merits.map((pairs) => sum(pairs.map(([first, second]) => first[key] - second[key])));
  // Of two bots that play alone and score alike, the quicker is the better.
  const isTied = tuning.seats === 1 && leadsIn("value").every((lead) => lead === 0);
  const leads = isTied ? leadsIn("steps").map((lead) => -lead) : leadsIn("value");
  path.push(nextPoint(path, steps, probes, leads));
}

/** The finished run's lead over the defaults. It `isShown` if the interval rules out a tie. */
export function gainOf(tuning: Tuning): Lead & { isShown: boolean } {
  const lead = leadOverDefaults(tuning);
  return { ...lead, isShown: verdictOn(lead) === "better" };
}

function leadOverDefaults({ trials, seats, bots }: Tuning): Lead {
  const sampleOf = (measure: (tuned: Merit, defaults: Merit) => number): Sample => {
    const sample = new Sample();
    for (const [tuned, defaults] of trials) sample.add(measure(tuned, defaults));
    return sample;
  };
  const leads = sampleOf((tuned, defaults) => tuned.value - defaults.value);
  if (seats === 1) return leadAlone(leads, sampleOf((a, b) => a.steps - b.steps))!;
  if (bots.length === 1) return { ...eloLead(sampleOf(({ value }) => value)), measure: "Elo" };
  // Against rivals, a lead in points is worth more Elo the further both are from an even score.
  const middle = sampleOf((a, b) => (a.value + b.value) / 2).mean;
  const rating = (share: number): number => finiteElo(share, trials.length);
  const [value, low, high] = Object.values(meanInterval(leads))
    .map((lead) => rating(middle + lead / 2) - rating(middle - lead / 2));
  return { value, low, high, measure: "Elo" };
}

/** How many seeds go to the search, and how many to measuring the gain. */
function seedsOf(plan: TuningPlan): { search: number; trial: number } {
  const seeds = Math.floor(plan.games / gamesOnSeed(plan));
  const trial = Math.round(seeds * TRIAL_SHARE);
  return { search: seeds - trial, trial };
}

/** How many seeds the search has used before `step`. */
function searchedBefore(tuning: Tuning, step: number): number {
  return Math.floor(seedsOf(tuning).search * step / tuning.steps);
}
