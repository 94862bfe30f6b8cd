import type { SeatReview } from "./moments.ts";

/** The steps that a graph runs over. */
interface Span {
  firstStep: number;
  length: number;
}

/** The column that `step` falls in. */
export function columnOf(step: number, { firstStep, length }: Span, columns: number): number {
  return Math.round((columns - 1) * (step - firstStep) / Math.max(1, length));
}

/**
 * Returns each column's mean value. A column without a move has the value of the one before it, and
 * those before the earliest judged move have null.
 */
export function graphOf({ values }: SeatReview, span: Span, columns: number): (number | null)[] {
  const [sums, counts] = [new Float64Array(columns), new Float64Array(columns)];
  for (const [step, value] of values) {
    sums[columnOf(step, span, columns)] += value;
    counts[columnOf(step, span, columns)]++;
  }
  let last: number | null = null;
  return Array.from(sums, (sum, column) => last = counts[column] > 0 ? sum / counts[column] : last);
}
