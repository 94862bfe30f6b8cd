import type { Random } from "../../../core/random.ts";
import type { SeatKind } from "../../../engine/rules.ts";
import { indexOf, opposite, PLACES } from "./tiles.ts";
import { STEP_MS } from "./speed.ts";

export const HIT_POINTS = 3;

/** A pair that differs. Tiles are named by their index in `PLACES`. */
export interface Mismatch {
  /** The tile whose toggle made the pair differ. */
  tile: number;
  /** Whether the game toggled the tile. If not, a wrong press did. */
  locked: boolean;
  sinceMs: number;
}

/** A game's state without its random generator. */
export interface Position {
  player: SeatKind;
  step: number;
  nextToggleMs: number;
  on: boolean[];
  /** The pairs that differ, oldest first. */
  mismatches: Mismatch[];
  /** The matches on each pair of facing walls since they were last whole or had a miss. */
  runs: { sides: number; topAndBottom: number };
  hitPoints: number;
  score: number;
  matches: number;
  wrongPresses: number;
  totalReactionMs: number;
}

export interface State extends Position {
  readonly random: Random;
}

/** The other tile of each tile's pair. */
export const TWINS: readonly number[] = PLACES.map((place) => indexOf(opposite(place)));

export function elapsedMs({ step, player }: Position): number {
  return step * STEP_MS[player];
}

export function mismatchAt({ mismatches }: Position, tile: number): Mismatch | undefined {
  return mismatches.find((mismatch) => mismatch.tile === tile || mismatch.tile === TWINS[tile]);
}
