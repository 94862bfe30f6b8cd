import type { OptionSet } from "./options.ts";
import type { Outcome, Seat } from "./outcome.ts";

/** Who holds a seat. Some rules differ for bots, such as the limits that end their games. */
export type SeatKind = "person" | "bot";

/** Something that happened in a step. */
export interface GameEvent {
  type: string;
  /** The one seat that may know of it. Absent: it is public. */
  onlyFor?: Seat;
}

/** An action that is refused to bots, and that `legalActions` leaves out. */
export interface PersonAction {
  /** What it does, such as "end war". */
  personOnly: string;
}

/** The types that one game is made of. */
export interface GameTypes {
  id: string;
  options: unknown;
  state: unknown;
  action: unknown;
  view: unknown;
  event: GameEvent;
}

/** A real-time game steps on a clock, with or without its players' actions. */
export type Timing<State> =
  | { kind: "turns" }
  | { kind: "real time"; tickMs: (state: State) => number };

/**
 * The contract that every game keeps. State is mutable and deterministic. Whatever reads `unknown`
 * throws a `Refusal` that names the cause. The members are properties, since TypeScript does not
 * check the parameters of methods strictly.
 */
export interface Rules<T extends GameTypes> {
  id: T["id"];
  /** How many may play. The first is the default. */
  seatCounts: readonly number[];
  timing: Timing<T["state"]>;
  /** Whether one seat's view holds what another may not know. */
  hasSecrets: boolean;
  options: OptionSet<T["options"]>;

  start: (options: T["options"], seed: number, seats: readonly SeatKind[]) => T["state"];
  toAct: (state: T["state"], seat: Seat) => boolean;
  /** What `seat` may know, as JSON data that shares nothing with `state`. */
  view: (state: T["state"], seat: Seat) => T["view"];
  parseAction: (raw: unknown) => T["action"];
  /** Judged from the view, so that a refusal gives nothing away. Null: all actions are legal. */
  whyIllegal: ((view: T["view"], action: T["action"]) => string | null) | null;
  /** For a seat that must act. */
  legalActions: (state: T["state"], seat: Seat) => T["action"][];
  /** `actions` is by seat, and holds legal ones. Null is no input. */
  step: (state: T["state"], actions: readonly (T["action"] | null)[]) => T["event"][];
  /** Takes seats out of a game of three or more. Null: the game cannot go on without one. */
  removeSeats: ((state: T["state"], seats: readonly Seat[]) => T["event"][]) | null;

  /** How many steps have been played. */
  steps: (state: T["state"]) => number;
  /** One score for each seat. */
  scores: (state: T["state"]) => number[];
  outcome: (state: T["state"]) => Outcome | null;

  /** All but the options, as JSON data that shares nothing with `state`. Replays fingerprint it. */
  save: (state: T["state"]) => unknown;
  load: (raw: unknown, options: T["options"]) => T["state"];
}
