/** Results and figures as the pages word them. The player uses this too. */

import type { Outcome } from "../engine/outcome.ts";

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const SHORT = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

/** Three digits, or as many as the whole part has. */
export function amount(value: number): string {
  return (Math.abs(value) >= 100 ? WHOLE : SHORT).format(value).replace("-", "−");
}

export function signedAmount(value: number): string {
  const whole = Math.round(value) || 0;
  return (whole > 0 ? "+" : "") + amount(whole);
}

/** `1 game`, `1,200 games`. */
export function amountOf(count: number, noun: string): string {
  return `${amount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Who plays, as a title. `names` is by seat. */
export function lineUp(names: readonly string[]): string {
  return names.length > 3 ? `${names[0]} and ${names.length - 1} rivals` : names.join(" vs ");
}

export function headline(
  names: readonly string[],
  scores: readonly number[],
  { winner }: Outcome,
): string {
  if (names.length === 1) return `${names[0]} scores ${amount(scores[0])}`;
  return winner === null ? "A draw" : `${names[winner]} wins`;
}
