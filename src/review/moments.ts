/** What a review finds. It is JSON data, which the terminal's viewer and a page both show. */

import type { Judgement } from "../engine/bot.ts";
import { isSameJson } from "../engine/json_data.ts";
import type { Seat } from "../engine/outcome.ts";

/** A move is a mistake if the best move was worth this much more. */
const MISTAKE_LOSS = 0.25;
/** A move that is worth nothing is a mistake too, if the best move was worth this much. */
const FIGHTING_CHANCE = 0.1;
/** How many moments a player is shown. */
const MOMENTS_SHOWN = 3;
/** Mistakes that miss the same move within this many steps are shown as one. */
const SAME_MOMENT_STEPS = 10;

/** One mistake. */
export interface Moment {
  seat: Seat;
  /** The step of the view that was answered. */
  step: number;
  /** Null for a fatal move that another engine's log does not show. */
  played: unknown;
  best: unknown;
  /** How much more the best move was worth, from 0 to 1. */
  loss: number;
  sentence: string;
  /** Where on the board each of the two moves goes. */
  cells: { played: unknown[]; best: unknown[] };
  /** The actions that would have been mistakes too, as far as they are known, and `played`. */
  bad: unknown[];
}

/** The review of one seat's play. It fills in from the end of the game to its start. */
export interface SeatReview {
  seat: Seat;
  /** What the values stand for, such as "chance of winning". */
  measure: string;
  /** The step of each judged move and the value of the action played, the last step first. */
  values: [step: number, value: number][];
  /** The worst first. */
  moments: Moment[];
  /** The share of the work that is done, from 0 to 1. */
  progress: number;
}

export function emptyReview(seat: Seat): SeatReview {
  return { seat, measure: "", values: [], moments: [], progress: 0 };
}

export function isMistake(played: Judgement, best: Judgement): boolean {
  return best.value - played.value >= MISTAKE_LOSS ||
    (played.value === 0 && best.value >= FIGHTING_CHANCE);
}

/** Orders moments, the worst first. Of equal losses, the later one counts as worse. */
export function byLoss(a: Moment, b: Moment): number {
  return b.loss - a.loss || b.step - a.step;
}

/** The few moments that a player is shown, the worst first. */
export function highlights({ moments }: SeatReview): Moment[] {
  if (moments.length <= MOMENTS_SHOWN) return moments;
  const shown: Moment[] = [];
  for (const moment of moments) {
    const isRepeat = shown.some(({ step, best }) =>
      Math.abs(step - moment.step) <= SAME_MOMENT_STEPS && isSameJson(best, moment.best)
    );
    if (!isRepeat && shown.push(moment) === MOMENTS_SHOWN) break;
  }
  return shown;
}

/** What to say of a finished review that has no moments. */
export const NO_MISTAKE = "Nothing was thrown away: the review found no clear mistake.";
