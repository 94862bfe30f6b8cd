/** Formats results and numbers for the pages and for the player in the browser. */

import type { Outcome } from "../engine/outcome.ts";

const WHOLE = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const SHORT = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short" });
const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

/** Formats a number to three significant digits, or as a whole number from 100 up. */
export function amount(value: number): string {
  return (Math.abs(value) >= 100 ? WHOLE : SHORT).format(value).replace("-", "−");
}

export function signedAmount(value: number): string {
  const whole = Math.round(value) || 0;
  return (whole > 0 ? "+" : "") + amount(whole);
}

/** Formats a count with its noun, such as `1 game` or `1,200 games`. */
export function amountOf(count: number, noun: string): string {
  return `${amount(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Formats an ISO date as `2 Jan`, in this machine's time zone. */
export function dayText(date: string): string {
  return DAY.format(new Date(date));
}

/** Formats an ISO date as `14:05`, in this machine's time zone. */
export function timeText(date: string): string {
  return TIME.format(new Date(date));
}

/** Formats an ISO date in full, with its time zone. */
export function momentText(date: string): string {
  return new Date(date).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "long" });
}

/** A title that says who plays. `names` is by seat. */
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
