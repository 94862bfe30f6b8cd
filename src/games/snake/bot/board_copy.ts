import { copyTwistFields, isOnBoard, type SnakeState } from "../rules/board.ts";
import { gridUnder, numberOf } from "../rules/grid.ts";
import { buildBoard } from "../rules/board_data.ts";
import { moveSnakes } from "../rules/phases.ts";
import type { Cell, Move, Position } from "../rules/types.ts";
import { SnakeProjection } from "./projection.ts";

/** A position that moves can be tried on, by the game's own rules. No new fruit appears on it. */
export interface Board extends Position {
  /**
   * Plays one step, and says whether your snake is alive after it. `rivalMoves` are in the order of
   * `rivals`, and a rival that is given none goes straight on. Once the game is over, nothing
   * moves.
   */
  play(move: Move, ...rivalMoves: (Move | undefined)[]): boolean;
  /** Who has died in the moves played. `rivals` keeps the order that it had in the original. */
  dead: { me: boolean; rivals: boolean[] };
}

/** A copy of `position` to try moves on. Every helper takes it, this one too. */
export function copyBoard(position: Position): Board {
  const { width, height, wraps, tail, step, portals } = position;
  const fields = copyTwistFields(position);
  const hasTwists = portals !== undefined || Object.keys(fields).length > 0;
  const number = (cell: Cell): number => numberOf(cell, width);
  const board = buildBoard({
    width,
    height,
    walls: gridUnder(position).rows ?? undefined,
    wraps,
    portals,
    twists: hasTwists ? { ...fields, meals: 0, stepsSaved: 0 } : undefined,
    tail,
    snakes: [position.me, ...position.rivals]
      .map(({ body, length, heading }) => ({ body: body.map(number), length, heading })),
    apples: position.apples.map(number),
    stallAfter: 0,
    stepLimit: 0,
    step,
    lastMeal: step,
    outcome: null,
  });
  const projection = new SnakeProjection(board, 0);
  const copy: Board = {
    ...projection.view(),
    dead: deadOf(board.snakes),
    play(move: Move, ...rivalMoves: (Move | undefined)[]): boolean {
      const turns = board.snakes.map((snake, seat) =>
        seat === 0 ? move : isOnBoard(snake) ? rivalMoves.shift() ?? null : null
      );
      const events = board.outcome === null ? moveSnakes(board, turns) : [];
      if (events.length > 0) copy.dead = deadOf(board.snakes);
      Object.assign(copy, projection.view());
      return board.snakes[0].diedAt === null;
    },
  };
  return copy;
}

function deadOf(snakes: readonly SnakeState[]): Board["dead"] {
  const [me, ...rivals] = snakes.map(({ diedAt }) => diedAt !== null);
  return { me, rivals };
}
