import type { Settings } from "../../core/settings.ts";
import type { Seat } from "../../engine/outcome.ts";
import type { Game } from "../../games/game.ts";
import type { SeatLabel } from "../../games/screen.ts";

/** How many leaders are named in a series of three or more seats. */
const LEADERS_SHOWN = 2;

/** Returns the wins that decide a series with these settings, or null if it has no short rounds. */
export function winsNeeded(
  { ui: { shortRounds }, options }: Game,
  settings: Settings,
): number | null {
  if (shortRounds === undefined) return null;
  const { option, wins } = shortRounds;
  return options.schemas[option].read(option, settings[option] ?? options.initial[option])
    ? wins
    : null;
}

/** The wins of each seat, over short rounds or the games that PLAY AGAIN strings together. */
export class SeriesScore {
  /** The winner of each game that has ended; null for a draw. */
  readonly winners: (Seat | null)[] = [];

  /** With a `goal`, the series ends when a seat has that many wins. */
  constructor(readonly goal: number | null = null) {}

  get isDecided(): boolean {
    return this.winners.some((seat) => seat !== null && this.count(seat) === this.goal);
  }

  /** Whether the next round follows without a question. */
  get isUnderWay(): boolean {
    return this.goal !== null && !this.isDecided;
  }

  /** Returns the score of the same series among `seats` alone, numbered anew in that order. */
  among(seats: readonly Seat[]): SeriesScore {
    const score = new SeriesScore(this.goal);
    for (const seat of this.winners) {
      score.winners.push(seat !== null && seats.includes(seat) ? seats.indexOf(seat) : null);
    }
    return score;
  }

  /** Such as `2 : 1`, with the only person here first. Null unless a duel has ended. */
  tally(seats: readonly SeatLabel[]): string | null {
    if (seats.length !== 2 || this.winners.length === 0) return null;
    const order = seats[1].here && !seats[0].here ? [1, 0] : [0, 1];
    return order.map((seat) => this.count(seat)).join(" : ");
  }

  /** One line for the end of a game; null where there is nothing to count. */
  describe(seats: readonly SeatLabel[]): string | null {
    const [tally, draws] = [this.tally(seats), this.count(null)];
    if (tally !== null) return `SERIES ${tally}${draws > 0 ? `, ${draws} drawn` : ""}`;
    const leaders = seats.map(({ name }, seat) => ({ name, wins: this.count(seat) }))
      .filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins).slice(0, LEADERS_SHOWN);
    if (leaders.length === 0 || this.winners.length < 2) return null;
    return `SERIES ${leaders.map(({ name, wins }) => `${name}: ${wins}`).join(", ")}`;
  }

  /** How many games `winner` has won; for null, the draws. */
  count(winner: Seat | null): number {
    return this.winners.filter((other) => other === winner).length;
  }
}
