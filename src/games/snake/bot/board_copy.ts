import { buildBoard } from "../rules/layout.ts";
import { moveSnakes } from "../rules/phases.ts";
import type { Cell, Direction, Position } from "../rules/types.ts";
import { SnakeProjection } from "./projection.ts";

/** A position that moves can be tried on, by the game's own rules. Eaten apples do not come back. */
export interface Board extends Position {
  /**
   * Plays one step, and says whether your snake is alive after it. A rival that is given no move
   * goes straight on. Once the game is over, nothing more moves.
   */
  play(move: Direction, rivalMove?: Direction): boolean;
}

/** A copy of `position` to try moves on. Every helper takes it, this one too. */
export function copyBoard(position: Position): Board {
  const { width, height, step } = position;
  const number = ({ x, y }: Cell): number => y * width + x;
  const board = buildBoard({
    width,
    height,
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
    play(move: Direction, rivalMove?: Direction): boolean {
      if (board.outcome === null) moveSnakes(board, [move, rivalMove ?? null]);
      Object.assign(copy, projection.view());
      return board.snakes[0].diedAt === null;
    },
  };
  return copy;
}
