import type { Outcome, Seat } from "./outcome.ts";
import type { FaultKind } from "./player.ts";

/** One seat's fault. `step` is the step of the view that the seat was answering. */
export interface FaultReport {
  seat: Seat;
  kind: FaultKind;
  step: number;
  message: string;
}

export interface MatchResult extends Outcome {
  steps: number;
  scores: number[];
  /** The first fault, if there was one. */
  fault?: FaultReport;
  /** Every fault, if there were several. */
  faults?: FaultReport[];
}

export function faultsOf({ fault, faults }: Pick<MatchResult, "fault" | "faults">): FaultReport[] {
  return faults ?? (fault === undefined ? [] : [fault]);
}

/** Returns the fault of a bot that could not be started or reached. Such a game is not counted. */
export function loadFaultOf(result: MatchResult): FaultReport | undefined {
  return result.fault && faultsOf(result).find(({ kind }) => kind === "load");
}
