/** What `review` prints for a person to read. */

import { counted } from "../../core/wording.ts";
import { percent } from "../../games/review.ts";
import { commandPrefix, shellWord } from "../../platform/paths.ts";
import {
  byLoss,
  highlights,
  type Moment,
  NO_MISTAKE,
  type SeatReview,
} from "../../review/moments.ts";
import { columns } from "./figures.ts";

const WORST_LISTED = 10;
const BAR_WIDTH = 24;

/** How much a bot has played. */
interface Extent {
  games: number;
  /** In all those games. It is more than `games` if the bot has met copies of itself. */
  seatsHeld: number;
  /** Whether every game had one seat. Such games all count as losses. */
  isAlone: boolean;
}

/** One seat in which a bot has lost a game. */
export interface Loss {
  file: string;
  ending: string;
  worst: Moment | undefined;
}

export function describeReview(review: SeatReview, name: string): string[] {
  const rows = highlights(review).map(({ step, sentence }) => [`  step ${step}`, sentence]);
  const lines = rows.length > 0 ? columns(rows, "ll") : [`  ${NO_MISTAKE}`];
  return [`${name}, in seat ${review.seat}:`, ...lines];
}

/** Sums up a bot's losses, which are counted by seat. */
export function describeLosses(
  name: string,
  { games, seatsHeld, isAlone }: Extent,
  losses: readonly Loss[],
): string[] {
  const played = counted(games, "game");
  const headline = isAlone
    ? `${name} played ${played} alone.`
    : seatsHeld === games
    ? `${name} lost ${losses.length} of ${played}.`
    : `${name} held ${seatsHeld} seats in ${played}, and lost in ${losses.length} of those seats.`;
  if (losses.length === 0) return [headline];
  const endings = [...Map.groupBy(losses, ({ ending }) => ending)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([ending, { length }]) => {
      return [`  ${length}`, ending, "█".repeat(Math.ceil(BAR_WIDTH * length / losses.length))];
    });
  return [
    headline,
    "",
    "How they ended:",
    ...columns(endings, "rll"),
    "",
    ...describeWorst(losses, seatsHeld === games ? "game" : "seat"),
  ];
}

/** `unit` is what one of `losses` is called. */
function describeWorst(losses: readonly Loss[], unit: string): string[] {
  const found = losses.flatMap(({ file, worst }) => worst ? { file, ...worst } : []).sort(byLoss);
  if (found.length === 0) return [NO_MISTAKE];
  const clean = losses.length - found.length;
  const [{ file, seat }] = found;
  return [
    found.length > WORST_LISTED ? `The ${WORST_LISTED} worst moments:` : "The worst moments:",
    ...found.slice(0, WORST_LISTED).flatMap(({ file, seat, step, loss, sentence }) => [
      `${`-${percent({ value: loss })}`.padStart(7)}  ${file}, seat ${seat}, step ${step}`,
      `         ${sentence}`,
    ]),
    ...(clean > 0 ? [`${counted(clean, unit)} had no clear mistake.`] : []),
    "",
    `Watch the worst: ${commandPrefix()} review ${shellWord(file)} --seat ${seat}`,
  ];
}
