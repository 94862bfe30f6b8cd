import type { Random } from "../../../core/random.ts";
import type { BoardSize } from "./cells.ts";
import type { BattlesnakeEvent, BattlesnakeView, Cause, Cell, Direction, Snake } from "./types.ts";

export const MAX_HEALTH = 100;
export const START_LENGTH = 3;
export const MAX_SNAKES = 8;
export const MAX_SHOUT = 256;

export interface Death {
  cause: Cause | "fault" | "unknown";
  /** The seat of the snake that it ran into. */
  by: number | null;
  /** The first turn that it did not live to see. */
  turn: number;
}

/**
 * One snake. A dead one keeps its body as of the fatal move, and no longer moves, eats or blocks.
 */
interface SnakeState {
  health: number;
  /** Its cells, head first. */
  body: Cell[];
  death: Death | null;
}

/** All that the phases of a turn read and change. */
export interface Position extends BoardSize {
  readonly hazardDamage: number;
  /** The snake of each seat. */
  readonly snakes: readonly SnakeState[];
  food: Cell[];
  hazards: readonly Cell[];
  turn: number;
}

/** The turn that is being played. */
export interface Turn {
  /** The move of each seat. Null repeats its last move. */
  readonly moves: readonly (Direction | null)[];
  readonly events: BattlesnakeEvent[];
  /** How the safe area shrinks. It is null where no new hazards are wanted, as in a simulation. */
  readonly shrinking: { everyNTurns: number; random: Random } | null;
}

/** A position with `snakes` on the board of `view`. Playing on it changes neither of them. */
export function positionIn(
  { game, board, turn = 0 }: Pick<BattlesnakeView, "game" | "board"> & { turn?: number },
  snakes: readonly Snake[],
  deaths: readonly (Death | null)[] = [],
): Position {
  return {
    width: board.width,
    height: board.height,
    hazardDamage: game.ruleset.settings.hazardDamagePerTurn,
    snakes: snakes.map(({ health, body }, seat) => {
      return { health, body: [...body], death: deaths[seat] ?? null };
    }),
    food: [...board.food],
    hazards: board.hazards,
    turn,
  };
}

export function isAlive({ death }: SnakeState): boolean {
  return death === null;
}

export function scoreOf({ body }: SnakeState): number {
  return body.length;
}

export function livingCount({ snakes }: Position): number {
  let count = 0;
  for (const snake of snakes) if (isAlive(snake)) count++;
  return count;
}

export function livingSeats(position: Position): number[] {
  const seats = new Array<number>(livingCount(position));
  for (let seat = 0, found = 0; found < seats.length; seat++) {
    if (isAlive(position.snakes[seat])) seats[found++] = seat;
  }
  return seats;
}
