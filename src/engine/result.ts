import type { Outcome, Seat } from "./outcome.ts";
import type { FaultKind } from "./player.ts";

/** One seat's fault. `step` is the step of the view that the seat was answering. */
export interface FaultReport {
  seat: Seat;
  kind: FaultKind;
  step: number;
  message: string;
}

export const CONCESSION_CAUSES = ["resigned", "time"] as const;

/** People who left a game of turns together, by resigning or by running out of time. */
export interface Concession {
  seats: Seat[];
  /** How many steps had been played. */
  step: number;
  cause: typeof CONCESSION_CAUSES[number];
}

export interface MatchResult extends Outcome {
  steps: number;
  scores: number[];
  /** The first fault, if there was one. */
  fault?: FaultReport;
  /** Every fault, if there were several. */
  faults?: FaultReport[];
  /**
   * What each seat died of, or null. It is given only where `end` cannot tell it: in a game of
   * three or more, or when both players of a duel died.
   */
  deaths?: (string | null)[];
  /** In the order in which they happened, if there were any. */
  concessions?: Concession[];
}

export function faultsOf({ fault, faults }: Pick<MatchResult, "fault" | "faults">): FaultReport[] {
  return faults ?? (fault === undefined ? [] : [fault]);
}

/** Returns the fault of a bot that could not be started or reached. Such a game is not counted. */
export function loadFaultOf(result: MatchResult): FaultReport | undefined {
  return result.fault && faultsOf(result).find(({ kind }) => kind === "load");
}

/**
 * Returns a result's `end`. The state calls every forfeit a `fault`, so if a concession ended the
 * game, its cause is given instead.
 */
export function endOf(
  { end }: Outcome,
  { steps, concessions }: Pick<MatchResult, "steps" | "concessions">,
): string {
  const last = concessions?.at(-1);
  return end === "fault" && last?.step === steps ? last.cause : end;
}

export function describeConcession(
  { seats, cause }: Omit<Concession, "step">,
  players: readonly { name: string }[],
): string {
  const names = seats.map((seat) => players[seat].name).join(" and ");
  return `${names} ${cause === "time" ? "ran out of time" : "resigned"}.`;
}
