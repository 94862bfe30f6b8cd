/** How results and statistics are put into words. */

import type { Estimate } from "../../arena/elo.ts";
import { counted } from "../../core/wording.ts";
import type { MatchResult } from "../../engine/result.ts";
import type { ThinkingTime } from "../../engine/thinking_time.ts";
import { tabulate } from "../../tui/text.ts";

/** Formats a number, with fewer decimals the larger it is. */
export function figure(value: number): string {
  return value.toFixed(Math.abs(value) >= 1000 ? 0 : Math.abs(value) >= 100 ? 1 : 2);
}

export function signed(value: number): string {
  const whole = Math.round(value);
  return whole > 0 ? `+${whole}` : `${whole}`;
}

/** Rounds a figure for JSON or CSV. It is never -0. */
export function hundredths(value: number): number {
  return Math.round(value * 100) / 100 || 0;
}

/** Lines up `rows` as `tabulate` does, but with no spaces at the end of a line. */
export function columns(rows: readonly string[][], alignment: string, indent = ""): string[] {
  return tabulate(rows, alignment).map((line) => indent + line.trimEnd());
}

export function withInterval({ value, low, high }: Estimate, show = figure): string {
  return `${show(value)} (95%: ${show(low)} to ${show(high)})`;
}

export function msAMove({ moves, totalMs }: ThinkingTime): string {
  const mean = totalMs / Math.max(1, moves);
  return mean.toFixed(mean < 0.1 ? 3 : mean < 10 ? 2 : 0);
}

/** Names a seat's bot. In a party it adds the seat, since one bot often holds several. */
export function withSeatInParty(bots: readonly string[], seat: number): string {
  return bots.length > 2 ? `${bots[seat]} (seat ${seat})` : bots[seat];
}

export function describeGame(bots: readonly string[], seed: number, result: MatchResult): string {
  const { scores, ranks, steps, winner, end } = result;
  const who = winner === null ? "a draw" : `${bots[winner]} (seat ${winner}) won`;
  const places = bots.length > 2
    ? `places ${ranks.map((rank) => rank + 1).join(" ")}, scores `
    : "";
  const verdict = bots.length === 1
    ? `${bots[0]} scored ${scores[0]}`
    : `${who}, ${places}${scores.join(" : ")},`;
  return `seed ${seed}: ${verdict} in ${counted(steps, "step")} (${end})`;
}

/** Returns a warning if a server has missed moves, and otherwise no lines. */
export function describeMisses(bot: string, { missed, moves }: ThinkingTime): string[] {
  if (missed === 0) return [];
  const share = `${missed} of ${counted(moves, "move")}`;
  return [`${bot} missed ${share} (late, failed or unknown), and went straight on.`];
}

/** Formats a length of time in its two largest units. */
export function duration(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 60) return `${seconds} s`;
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} h ${minutes % 60} min` : `${Math.round(hours / 24)} days`;
}
