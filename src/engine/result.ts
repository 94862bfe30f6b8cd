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
  /** By seat, what it died of, or null. Only where `end` cannot say: a party, or two deaths. */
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

/** A result's `end`. The state calls any forfeit a fault, so a last concession gives its cause. */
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
