import {
  type Direction,
  floodFill,
  neighbours,
  nextCell,
  safeMoves,
  shortestPath,
  type SnakeBot,
  type SnakeView,
} from "botcade/snake";

/**
 * Takes the shortest safe path to the nearest apple. It never asks what comes after the apple,
 * so in the end it shuts itself in. Copy this file and do better.
 */
export default {
  game: "snake",
  move(view) {
    const move = shortestPath(view, view.apples)?.[0];
    return move === undefined || risksHeadOn(view, move) ? roomiestMove(view) : move;
  },
} satisfies SnakeBot;

/** Two heads that enter one cell both die. */
function risksHeadOn(view: SnakeView, move: Direction): boolean {
  const around = neighbours(view, nextCell(view.me.head, move, view));
  return view.rivals.some(({ head }) => around.some(({ x, y }) => x === head.x && y === head.y));
}

/** With no safe way to an apple, stay alive until one opens. */
function roomiestMove(view: SnakeView): Direction {
  const room = (move: Direction): number => floodFill(view, nextCell(view.me.head, move)).length;
  const moves = safeMoves(view).sort((a, b) => room(b) - room(a));
  return moves.find((move) => !risksHeadOn(view, move)) ?? moves[0] ?? view.me.heading;
}
