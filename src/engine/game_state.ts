import { Refusal } from "../core/refusal.ts";
import type { Settings } from "../core/settings.ts";
import type { Outcome, Seat } from "./outcome.ts";
import type { GameEvent, SeatKind } from "./rules.ts";

/** A fault in a game's own code. It stops the game, and is never counted against a player. */
export class GameError extends Refusal {}

/** For how many steps an event is remembered, so that a screen can go on showing it. */
export const RECENT_STEPS = 32;

/** The event for each action in a game whose `play` returns no events of its own. */
export interface PlayedEvent extends GameEvent {
  type: "played";
  seat: Seat;
  action: unknown;
}

/** A game in progress, without its types. It checks every action that it is given. */
export interface GameState {
  readonly settings: Settings;
  readonly seatCount: number;
  readonly steps: number;
  readonly scores: number[];
  readonly outcome: Outcome | null;
  /** The time between steps; null in a game that waits for its players. */
  readonly tickMs: number | null;
  /** The seats that must act now. */
  readonly toAct: Seat[];
  mustAct(seat: Seat): boolean;
  view(seat: Seat): unknown;
  legalActions(seat: Seat): unknown[];
  /** Returns `raw` as the game spells that action. It refuses what `seat` may not play now. */
  checkAction(seat: Seat, raw: unknown, kind?: SeatKind): unknown;
  /** Plays one step. `actions` is by seat, and null is no input. A refusal changes nothing. */
  step(actions: readonly unknown[]): GameEvent[];
  /** Ranks `seats` last. The others play on if the game allows it. */
  forfeit(seats: readonly Seat[]): void;
  hasForfeited(seat: Seat): boolean;
  save(): unknown;
  clone(): GameState;
}
