/** A challenge is something to win: a stage of a journey, a daily run or a lesson. */

import type { Settings } from "../core/settings.ts";
import { counted } from "../core/wording.ts";
import type { FaultReport } from "../engine/result.ts";

export const MOST_STARS = 3;

/** What the player, who has the first seat, must do on a seed. */
export type Goal =
  | { kind: "survive"; steps: number }
  /** `unit` is what the score counts, such as "apple". */
  | { kind: "score"; score: number; unit: string }
  /** The game must have this `end`, by default `cleared`, and no rival may have won it. */
  | { kind: "clear"; end?: string }
  | { kind: "win" };

export interface Challenge {
  /** The key of its stored progress, such as `snake/stage/3`. It never changes. */
  id: string;
  title: string;
  /** The id of its game. */
  game: string;
  /** The settings that differ from the game's initial ones. */
  settings: Settings;
  seeds: readonly number[];
  /** The labels of the bots in the seats after the player's. */
  rivals?: readonly string[];
  goal: Goal;
  /** On how many seeds the goal must be met. Default: all of them. */
  needed?: number;
  /** What stars go by, summed over the seeds: few `steps`, or a high `score`. Default: `steps`. */
  measure?: "steps" | "score";
  /** Passing earns one star. These are the totals that earn a second and a third. */
  stars: readonly [] | readonly [two: number] | readonly [two: number, three: number];
}

/** The game of one seed, so far or at its end. A `MatchResult` can be used as one. */
export interface Attempt {
  steps: number;
  scores: readonly number[];
  /** Absent while the game goes on. */
  end?: string;
  winner?: number | null;
  fault?: FaultReport;
}

export interface Verdict {
  passed: boolean;
  /** From 0, for a challenge that was not passed, to `MOST_STARS`. */
  stars: number;
  /** The challenge's measure, summed over the attempts. */
  total: number;
  /** The first attempt that missed the goal, and why. Null if the challenge was passed. */
  failure: { index: number; reason: string } | null;
}

/** Whether `attempt` has met `goal`. A game that goes on may be stopped as soon as it has. */
export function meetsGoal(goal: Goal, { steps, scores, end, winner = null }: Attempt): boolean {
  switch (goal.kind) {
    case "survive":
      // The fatal step is counted too, so a game that ended on the last step must have hit its
      // limit.
      return steps > goal.steps || (steps === goal.steps && (end ?? "limit") === "limit");
    case "score":
      return scores[0] >= goal.score;
    case "clear":
      return end === (goal.end ?? "cleared") && (winner ?? 0) === 0;
    case "win":
      return winner === 0;
  }
}

/** Returns the goal as an order, such as "survive 50 steps". */
export function describeGoal(goal: Goal): string {
  switch (goal.kind) {
    case "survive":
      return `survive ${counted(goal.steps, "step")}`;
    case "score":
      return `get ${counted(goal.score, goal.unit)}`;
    case "clear":
      return "clear the stage";
    case "win":
      return "win";
  }
}

/** Returns why `attempt` has missed `goal`, or null if it has met it. */
function whyMissed(goal: Goal, attempt: Attempt): string | null {
  if (meetsGoal(goal, attempt)) return null;
  const { steps, scores, end, winner = null, fault } = attempt;
  if (fault?.seat === 0) return `the bot broke down at step ${fault.step}: ${fault.message}`;
  const stop = end === undefined ? `stopped at step ${steps}` : `ended at step ${steps} (${end})`;
  const had = goal.kind === "score" ? ` with ${counted(scores[0], goal.unit)}` : "";
  const rival = (winner ?? 0) === 0 ? "" : " and the rival won";
  return `the game ${stop}${had}${rival}, but the goal is to ${describeGoal(goal)}`;
}

/** Judges one attempt for each of the challenge's seeds, in order. A missing attempt has failed. */
export function judge(challenge: Challenge, attempts: readonly Attempt[]): Verdict {
  const { goal, seeds, needed = seeds.length, measure = "steps" } = challenge;
  const reasons = seeds.map((_, index) =>
    index < attempts.length ? whyMissed(goal, attempts[index]) : "this seed was not played"
  );
  const total = attempts
    .reduce((sum, { steps, scores }) => sum + (measure === "steps" ? steps : scores[0]), 0);
  if (reasons.filter((reason) => reason === null).length >= needed) {
    return { passed: true, stars: starsFor(challenge, total), total, failure: null };
  }
  const index = reasons.findIndex((reason) => reason !== null);
  return { passed: false, stars: 0, total, failure: { index, reason: reasons[index]! } };
}

/** Returns the stars for passing `challenge` with `total`. */
export function starsFor(challenge: Pick<Challenge, "stars" | "measure">, total: number): number {
  return 1 + challenge.stars.filter((limit) => !isBetter(challenge, limit, total)).length;
}

/** Whether `total` beats `other` by the challenge's measure. */
export function isBetter(
  { measure = "steps" }: Pick<Challenge, "measure">,
  total: number,
  other: number,
): boolean {
  return measure === "steps" ? total < other : total > other;
}
