import type { Cell } from "../../grid.ts";

export type { Cell };

export type Ship = readonly Cell[];

export type OwnCell = "water" | "ship" | "hit" | "miss";

/** Every cell of a ship turns from `hit` to `sunk` with the shot that sinks it. */
export type TargetCell = "unknown" | "miss" | "hit" | "sunk";

export interface Shot extends Cell {
  result: "miss" | "hit" | "sunk";
}

/**
 * Whether a person may still change their layout. An `unconfirmed` one must be accepted before
 * anyone fires, and an `open` one is also accepted by firing. A bot's is always `fixed`.
 */
export type LayoutStatus = "unconfirmed" | "open" | "fixed";

export interface BattleshipsView {
  rows: number;
  columns: number;
  /** The enemy's ships that are not sunk. */
  shipsLeft: number;
  /** The enemy's ship cells that are not hit. */
  blocksLeft: number;
  /** The sizes of the enemy's ships that are not sunk, largest first; null for a free fleet. */
  afloat: number[] | null;
  /** Your sea, by row and then column. */
  own: OwnCell[][];
  /** What you know of the enemy's sea, by row and then column. */
  target: TargetCell[][];
  myTurn: boolean;
  /** The shots of your latest turn, in order. */
  myVolley: Shot[];
  /** The shots of the enemy's latest turn, in order. */
  enemyVolley: Shot[];
  layout: LayoutStatus;
  /** The enemy's ship cells that were never hit. Absent until a fleet is sunk. */
  survivors?: Cell[];
}

/** A whole fleet, as a person has arranged it. It is final. */
export interface Arrangement {
  ships: readonly Ship[];
}

/**
 * A bot only fires. `rearrange` deals another layout and `ready` accepts it. Replays of version 1
 * hold those two, where the screen now sends an `Arrangement`.
 */
export type Action = Cell | Arrangement | "rearrange" | "ready";

/** `seat` fired at `cell`. The shot that sinks a ship gives `sank`, with all the ship's cells. */
export type BattleshipsEvent =
  | { type: "miss" | "hit"; seat: number; cell: Cell }
  | { type: "sank"; seat: number; cell: Cell; ship: Cell[] };
